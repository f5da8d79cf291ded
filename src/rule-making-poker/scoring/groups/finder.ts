import { countBits, highestBit, listBits, lowestBit } from '../../../core/bits.js';
import { range } from '../../../core/lists.js';
import { RANKS, rankOf } from '../../model/cards.js';
import { firstComponent, neighboursOf } from '../../model/field/cell-set.js';
import { ALL_FACES, type FaceSet, possibleFaces } from '../faces.js';
import type { CardTest } from '../filter.js';
import { Grid } from '../grid.js';
import { CANDIDATES, listCandidates, ranksNeeded } from './candidates.js';
import { type Conditions, type GroupPlan, HIGHEST_VALUE, planGroups, valueOfRank } from './conditions.js';
import { GroupJudge } from './judge.js';
import type { Recipe } from './patterns.js';
import { PIECES } from './pieces.js';

const FAILS = -1;

/** For the joker of each side, the faces that it may take. */
export type Allowed = readonly FaceSet[];
export const ANY_FACES: Allowed = [ALL_FACES, ALL_FACES];

const NO_GRID: Grid = /* @__PURE__ */ new Grid();

/** The index of the first of some rising numbers that is `least` or more. */
function firstFrom(numbers: readonly number[], least: number): number {
  let low = 0;
  for (let high = numbers.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For 0, 1 and 2 jokers: a bit for each number that their faces can add to a sum. */
function jokerSums(test: CardTest): number[] {
  const ranks = range(RANKS.length).filter((rank) => test.passesRank(rank));
  const withJoker = (sums: number): number =>
    ranks.reduce((all, rank) => all | (sums << valueOfRank(rank)), 0);
  return [1, withJoker(1), withJoker(withJoker(1))];
}

/**
 * Lists the groups in a grid. A joker without a face takes whichever face a group needs. That is sound, because it
 * is in only one group of a packing.
 */
export class GroupFinder {
  readonly plan: GroupPlan;
  /** The index that its pieces carry. */
  private readonly part: number;
  private readonly jokerSums: readonly number[];

  private readonly ranksNeeded: Int32Array;
  /** Whether any cards of a slot are as good as any others, so that one way to group them is enough. */
  private readonly dealsPiles: boolean;
  private ownJudge: GroupJudge | null = null;

  // The search that is under way.
  /** `null` if all cards that fill a recipe are a group. */
  private judge: GroupJudge | null = null;
  private allowed: Allowed = ANY_FACES;
  private grid: Grid = NO_GRID;
  private recipe: Recipe = [];
  /** The cells that can fill each slot of the recipe. */
  private readonly slotCells: number[] = [0, 0, 0, 0, 0];

  /** With a `part`, the groups compete for cards with those of other parts. */
  constructor(conditions: Conditions, part?: number) {
    this.plan = planGroups(conditions);
    this.part = part ?? 0;
    const { recipes, checksSum, needsJudge } = this.plan;
    this.ranksNeeded = Int32Array.from(recipes, ranksNeeded);
    this.dealsPiles =
      part === undefined && !checksSum && !needsJudge && recipes.every(({ length }) => length === 1);
    this.jokerSums = checksSum ? jokerSums(this.plan.test) : [];
  }

  /** Adds to `PIECES` the groups that lie within some cells: all that a best packing can need. */
  collect(grid: Grid, within: number, allowed: Allowed): void {
    const { size, test, recipes, places, hasShape, needsJudge } = this.plan;
    const usable = test.passing(grid) & within;
    if (countBits(usable) < size) return;
    this.grid = grid;
    this.allowed = allowed;
    this.judge = needsJudge || allowed !== ANY_FACES ? this.judgeOf(grid) : null;
    const jokers = countBits(usable & grid.wild);
    const candidates = listCandidates(this.ranksNeeded, grid, usable);
    for (let next = 0; next < candidates; next++) {
      const index = CANDIDATES[next];
      const region = this.regionOf(recipes[index], usable, jokers);
      if (region === FAILS) continue;
      this.recipe = recipes[index];
      if (places !== null && hasShape !== null) this.searchComponents(places, region);
      else if (places !== null) this.tryPlaces(places, region);
      else if (this.dealsPiles) this.dealPile(region);
      else this.fill(0, this.recipe[0].count, this.slotCells[0], 0, 0);
    }
  }

  /** Gives the jokers of a group faces with which it stays one. It overwrites `PIECES`. */
  settleFaces(grid: Grid, cells: number, allowed: Allowed): void {
    for (const cell of listBits(cells & grid.wild)) {
      for (const face of possibleFaces(grid, cell)) {
        grid.setFace(cell, face);
        PIECES.clear();
        this.collect(grid, cells, allowed);
        if (PIECES.count > 0) break;
      }
    }
  }

  /** This part's judge, ready for a grid. Most parts never need one. */
  judgeOf(grid: Grid): GroupJudge {
    this.ownJudge ??= new GroupJudge(this.plan);
    this.ownJudge.read(grid);
    return this.ownJudge;
  }

  private add(cells: number): void {
    const { judge } = this;
    if (judge === null || (!PIECES.has(cells) && judge.accepts(cells, this.allowed)))
      PIECES.add(cells, this.part);
  }

  /** Sets `slotCells` and returns their union, unless the recipe lacks more cards than there are jokers. */
  private regionOf(recipe: Recipe, usable: number, jokers: number): number {
    const { ranks, suits, wild } = this.grid;
    let region = 0;
    let spare = jokers;
    for (let index = 0; index < recipe.length; index++) {
      const { count, rank, suit } = recipe[index];
      const cells = ranks[rank] & suits[suit] & usable;
      spare -= Math.max(count - countBits(cells & ~wild), 0);
      if (spare < 0) return FAILS;
      this.slotCells[index] = cells;
      region |= cells;
    }
    return region;
  }

  /** Adds the groups that may lie anywhere: `missing` more cards for this slot from `options`, and then the next. */
  private fill(slot: number, missing: number, options: number, picked: number, total: number): void {
    const isLastSlot = slot === this.recipe.length - 1;
    for (let rest = options; rest !== 0; ) {
      const bit = rest & -rest;
      rest ^= bit;
      const cells = picked | bit;
      const sum = this.plan.checksSum ? total + this.valueAt(bit) : 0;
      if (sum > this.plan.maxSum) continue;
      if (missing > 1) this.fill(slot, missing - 1, rest, cells, sum);
      else if (!isLastSlot)
        this.fill(slot + 1, this.recipe[slot + 1].count, this.slotCells[slot + 1] & ~cells, cells, sum);
      else if (this.hasSum(cells, sum)) this.add(cells);
    }
  }

  /** Deals the cards of a recipe's only slot into groups, and offers the rest to the jokers. */
  private dealPile(region: number): void {
    const { size } = this.plan;
    const jokers = region & this.grid.wild;
    let group = 0;
    let missing = size;
    for (let rest = region ^ jokers; rest !== 0; rest &= rest - 1) {
      group |= rest & -rest;
      missing--;
      if (missing > 0) continue;
      PIECES.add(group, this.part);
      group = 0;
      missing = size;
    }
    if (jokers !== 0 && missing <= 2) this.fill(0, missing, jokers, group, 0);
  }

  /** For a connected shape. Few regions have a connected part that is large enough. */
  private searchComponents(places: readonly number[], region: number): void {
    const { size } = this.plan;
    for (let rest = size > 1 ? region & neighboursOf(region) : region; countBits(rest) >= size; ) {
      const component = firstComponent(rest);
      const count = countBits(component);
      if (count > size) this.tryPlaces(places, component);
      else if (count === size && this.plan.hasShape?.(component)) this.tryPlace(component);
      rest ^= component;
    }
  }

  private tryPlaces(places: readonly number[], region: number): void {
    // No place within the region is a lower number than its lowest cells together.
    let lowest = region;
    while (countBits(lowest) > this.plan.size) lowest ^= 1 << highestBit(lowest);
    for (let index = firstFrom(places, lowest); index < places.length && places[index] <= region; index++) {
      if ((places[index] & ~region) === 0) this.tryPlace(places[index]);
    }
  }

  private tryPlace(cells: number): void {
    const { inOrder, checksSum } = this.plan;
    if (checksSum && !this.hasSum(cells, this.totalOf(cells))) return;
    if (inOrder ? this.fillsInOrder(cells) : this.fills(cells)) this.add(cells);
  }

  /**
   * Whether cells of the region fill the recipe. With at most two jokers, it is enough that each slot can be filled
   * and each joker has a slot that needs it.
   */
  private fills(cells: number): boolean {
    const { wild } = this.grid;
    let needed = 0;
    for (let index = 0; index < this.recipe.length; index++) {
      const { count } = this.recipe[index];
      const fitting = this.slotCells[index] & cells;
      const fixed = countBits(fitting & ~wild);
      if (fixed > count || countBits(fitting) < count) return false;
      if (fixed < count) needed |= fitting & wild;
    }
    return needed === (cells & wild);
  }

  /** Whether the cells of a line fill a run's slots from one end or from the other. */
  private fillsInOrder(cells: number): boolean {
    const last = this.recipe.length - 1;
    let rises = true;
    let falls = true;
    for (let index = 0, rest = cells; index <= last; index++, rest &= rest - 1) {
      rises &&= (this.slotCells[index] & rest & -rest) !== 0;
      falls &&= (this.slotCells[last - index] & rest & -rest) !== 0;
    }
    return rises || falls;
  }

  /** A joker without a face adds nothing yet. */
  private valueAt(bit: number): number {
    return (bit & this.grid.wild) !== 0 ? 0 : valueOfRank(rankOf(this.grid.cards[highestBit(bit)]));
  }

  private totalOf(cells: number): number {
    let total = 0;
    for (let rest = cells; rest !== 0; rest &= rest - 1) total += this.valueAt(rest & -rest);
    return total;
  }

  /** Whether the jokers among some cells can bring the `total` of the others within the bounds. */
  private hasSum(cells: number, total: number): boolean {
    const { checksSum, minSum, maxSum } = this.plan;
    if (!checksSum) return true;
    const least = Math.max(minSum - total, 0);
    if (least > 2 * HIGHEST_VALUE) return false;
    const sums = this.jokerSums[countBits(cells & this.grid.wild)] >> least;
    return sums !== 0 && total + least + lowestBit(sums) <= maxSum;
  }
}

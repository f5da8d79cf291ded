/** The exact search for the disjoint groups that are worth the most: depth first, with bounds and a memory. */
import { countBits, lowestBit } from '../../../core/bits.js';
import { range, sorted, times } from '../../../core/lists.js';
import { CELLS } from '../../model/field/placement.js';
import { groupSize } from '../../model/scores.js';
import { Grid } from '../grid.js';
import { allowGroups, groupLimit, type Price } from './ceilings.js';
import type { Priced } from './conditions.js';
import { type Allowed, ANY_FACES, GroupFinder } from './finder.js';
import { PART_SHIFT, PIECES, VISITS } from './pieces.js';
import { ALL_CELLS } from './shapes.js';
import { packByTable } from './totals.js';

/** Every size divides it, so that a cell's share of a group's points is an integer. */
const SHARES_IN_A_POINT = 60;

/** From this many pieces on, the memory and the closer bounds save more time than they take. */
const MANY_PIECES = 48;

/** A search gives way to the table after this much work, counted in pieces looked at. That takes a millisecond or two. */
const MOST_WORK = 200_000;
/** What one step of the search takes for each part, besides its pieces. */
const WORK_IN_STEP = 40;

function sharePerCell({ size, points }: Price): number {
  return (points * SHARES_IN_A_POINT) / size;
}

export class Packer {
  /** For each of its parts, the index that it had among those given. A piece carries the index into this list. */
  readonly order: readonly number[];
  readonly finders: readonly GroupFinder[];
  /** The part that pays most for a cell comes first, and so do its pieces. */
  readonly prices: readonly Price[];
  private readonly shares: readonly number[];
  private readonly mostPoints: number;
  /** For each number of cells, the most that they could pay if every group existed. */
  private readonly ceilings: number[] = times(CELLS + 1, () => 0);

  // The search that is under way.
  private grid: Grid = new Grid();
  private best = 0;
  private enough = 0;
  private workLeft = 0;
  private readonly path: number[] = times(CELLS, () => 0);
  private readonly bestPath: number[] = times(CELLS, () => 0);
  private bestLength = 0;

  // What a search with many pieces knows besides.
  private isLarge = false;
  /** For each part, the cells that its pieces cover. */
  private readonly reach: number[];
  /** For each cell, the number of its pieces. */
  private readonly demand: number[] = times(CELLS, () => 0);
  private readonly closerCeilings: number[] = times(CELLS + 1, () => 0);

  constructor(parts: readonly Priced[]) {
    const prices = parts.map((part) => ({ size: groupSize(part), points: part.points }));
    this.order = sorted(
      range(parts.length),
      (a, b) => sharePerCell(prices[b]) - sharePerCell(prices[a]) || a - b,
    );
    this.finders = this.order.map(
      (given, index) => new GroupFinder(parts[given], parts.length > 1 ? index : undefined),
    );
    this.prices = this.order.map((given) => prices[given]);
    this.shares = this.prices.map(sharePerCell);
    this.mostPoints = Math.max(...parts.map(({ points }) => points));
    this.reach = parts.map(() => 0);
    for (const price of this.prices) allowGroups(this.ceilings, price, CELLS);
  }

  /** The most points that disjoint groups within some cells pay. It stops early if it finds `enough`. */
  pack(
    grid: Grid,
    within: number,
    enough: number = this.ceilings[CELLS],
    allowed: Allowed = ANY_FACES,
  ): number {
    PIECES.clear();
    for (let part = 0; part < this.finders.length; part++) this.finders[part].collect(grid, within, allowed);
    this.best = 0;
    this.bestLength = 0;
    if (PIECES.count === 0) return 0;
    this.grid = grid;
    this.enough = enough;
    this.isLarge = PIECES.count >= MANY_PIECES;
    if (this.isLarge) this.survey();
    this.workLeft = MOST_WORK;
    this.extend(0, PIECES.count, ALL_CELLS, 0, 0);
    if (this.workLeft < 0) this.useTable();
    return this.best;
  }

  /** The pieces of the last packing. */
  chosen(): number[] {
    return this.bestPath.slice(0, this.bestLength);
  }

  private useTable(): void {
    let gained = 0;
    packByTable(this.prices).forEach((piece, depth) => {
      gained = this.take(piece, gained, depth);
    });
  }

  private survey(): void {
    VISITS.clear();
    this.reach.fill(0);
    this.demand.fill(0);
    for (let index = 0; index < PIECES.count; index++) {
      const cells = PIECES.list[index] & ALL_CELLS;
      this.reach[PIECES.list[index] >> PART_SHIFT] |= cells;
      for (let rest = cells; rest !== 0; rest &= rest - 1) this.demand[lowestBit(rest)]++;
    }
  }

  /** Like `ceilings`, but each part has only as many groups as its own cells can hold. */
  private closerCeiling(free: number): number {
    const { finders, prices, closerCeilings } = this;
    closerCeilings.fill(0);
    for (let part = 0; part < finders.length; part++) {
      allowGroups(
        closerCeilings,
        prices[part],
        groupLimit(finders[part].plan, this.grid, free & this.reach[part]),
      );
    }
    return closerCeilings[countBits(free)];
  }

  /** The cell to decide next. In a large search it is the one with the fewest pieces, which fails soonest. */
  private nextCell(cells: number): number {
    let next = lowestBit(cells);
    for (let rest = this.isLarge ? cells : 0; rest !== 0; rest &= rest - 1) {
      if (this.demand[lowestBit(rest)] < this.demand[next]) next = lowestBit(rest);
    }
    return 1 << next;
  }

  /** Adds to a path of `depth` pieces, from those at `from` to `to` of the list that lie within `free`. */
  private extend(from: number, to: number, free: number, gained: number, depth: number): void {
    let goal = Math.min(gained + this.ceilings[countBits(free)], this.enough);
    if (goal <= this.best || this.workLeft < 0) return;
    if (this.isLarge && !VISITS.isBestVisit(free, gained)) return;
    this.workLeft -= to - from + WORK_IN_STEP * this.finders.length;
    if (to - from >= MANY_PIECES) goal = Math.min(goal, gained + this.closerCeiling(free));
    if (goal <= this.best) return;

    const { list } = PIECES;
    const { wild } = this.grid;
    const taken = ALL_CELLS ^ free;
    let end = to;
    let covered = 0;
    let contested = 0;
    let withoutJokers = 0;
    let shares = 0;
    for (let index = from; index < to; index++) {
      const piece = list[index];
      if ((piece & taken) !== 0) continue;
      list[end++] = piece;
      contested |= piece & covered;
      withoutJokers |= piece * +((piece & wild) === 0);
      // The first piece to cover a cell is the one that pays most for it.
      const fresh = piece & free & ~covered;
      if (fresh === 0) continue;
      shares += countBits(fresh) * this.shares[piece >> PART_SHIFT];
      covered |= fresh;
    }
    const more = Math.min(this.ceilings[countBits(covered)], Math.floor(shares / SHARES_IN_A_POINT));
    // A joker is in many pieces, but adds one at most.
    const withJokers =
      this.ceilings[countBits(withoutJokers & free)] + countBits(covered & wild) * this.mostPoints;
    goal = Math.min(goal, gained + more, gained + withJokers);

    // Pieces that overlap no other are simply taken.
    let length = depth;
    let sure = gained;
    let left = covered;
    for (let index = to; index < end && contested !== covered; index++) {
      if ((list[index] & contested) !== 0) continue;
      sure = this.take(list[index], sure, length++);
      left &= ~list[index];
    }

    // The next cell either goes to one of its pieces, or stays unused.
    if (left === 0) return;
    const cell = this.nextCell(left);
    for (let index = to; index < end && this.best < goal; index++) {
      const piece = list[index];
      if ((piece & cell) !== 0)
        this.extend(to, end, left & ~piece, this.take(piece, sure, length), length + 1);
    }
    if (this.best < goal) this.extend(to, end, left ^ cell, sure, length);
  }

  /** Puts a piece on the path after `depth` others, and returns the path's points. */
  private take(piece: number, gained: number, depth: number): number {
    const points = gained + this.prices[piece >> PART_SHIFT].points;
    this.path[depth] = piece;
    if (points > this.best) {
      this.best = points;
      this.bestLength = depth + 1;
      for (let index = 0; index <= depth; index++) this.bestPath[index] = this.path[index];
    }
    return points;
  }
}

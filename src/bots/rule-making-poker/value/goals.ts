/** How close a field is to one more group of some kind. */
import { countBits, highestBit, lowestBit } from '../../../core/bits.js';
import type { Grid } from '../../../rule-making-poker/internal.js';
import { CELLS } from '../../../rule-making-poker/internal.js';
import { addAll, type CardSet, countCommon, type Supply } from './card-set.js';
import { FEATURE } from './model.js';
import type { Sites } from './sites.js';
import { MOST_MISSING, type Start, type Starts } from './starts.js';

/** A kind of group that a rule pays or charges for. */
export interface Goal {
  /** In the deck's unit. */
  readonly points: number;
  readonly starts: Starts;
  /** `null` if its cards may lie anywhere. */
  readonly sites: Sites | null;
}

/** The starts that the field under study has, with their cells. No other code runs while these are in use. */
const foundCells: number[] = [];
const foundStarts: Start[] = [];
let found = 0;

function keep(cells: number, start: Start): void {
  foundCells[found] = cells;
  foundStarts[found++] = start;
}

function findAtSites(starts: Starts, { cards }: Grid, sites: readonly number[]): void {
  const empty = starts.empty();
  // The last cells that failed, and the mask of all cells up to them. A site that starts with those fails too.
  let failed = -1;
  let upToFailed = 0;
  for (let index = 0; index < sites.length; index++) {
    const site = sites[index];
    if ((site & upToFailed) === failed) continue;
    let start: Start | null = empty;
    let last = 0;
    for (let rest = site; rest !== 0 && start !== null; rest ^= last) {
      last = rest & -rest;
      start = starts.extend(start, cards[highestBit(last)]);
    }
    if (start !== null) keep(site, start);
    else {
      upToFailed = 2 * last - 1;
      failed = site & upToFailed;
    }
  }
}

/** Finds `start`, which lies in `cells` and lacks `missing` cards, and all that some of `others` make of it. */
function findAnywhere(
  starts: Starts,
  grid: Grid,
  start: Start,
  cells: number,
  missing: number,
  others: number,
): void {
  if (missing <= MOST_MISSING && missing <= CELLS - countBits(grid.cells)) keep(cells, start);
  if (missing === 0) return;
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const longer = starts.extend(start, grid.cards[lowestBit(rest)]);
    if (longer !== null)
      findAnywhere(starts, grid, longer, cells | (rest & -rest), missing - 1, rest & (rest - 1));
  }
}

/** The cells of some whole groups that share no card. They cannot start another one. */
function cellsInUse(size: number): number {
  let used = 0;
  for (let index = 0; index < found; index++) {
    if (countBits(foundCells[index]) === size && (foundCells[index] & used) === 0) used |= foundCells[index];
  }
  return used;
}

/** Rises from 0 towards 1. */
function saturate(amount: number): number {
  return amount / (1 + amount);
}

/**
 * Adds a goal to the features of its rule, and says whether the field may have such a group already. `toCome` has the
 * cards that the field can still get.
 */
export function addGoal(
  goal: Goal,
  grid: Grid,
  supply: Supply,
  toCome: CardSet,
  features: Float64Array,
): boolean {
  const { points, starts, sites } = goal;
  found = 0;
  if (sites) findAtSites(starts, grid, sites(grid.cells));
  else findAnywhere(starts, grid, starts.empty(), 0, starts.size, grid.cells);
  if (found === 0) return false;
  const used = cellsInUse(starts.size);
  const finishers = { low: 0, high: 0 };
  const helpers = { low: 0, high: 0 };
  let helpfulPairs = 0;
  for (let index = 0; index < found; index++) {
    if ((foundCells[index] & used) !== 0) continue;
    const outs = starts.outsOf(foundStarts[index]);
    const lacksOne = countBits(foundCells[index]) === starts.size - 1;
    addAll(lacksOne ? finishers : helpers, outs);
    const useful = lacksOne ? 0 : countCommon(outs, toCome);
    helpfulPairs += useful * useful;
  }
  const { cardsSeen, cardCount } = supply;
  const finishing = countCommon(finishers, toCome);
  const helping = 0.2 * countCommon(helpers, toCome) * cardsSeen;
  features[FEATURE.lastCardComes] += points * saturate(0.7 * finishing * cardsSeen);
  features[FEATURE.nextCardFinishes] += points * saturate((3 * finishing) / cardCount);
  features[FEATURE.twoCardsCome] += points * saturate(helping * helping);
  features[FEATURE.nextCardsFinish] += points * saturate((2 * Math.sqrt(helpfulPairs)) / cardCount);
  return used !== 0;
}

/** Upper bounds on what groups can pay. They let a packing stop early, and never change its result. */
import { countBits } from '../../../core/bits.js';
import { RANKS } from '../../model/cards.js';
import { CELLS } from '../../model/field/placement.js';
import type { Grid } from '../grid.js';
import { type GroupPlan, valueOfRank } from './conditions.js';

/** What a group of one part takes and pays. */
export interface Price {
  readonly size: number;
  readonly points: number;
}

/** Lets a table of the most points for each number of cells use up to `limit` groups of one more part. */
export function allowGroups(ceilings: number[], { size, points }: Price, limit: number): void {
  for (let cells = CELLS; cells >= size; cells--) {
    for (let groups = 1; groups <= limit && groups * size <= cells; groups++) {
      ceilings[cells] = Math.max(ceilings[cells], ceilings[cells - groups * size] + groups * points);
    }
  }
}

/** The total of the `count` lowest, or highest, cards in some cells. A joker without a face counts as far as it can. */
function extremeSum(grid: Grid, cells: number, count: number, lowest: boolean): number {
  let total = 0;
  let rest = cells;
  let missing = count;
  for (let step = 0; missing > 0; step++) {
    const rank = lowest ? step : RANKS.length - 1 - step;
    const taken = Math.min(countBits(grid.ranks[rank] & rest), missing);
    total += taken * valueOfRank(rank);
    missing -= taken;
    rest &= ~grid.ranks[rank];
  }
  return total;
}

/** How many disjoint groups some cells can hold at most, by their number and by their total. */
export function groupLimit(
  { size, checksSum, minSum, maxSum }: GroupPlan,
  grid: Grid,
  cells: number,
): number {
  let groups = Math.floor(countBits(cells) / size);
  while (
    checksSum &&
    groups > 0 &&
    (extremeSum(grid, cells, groups * size, true) > groups * maxSum ||
      extremeSum(grid, cells, groups * size, false) < groups * minSum)
  ) {
    groups--;
  }
  return groups;
}

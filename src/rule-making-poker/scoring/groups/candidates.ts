/** Most recipes lack more ranks than there are jokers. This finds the others, so that only they are searched. */
import { ANY_RANK, type Grid } from '../grid.js';
import type { Recipe } from './patterns.js';

/** Room for an index of each recipe. A full house has the most, 156. */
export const CANDIDATES: Uint8Array = /* @__PURE__ */ new Uint8Array(256);

/** In the low half, a bit for each rank that a recipe needs. In the high half, for each that it needs twice. */
export function ranksNeeded(recipe: Recipe): number {
  const named = recipe.filter(({ rank }) => rank !== ANY_RANK);
  return named.reduce((bits, { count, rank }) => bits | (1 << rank) | (count > 1 ? 0x10000 << rank : 0), 0);
}

/** The same bits for the ranks that some cells have. */
function ranksAmong({ ranks }: Grid, cells: number): number {
  let bits = 0;
  for (let rank = 0; rank < ANY_RANK; rank++) {
    const held = ranks[rank] & cells;
    // The sign of a negated number tells whether it is more than 0.
    bits |= (((0 - held) >>> 31) | (((0 - (held & (held - 1))) >>> 31) << 16)) << rank;
  }
  return bits;
}

/**
 * Puts in `CANDIDATES` the indexes of the recipes that some cells may fill, and returns how many there are. `needed`
 * has the `ranksNeeded` of each recipe. No branch depends on the cards, since it could not be predicted.
 */
export function listCandidates(needed: Int32Array, grid: Grid, cells: number): number {
  const absent = needed[0] === 0 ? 0 : ~ranksAmong(grid, cells & ~grid.wild);
  const jokers = cells & grid.wild;
  const firstJoker = +(jokers !== 0);
  const secondJoker = +((jokers & (jokers - 1)) !== 0);
  let count = 0;
  for (let index = 0; index < needed.length; index++) {
    let lacking = needed[index] & absent;
    // Each joker takes one bit away.
    lacking &= lacking - firstJoker;
    lacking &= lacking - secondJoker;
    CANDIDATES[count] = index;
    count += +(lacking === 0);
  }
  return count;
}

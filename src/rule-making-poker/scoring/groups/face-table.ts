/**
 * What the best packing pays for each pair of faces of the two jokers. A joker is in one group at most, so a packing
 * is up to two offers, and the best packing of the cards that they leave. One table of those serves all 676 pairs.
 */
import { lowestBit } from '../../../core/bits.js';
import { FACES_IN_SET, type FaceSet } from '../faces.js';
import type { Grid } from '../grid.js';
import { type JokerOffers, listPlainGroups, type Offer, type Offers } from './offers.js';
import type { Packer } from './packing.js';
import { coveredCells, fillTotals, TOTALS } from './totals.js';

/** By the index of the black joker's face, and then of the red one's. A joker that is not in the field changes nothing. */
export type FaceTable = Int32Array[];

/** For each face, the best packing of the cells in `TOTALS` that takes one of some offers, or none. */
function bestWithOne(offers: Offers | undefined, covered: number): Int32Array {
  const best = new Int32Array(FACES_IN_SET).fill(TOTALS[covered]);
  for (const { cells, faces, points } of offers?.byCells.values() ?? []) {
    const others = TOTALS[covered & ~cells];
    for (let rest = faces; rest !== 0; rest &= rest - 1) {
      const face = lowestBit(rest);
      best[face] = Math.max(best[face], points[face] + others);
    }
  }
  return best;
}

/** For each face of the red joker, what the cards beside a black offer must beat to raise an entry of the table. */
function toBeat(table: FaceTable, { faces, points }: Offer): Int32Array {
  const least = new Int32Array(FACES_IN_SET).fill(0x7fff_ffff);
  for (let rest = faces; rest !== 0; rest &= rest - 1) {
    const row = table[lowestBit(rest)];
    const own = points[lowestBit(rest)];
    for (let red = 0; red < FACES_IN_SET; red++) least[red] = Math.min(least[red], row[red] - own);
  }
  return least;
}

/** Raises the table by the packings that take a black offer and one of the red ones. `ceilings` bounds the latter. */
function addPairs(
  table: FaceTable,
  black: Offer,
  reds: readonly Offer[],
  ceilings: Int32Array,
  covered: number,
): void {
  const best = toBeat(table, black);
  let open: FaceSet = 0;
  let least = Infinity;
  for (let red = 0; red < FACES_IN_SET; red++) {
    if (best[red] >= ceilings[red]) continue;
    open |= 1 << red;
    least = Math.min(least, best[red]);
  }
  if (open === 0) return;
  const left = covered & ~black.cells;
  for (let index = 0; index < reds.length && open !== 0; index++) {
    const { cells, faces, points, most } = reds[index];
    if ((cells & black.cells) !== 0) continue;
    const others = TOTALS[left & ~cells];
    if (most + others <= least) continue;
    for (let rest = faces & open; rest !== 0; rest &= rest - 1) {
      const red = lowestBit(rest);
      best[red] = Math.max(best[red], points[red] + others);
      if (best[red] >= ceilings[red]) open ^= 1 << red;
    }
  }
  for (let rest = black.faces; rest !== 0; rest &= rest - 1) {
    const row = table[lowestBit(rest)];
    const own = black.points[lowestBit(rest)];
    for (let red = 0; red < FACES_IN_SET; red++) row[red] = Math.max(row[red], own + best[red]);
  }
}

export function faceTable(packer: Packer, grid: Grid, { black, red, both }: JokerOffers): FaceTable {
  listPlainGroups(packer, grid);
  const covered = coveredCells();
  fillTotals(covered, packer.prices);
  const withRed = bestWithOne(red, covered);
  const table = Array.from(bestWithOne(black, covered), (withBlack, face) =>
    bestWithOne(both[face], covered).map((withBoth, other) => Math.max(withBlack, withRed[other], withBoth)),
  );
  const reds = [...red.byCells.values()];
  for (const offer of reds.length > 0 ? black.byCells.values() : [])
    addPairs(table, offer, reds, withRed, covered);
  return table;
}

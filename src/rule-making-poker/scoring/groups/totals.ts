/**
 * The best packing of every set of cells, as a table. It is slower than a search in most fields, but its work has a
 * bound: less than four million steps for 15 cells, whatever the pieces.
 */
import { countBits, highestBit } from '../../../core/bits.js';
import { CELLS } from '../../model/field/placement.js';
import type { Price } from './ceilings.js';
import { PART_SHIFT, PIECES } from './pieces.js';
import { ALL_CELLS } from './shapes.js';

/** By set of cells, the most that disjoint pieces within it pay. */
export const TOTALS: Int32Array = /* @__PURE__ */ new Int32Array(ALL_CELLS + 1);

/** The cells that are in some piece. */
export function coveredCells(): number {
  let covered = 0;
  for (let index = 0; index < PIECES.count; index++) covered |= PIECES.list[index];
  return covered & ALL_CELLS;
}

/** Lets every set of some cells take one more piece. */
function addPiece(piece: number, points: number, others: number): void {
  const totals = TOTALS;
  totals[piece] = points;
  // This steps through every other subset of `others`. It takes the larger total with no branch, which could not be predicted.
  for (let rest = others; rest !== 0; rest = (rest - 1) & others) {
    const before = totals[rest | piece];
    const gain = (totals[rest] + points - before) | 0;
    totals[rest | piece] = before + (gain & ~(gain >> 31));
  }
}

/** Fills `TOTALS` from `PIECES` for every subset of some cells. It takes in one more cell at a time. */
export function fillTotals(cells: number, prices: readonly Price[]): void {
  for (let rest = cells, done = 0; rest !== 0; done |= rest & -rest, rest &= rest - 1) {
    const cell = rest & -rest;
    for (let some = done; some !== 0; some = (some - 1) & done) TOTALS[some | cell] = TOTALS[some];
    TOTALS[cell] = 0;
    for (let index = 0; index < PIECES.count; index++) {
      const piece = PIECES.list[index] & ALL_CELLS;
      if ((piece & ~done) !== cell) continue;
      const { points } = prices[PIECES.list[index] >> PART_SHIFT];
      // A piece adds nothing if smaller ones pay as much for its cells.
      if (points > TOTALS[piece]) addPiece(piece, points, done & ~piece);
    }
  }
}

/** For each number of cells, the most that so many of `cells` pay. `TOTALS` must be filled for them. */
export function mostBySize(cells: number): Int32Array {
  const most = new Int32Array(CELLS + 1);
  for (let some = cells; some !== 0; some = (some - 1) & cells) {
    const size = countBits(some);
    most[size] = Math.max(most[size], TOTALS[some]);
  }
  return most.fill(TOTALS[cells], countBits(cells));
}

/** The piece that a best packing of some cells has on their highest one, or `null` if it leaves that cell unused. */
function bestPiece(free: number, prices: readonly Price[]): number | null {
  const cell = 1 << highestBit(free);
  let best = null;
  let most = TOTALS[free ^ cell];
  for (let index = 0; index < PIECES.count; index++) {
    const piece = PIECES.list[index];
    if ((piece & cell) === 0 || (piece & ALL_CELLS & ~free) !== 0) continue;
    const points = prices[piece >> PART_SHIFT].points + TOTALS[free & ~piece];
    if (points <= most) continue;
    best = piece;
    most = points;
  }
  return best;
}

/** The pieces of a best packing of some cells. `TOTALS` must be filled for them, but can do without the highest. */
export function readPieces(cells: number, prices: readonly Price[]): number[] {
  const chosen: number[] = [];
  for (let free = cells; free !== 0; ) {
    const piece = bestPiece(free, prices);
    if (piece !== null) chosen.push(piece);
    free &= ~(piece ?? 1 << highestBit(free));
  }
  return chosen;
}

/** The pieces of a best packing of `PIECES`. */
export function packByTable(prices: readonly Price[]): number[] {
  const covered = coveredCells();
  fillTotals(covered ^ (1 << highestBit(covered)), prices);
  return readPieces(covered, prices);
}

/** The cells in which `placementProblem` finds no problem, all at once. Every turn asks, so this works on bits. */
import { countBits, listBits } from '../../../core/bits.js';
import { append, without } from '../../../core/lists.js';
import { SIDE } from './cell-set.js';
import { type Bounds, boundsOf, type Cell, type Field, type Frame, isConnected } from './placement.js';

/** A set of cells of the 5×5 square that starts one row above a field and one column to its left. */
export interface Openings {
  readonly top: number;
  readonly left: number;
  /** Bit `5 × row + col` for each cell, counted from `top` and `left`. */
  readonly bits: number;
}

const WIDTH = SIDE + 1;
const SQUARE = (1 << (WIDTH * WIDTH)) - 1;
const TOP_ROW = 0b11111;
const LEFT_COLUMN = 0b00001_00001_00001_00001_00001;
const ORIGIN = 1 << (WIDTH + 1);
const FIXED_BOUNDS: Bounds = { top: 0, left: 0, bottom: SIDE - 1, right: SIDE - 1 };

export function openingsOf(field: Field, frame: Frame): Openings {
  const bounds = frame === 'fixed' ? FIXED_BOUNDS : boundsOf(field);
  const top = bounds.top - 1;
  const left = bounds.left - 1;
  let room = SQUARE;
  if (bounds.bottom - top >= SIDE) room &= ~TOP_ROW;
  if (bounds.right - left >= SIDE) room &= ~LEFT_COLUMN;
  if (field.length === 0) return { top, left, bits: frame === 'fixed' ? room : ORIGIN };
  let taken = 0;
  for (let index = 0; index < field.length; index++) {
    taken |= 1 << ((field[index].row - top) * WIDTH + field[index].col - left);
  }
  const touching = ((taken << 1) & ~LEFT_COLUMN) | (taken >> 1) | (taken << WIDTH) | (taken >> WIDTH);
  return { top, left, bits: touching & room & ~taken };
}

export function countOpenings({ bits }: Openings): number {
  return countBits(bits & 0xffff) + countBits(bits >> 16);
}

export function rowAt({ top }: Openings, bit: number): number {
  return top + ((bit / WIDTH) | 0);
}

export function colAt({ left }: Openings, bit: number): number {
  return left + (bit % WIDTH);
}

/** Where a new card can go, row by row. */
export function nextCells(field: Field, frame: Frame): Cell[] {
  const openings = openingsOf(field, frame);
  return listBits(openings.bits).map((bit) => ({ row: rowAt(openings, bit), col: colAt(openings, bit) }));
}

/** The cells in which `moveProblem` finds no problem, row by row. */
export function movesFor(field: Field, from: Cell, frame: Frame): Cell[] {
  const others = without(field, from);
  if (others.length === 0) return [];
  const cells = nextCells(others, frame).filter((to) => to.row !== from.row || to.col !== from.col);
  return isConnected(others) ? cells : cells.filter((to) => isConnected(append(others, to)));
}

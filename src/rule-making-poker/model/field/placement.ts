import { countBits } from '../../../core/bits.js';
import { refuseData } from '../../../core/errors.js';
import type { DataFaultCode } from '../../../core/faults/data.js';
import type { PlacementReason } from '../../../core/faults/rule-making-poker.js';
import { isInteger, isRecord } from '../../../core/json.js';
import { append, firstRepeat, without } from '../../../core/lists.js';
import type { Card } from '../cards.js';
import type { HouseRules } from '../house-rules.js';
import { firstComponent, SIDE } from './cell-set.js';

/** A place in a field. In a floating frame the first card is at row 0, column 0, so both can be negative. */
export type Cell = {
  /** Grows downwards. */
  readonly row: number;
  /** Grows to the right. */
  readonly col: number;
};

/** A card in a field. */
export type Placement = Cell & {
  /** The card that lies there. */
  readonly card: Card;
};

export type Field = readonly Cell[];
export type Frame = HouseRules['frame'];

export const CELLS = 16;

/** Moving cards can walk a field away from the origin, but not this far. */
export const MAX_COORDINATE = 1_000_000;

export function isCell(value: unknown): value is Cell & Readonly<Record<string, unknown>> {
  return isRecord(value) && isInteger(value.row) && isInteger(value.col);
}

/** The smallest rectangle around a field. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boundsOf(field: Field): Bounds {
  let top = field.length > 0 ? field[0].row : 0;
  let left = field.length > 0 ? field[0].col : 0;
  let bottom = top;
  let right = left;
  for (let index = 0; index < field.length; index++) {
    const { row, col } = field[index];
    if (row < top) top = row;
    if (row > bottom) bottom = row;
    if (col < left) left = col;
    if (col > right) right = col;
  }
  return { top, left, bottom, right };
}

export function hasRoom(field: Field): boolean {
  return field.length < CELLS;
}

/** A cell as a set of its own, counted from the top left corner of the bounds. Empty beyond 4×4 from there. */
export function cellSet({ top, left }: Bounds, row: number, col: number): number {
  const isInside = row >= top && row < top + SIDE && col >= left && col < left + SIDE;
  return isInside ? 1 << ((row - top) * SIDE + col - left) : 0;
}

function takenCells(field: Field, bounds: Bounds): number {
  let taken = 0;
  for (const { row, col } of field) taken |= cellSet(bounds, row, col);
  return taken;
}

/** Whether a field that fits in 4×4 is in one piece. */
export function isConnected(field: Field): boolean {
  const taken = takenCells(field, boundsOf(field));
  return firstComponent(taken) === taken;
}

/** Every cell is in a floating frame, since that moves with the cards. */
export function isInFrame(frame: Frame, { row, col }: Cell): boolean {
  return frame === 'floating' || (row >= 0 && row < SIDE && col >= 0 && col < SIDE);
}

function firstCardProblem(frame: Frame, { row, col }: Cell): PlacementReason | null {
  return frame === 'fixed' || (row === 0 && col === 0) ? null : 'first-card';
}

function laterCardProblem(field: Field, { row, col }: Cell): PlacementReason | null {
  let neighbours = 0;
  let fits = true;
  for (let index = 0; index < field.length; index++) {
    const other = field[index];
    const down = Math.abs(other.row - row);
    const across = Math.abs(other.col - col);
    if (down + across === 0) return 'occupied';
    neighbours += +(down + across === 1);
    if (down >= SIDE || across >= SIDE) fits = false;
  }
  if (neighbours === 0) return 'detached';
  return fits ? null : 'too-large';
}

/** Why a new card cannot go in a cell, or `null` if it can. */
export function placementProblem(field: Field, cell: Cell, frame: Frame): PlacementReason | null {
  if (!isInFrame(frame, cell)) return 'outside-frame';
  return field.length === 0 ? firstCardProblem(frame, cell) : laterCardProblem(field, cell);
}

/** Why a card of the field cannot move to a cell, or `null` if it can. A lone card has no card to move next to. */
export function moveProblem(field: Field, from: Cell, to: Cell, frame: Frame): PlacementReason | null {
  if (to.row === from.row && to.col === from.col) return 'occupied';
  const others = without(field, from);
  if (others.length === 0) return 'detached';
  return placementProblem(others, to, frame) ?? (isConnected(append(others, to)) ? null : 'detached');
}

/** Whether each card has a cell of its own within 4×4. One beyond that, or in a taken cell, adds no cell. */
export function cellsFit(field: Field): boolean {
  return countBits(takenCells(field, boundsOf(field))) === field.length;
}

/** Refuses a field with two cards in one cell, or that is larger than 4×4. */
export function checkLayout(code: DataFaultCode, path: string, field: Field): void {
  if (cellsFit(field)) return;
  const repeat = firstRepeat(field.map(({ row, col }) => `${row},${col}`));
  if (repeat >= 0) refuseData(code, `${path}[${repeat}]`, 'duplicate', 'two cards are in one cell');
  refuseData(code, path, 'too-large', 'the field does not fit in 4×4');
}

export function copyField(field: readonly Placement[]): Placement[] {
  const copy = new Array<Placement>(field.length);
  for (let index = 0; index < field.length; index++) {
    const { card, row, col } = field[index];
    copy[index] = { card, row, col };
  }
  return copy;
}

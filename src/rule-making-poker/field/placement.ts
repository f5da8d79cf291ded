import { countBits } from '../../core/bits.js';
import { refuseData } from '../../core/errors.js';
import { isInteger, isRecord } from '../../core/json.js';
import { append, firstRepeat, without } from '../../core/lists.js';
import type { DataFaultCode } from '../../types/data-faults.js';
import type { PlacementReason } from '../../types/rule-making-poker-faults.js';
import type { Card } from '../cards.js';
import { firstComponent, SIDE } from './cell-set.js';

/** A place in a field. The first card is at row 0, column 0, so both can be negative. */
export interface Cell {
  /** Grows downwards. */
  readonly row: number;
  /** Grows to the right. */
  readonly col: number;
}

/** A card in a field. */
export interface Placement extends Cell {
  /** The card that lies there. */
  readonly card: Card;
}

type Field = readonly Cell[];

export const CELLS = 16;

/** Moving cards can walk a field away from the origin, but not this far. */
export const MAX_COORDINATE = 1_000_000;

export function isCell(value: unknown): value is Cell & Readonly<Record<string, unknown>> {
  return isRecord(value) && isInteger(value.row) && isInteger(value.col);
}

/** The smallest rectangle around a field. */
interface Frame {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function frameOf(field: Field): Frame {
  let top = field.length > 0 ? field[0].row : 0;
  let left = field.length > 0 ? field[0].col : 0;
  let bottom = top;
  let right = left;
  for (const { row, col } of field) {
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  return { top, left, bottom, right };
}

/** The frame floats: cards only have to fit some 4×4 square. */
function fitsWith({ top, left, bottom, right }: Frame, row: number, col: number): boolean {
  return (
    Math.max(bottom, row) - Math.min(top, row) < SIDE && Math.max(right, col) - Math.min(left, col) < SIDE
  );
}

export function hasRoom(field: Field): boolean {
  return field.length < CELLS;
}

/** A cell as a set of its own, counted from the frame's top left corner. Empty beyond 4×4 from there. */
export function cellSet({ top, left }: Frame, row: number, col: number): number {
  const isInside = row >= top && row < top + SIDE && col >= left && col < left + SIDE;
  return isInside ? 1 << ((row - top) * SIDE + col - left) : 0;
}

function takenCells(field: Field, frame: Frame): number {
  let taken = 0;
  for (const { row, col } of field) taken |= cellSet(frame, row, col);
  return taken;
}

/** Whether a field that fits in 4×4 is in one piece. */
export function isConnected(field: Field): boolean {
  const taken = takenCells(field, frameOf(field));
  return firstComponent(taken) === taken;
}

function problemAt(frame: Frame, taken: number, row: number, col: number): PlacementReason | null {
  if (taken === 0) return row === 0 && col === 0 ? null : 'first-card';
  if (taken & cellSet(frame, row, col)) return 'occupied';
  const around =
    cellSet(frame, row - 1, col) |
    cellSet(frame, row + 1, col) |
    cellSet(frame, row, col - 1) |
    cellSet(frame, row, col + 1);
  if ((taken & around) === 0) return 'detached';
  return fitsWith(frame, row, col) ? null : 'too-large';
}

/** Why a new card cannot go in a cell, or `null` if it can. */
export function placementProblem(field: Field, { row, col }: Cell): PlacementReason | null {
  const frame = frameOf(field);
  return problemAt(frame, takenCells(field, frame), row, col);
}

/** Where a new card can go, row by row. */
export function nextCells(field: Field): Cell[] {
  const frame = frameOf(field);
  const taken = takenCells(field, frame);
  const cells: Cell[] = [];
  // Counting from the corner keeps even a damaged field from hanging.
  for (let down = -1; down <= Math.min(frame.bottom - frame.top + 1, SIDE); down++) {
    for (let across = -1; across <= Math.min(frame.right - frame.left + 1, SIDE); across++) {
      const row = frame.top + down;
      const col = frame.left + across;
      if (problemAt(frame, taken, row, col) === null) cells.push({ row, col });
    }
  }
  return cells;
}

/** Why a card of the field cannot move to a cell, or `null` if it can. */
export function moveProblem(field: Field, from: Cell, to: Cell): PlacementReason | null {
  if (to.row === from.row && to.col === from.col) return 'occupied';
  const others = without(field, from);
  if (others.length === 0) return 'detached';
  return placementProblem(others, to) ?? (isConnected(append(others, to)) ? null : 'detached');
}

/** Where a card of the field can move to, row by row. */
export function movesFor(field: Field, from: Cell): Cell[] {
  return nextCells(without(field, from)).filter((to) => moveProblem(field, from, to) === null);
}

/** Whether each card has a cell of its own within 4×4. One beyond the frame, or in a taken cell, adds no cell. */
export function cellsFit(field: Field): boolean {
  return countBits(takenCells(field, frameOf(field))) === field.length;
}

/** Refuses a field with two cards in one cell, or that is larger than 4×4. */
export function checkLayout(code: DataFaultCode, path: string, field: Field): void {
  if (cellsFit(field)) return;
  const repeat = firstRepeat(field.map(({ row, col }) => `${row},${col}`));
  if (repeat >= 0) refuseData(code, `${path}[${repeat}]`, 'duplicate', 'two cards are in one cell');
  refuseData(code, path, 'too-large', 'the field does not fit in 4×4');
}

export function copyField(field: readonly Placement[]): Placement[] {
  return field.map(({ card, row, col }) => ({ card, row, col }));
}

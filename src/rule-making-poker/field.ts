import { refuseData } from '../core/errors.js';
import type { DataFaultCode, PlacementReason } from '../core/faults.js';
import { firstRepeat } from '../core/lists.js';
import type { Card } from './cards.js';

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

export type Field = readonly Cell[];

export const SIDE = 4;
export const CELLS = 16;

/** Moving cards can walk a field away from the origin, but not this far. */
export const MAX_COORDINATE = 1_000_000;

export interface Frame {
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
export function fitsFrame(field: Field): boolean {
  const { top, left, bottom, right } = frameOf(field);
  return bottom - top < SIDE && right - left < SIDE;
}

export function hasRoom(field: Field): boolean {
  return field.length < CELLS;
}

function touches(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
}

export function isConnected(field: Field): boolean {
  const reached = field.slice(0, 1);
  for (const cell of reached)
    reached.push(...field.filter((other) => touches(cell, other) && !reached.includes(other)));
  return reached.length === field.length;
}

export function isTaken(field: Field, { row, col }: Cell): boolean {
  return field.some((other) => other.row === row && other.col === col);
}

/** Why a new card cannot go in a cell, or `null` if it can. */
export function placementProblem(field: Field, cell: Cell): PlacementReason | null {
  if (field.length === 0) return cell.row === 0 && cell.col === 0 ? null : 'first-card';
  if (isTaken(field, cell)) return 'occupied';
  if (!field.some((other) => touches(cell, other))) return 'detached';
  return fitsFrame([...field, cell]) ? null : 'too-large';
}

/** Why a card of the field cannot move to a cell, or `null` if it can. */
export function moveProblem(field: Field, from: Cell, to: Cell): PlacementReason | null {
  if (isTaken(field, to)) return 'occupied';
  const moved = field.map((cell) => (cell === from ? to : cell));
  if (field.length < 2 || !isConnected(moved)) return 'detached';
  return fitsFrame(moved) ? null : 'too-large';
}

/** The cells in and around a field that pass a test, row by row. */
export function cellsNear(field: Field, passes: (cell: Cell) => boolean): Cell[] {
  const { top, left, bottom, right } = frameOf(field);
  const cells: Cell[] = [];
  // The upper bounds only matter for a damaged field, which must not hang.
  for (let down = -1; down <= Math.min(bottom - top + 1, SIDE); down++) {
    for (let across = -1; across <= Math.min(right - left + 1, SIDE); across++) {
      const cell = { row: top + down, col: left + across };
      if (passes(cell)) cells.push(cell);
    }
  }
  return cells;
}

/** Where a new card can go, row by row. */
export function freeCells(field: Field): Cell[] {
  return cellsNear(field, (cell) => placementProblem(field, cell) === null);
}

/** Refuses a field with two cards in one cell, or that is larger than 4×4. */
export function checkLayout(code: DataFaultCode, path: string, field: Field): void {
  const repeat = firstRepeat(field.map(({ row, col }) => `${row},${col}`));
  if (repeat >= 0) refuseData(code, `${path}[${repeat}]`, 'duplicate', 'two cards are in one cell');
  if (!fitsFrame(field)) refuseData(code, path, 'too-large', 'the field does not fit in 4×4');
}

export function copyField(field: readonly Placement[]): Placement[] {
  return field.map(({ card, row, col }) => ({ card, row, col }));
}

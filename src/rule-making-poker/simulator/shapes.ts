/**
 * The simulator's bit tricks for fields.
 *
 * A *shape* is the set of a field's taken cells, with bit `4 × row + col` for each. A floating field is counted from
 * its own top left corner, and a fixed one from row 0, column 0.
 *
 * A *spot* is a place for one more card. Spots 0 to 15 are the cells of the shape's square. A floating field can also
 * grow upwards, at the spots 16 to 19, and to the left, at the spots 20 to 23. A set of spots is a 24-bit mask.
 */
import { countBits, lowestBit, nthBit } from '../../core/bits.js';
import { firstComponent, SIDE } from '../model/field/cell-set.js';

const ALL_CELLS = 0xffff;
const TOP_ROW = 0x000f;
const BOTTOM_ROW = 0xf000;
const LEFT_COLUMN = 0x1111;
const RIGHT_COLUMN = 0x8888;

const FIRST_ABOVE = 16;
const FIRST_LEFT = 20;

export function cellAt(row: number, col: number): number {
  return row * SIDE + col;
}

// A random spot would defeat branch prediction, so these are tables.
// biome-ignore format: the spots of one row stand together
const ROWS: Int8Array = /* @__PURE__ */ Int8Array.of(0, 0, 0, 0,  1, 1, 1, 1,  2, 2, 2, 2,  3, 3, 3, 3,  -1, -1, -1, -1,  0, 1, 2, 3);
// biome-ignore format: as above
const COLS: Int8Array = /* @__PURE__ */ Int8Array.of(0, 1, 2, 3,  0, 1, 2, 3,  0, 1, 2, 3,  0, 1, 2, 3,  0, 1, 2, 3,  -1, -1, -1, -1);

/** The cell that a card in each spot has, once the shape has moved. */
const CELL_OF_SPOT: Int8Array = /* @__PURE__ */ ROWS.map((row, spot) =>
  cellAt(Math.max(row, 0), Math.max(COLS[spot], 0)),
);
const SHIFT_OF_SPOT: Int8Array = /* @__PURE__ */ ROWS.map((_, spot) =>
  cellAt(pushesDown(spot), pushesRight(spot)),
);

/** From -1, above the shape, to 3. */
export function rowOfSpot(spot: number): number {
  return ROWS[spot];
}

/** From -1, left of the shape, to 3. */
export function colOfSpot(spot: number): number {
  return COLS[spot];
}

/** 1 if a card in this spot moves the shape down by a row, and otherwise 0. */
export function pushesDown(spot: number): number {
  return ROWS[spot] >>> 31;
}

/** 1 if a card in this spot moves the shape to the right by a column, and otherwise 0. */
export function pushesRight(spot: number): number {
  return COLS[spot] >>> 31;
}

/** The spot at a row and a column of a shape, or -1 if there is none. */
export function spotAt(row: number, col: number): number {
  if (row < -1 || row >= SIDE || col < -1 || col >= SIDE) return -1;
  if (row < 0) return col < 0 ? -1 : FIRST_ABOVE + col;
  return col < 0 ? FIRST_LEFT + row : cellAt(row, col);
}

/** The four bits of the left column, side by side. */
function leftColumnOf(shape: number): number {
  const column = shape & LEFT_COLUMN;
  return (column | (column >> 3) | (column >> 6) | (column >> 9)) & TOP_ROW;
}

/** Every bit if there are no cells, and otherwise none. */
function allIfEmpty(cells: number): number {
  return (cells - 1) >> 31;
}

/** Where a new card can go. */
export function freeSpots(shape: number, floats: boolean): number {
  if (shape === 0) return floats ? 1 : ALL_CELLS;
  const sideways = ((shape & ~RIGHT_COLUMN) << 1) | ((shape & ~LEFT_COLUMN) >> 1);
  const inside = (sideways | (shape << SIDE) | (shape >> SIDE)) & ~shape & ALL_CELLS;
  if (!floats) return inside;
  const above = shape & TOP_ROW & allIfEmpty(shape & BOTTOM_ROW);
  const left = leftColumnOf(shape) & allIfEmpty(shape & RIGHT_COLUMN);
  return inside | (above << FIRST_ABOVE) | (left << FIRST_LEFT);
}

/** The shape with one more card. It moves down or to the right if the card goes above it or left of it. */
export function withSpot(shape: number, spot: number): number {
  return (shape << SHIFT_OF_SPOT[spot]) | (1 << CELL_OF_SPOT[spot]);
}

export function withoutCell(shape: number, cell: number): number {
  return shape & ~(1 << cell);
}

/** How many empty rows lie above the cards of a shape that is not empty. */
export function emptyRows(shape: number): number {
  return lowestBit(shape) >> 2;
}

/** How many empty columns lie left of the cards of a shape that is not empty. */
export function emptyColumns(shape: number): number {
  return lowestBit(shape | (shape >> 4) | (shape >> 8) | (shape >> 12));
}

/** Moves a shape up and to the left, over rows and columns that are empty. */
export function shifted(shape: number, rows: number, columns: number): number {
  return shape >> cellAt(rows, columns);
}

/** Where a card can go so that the shape, which may be in several pieces, is then in one. */
export function joiningSpots(shape: number, floats: boolean): number {
  const free = freeSpots(shape, floats);
  if (firstComponent(shape) === shape) return free;
  let joining = 0;
  for (let rest = free; rest !== 0; rest = withoutFirst(rest)) {
    const grown = withSpot(shape, firstSpot(rest));
    if (firstComponent(grown) === grown) joining |= 1 << firstSpot(rest);
  }
  return joining;
}

export function hasSpot(spots: number, spot: number): boolean {
  return spot >= 0 && ((spots >> spot) & 1) === 1;
}

export function firstSpot(spots: number): number {
  return lowestBit(spots);
}

export function withoutFirst(spots: number): number {
  return spots & (spots - 1);
}

export function countSpots(spots: number): number {
  return countBits(spots & ALL_CELLS) + countBits(spots >> FIRST_ABOVE);
}

export function nthSpot(spots: number, n: number): number {
  const inside = countBits(spots & ALL_CELLS);
  const isOutside = (inside - 1 - n) >> 31;
  const first = FIRST_ABOVE & isOutside;
  return first + nthBit((spots >> first) & ALL_CELLS, n - (inside & isOutside));
}

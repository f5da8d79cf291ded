/** Where a card lies in the smallest rectangle that holds its field. */
import { highestBit, lowestBit } from '../../core/bits.js';
import { SIDE } from '../model/field/cell-set.js';
import type { Filter } from '../model/scores.js';

export type Place = NonNullable<Filter['at']>;

/** The most cards that a field can have in each place. */
export const ROOM_AT: Readonly<Record<Place, number>> = { corner: 4, edge: 12, inner: 4 };

const TOP_ROW = 0b1111;
const LEFT_COLUMN = 0x1111;

function rowOf(cell: number): number {
  return TOP_ROW << (cell - (cell % SIDE));
}

/** Those of a field's cells that are in a place. With no place, all of them. */
export function cellsAt(field: number, place: Place | undefined): number {
  if (place === undefined || field === 0) return field;
  const columns = (field | (field >> SIDE) | (field >> (2 * SIDE)) | (field >> (3 * SIDE))) & TOP_ROW;
  const sides = (LEFT_COLUMN << lowestBit(columns)) | (LEFT_COLUMN << highestBit(columns));
  const ends = rowOf(lowestBit(field)) | rowOf(highestBit(field));
  if (place === 'corner') return field & sides & ends;
  return field & (place === 'edge' ? sides | ends : ~(sides | ends));
}

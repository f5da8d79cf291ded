/** One seat's field. Its list of placements and its shape change together. */
import { CARDS } from '../model/cards.js';
import { SIDE } from '../model/field/cell-set.js';
import type { Placement } from '../model/field/placement.js';
import { cardOf, columnsBeyond, placementOf, rowsBelow } from './moves.js';
import { add, itemAt, listOf, sizeOf } from './pile.js';
import type { SeatState } from './position.js';
import * as shapes from './shapes.js';

/** A card in a spot of a shape that is counted from the row `top` and the column `left`. */
export function placementAt(card: number, spot: number, top: number, left: number): number {
  return placementOf(card, top + shapes.rowOfSpot(spot), left + shapes.colOfSpot(spot));
}

/** The spot of a seat's shape that a placement names, or -1. */
export function spotOf({ top, left }: SeatState, placement: number): number {
  return shapes.spotAt(rowsBelow(placement, top), columnsBeyond(placement, left));
}

/** The cell of a placement that is in the field. */
export function cellOf({ top, left }: SeatState, placement: number): number {
  return shapes.cellAt(rowsBelow(placement, top), columnsBeyond(placement, left));
}

/** The index of a card in the field, or -1. */
export function findCard({ field }: SeatState, card: number): number {
  let index = sizeOf(field) - 1;
  while (index >= 0 && cardOf(itemAt(field, index)) !== card) index--;
  return index;
}

/** Adds a card. The corner moves if the spot is above the shape or left of it. */
export function placeCard(seat: SeatState, card: number, spot: number): void {
  add(seat.field, placementAt(card, spot, seat.top, seat.left));
  seat.shape = shapes.withSpot(seat.shape, spot);
  seat.top -= shapes.pushesDown(spot);
  seat.left -= shapes.pushesRight(spot);
}

/** Makes the corner and the shape agree with the list again, after a card has moved. */
export function fitShape(seat: SeatState, floats: boolean): void {
  const { field, top, left } = seat;
  const size = sizeOf(field);
  if (floats && size > 0) {
    let rows = SIDE;
    let columns = SIDE;
    for (let index = 0; index < size; index++) {
      rows = Math.min(rows, rowsBelow(itemAt(field, index), top));
      columns = Math.min(columns, columnsBeyond(itemAt(field, index), left));
    }
    seat.top += rows;
    seat.left += columns;
  }
  let shape = 0;
  for (let index = 0; index < size; index++) shape |= 1 << cellOf(seat, itemAt(field, index));
  seat.shape = shape;
}

/** A placement in or beside the field, as states and actions have it. */
export function readPlacement({ top, left }: SeatState, placement: number): Placement {
  return {
    card: CARDS[cardOf(placement)],
    row: top + rowsBelow(placement, top),
    col: left + columnsBeyond(placement, left),
  };
}

export function fieldOf(seat: SeatState): Placement[] {
  return listOf(seat.field, (placement) => readPlacement(seat, placement));
}

/**
 * Move ids. A card is its index in `CARDS`, and a rule its index in the deck. An id is a *head*, which says what kind
 * of move it is, and a *detail* of 20 bits, which says the rest.
 */

export const TAKE_CARD = 0;
export const TAKE_RULE = 1;
export const GIVE_RULE = 2;
export const PASS = 3;
/** The head of a move that uses a rule is this plus the rule. */
export const USE_RULE = 4;

const DETAIL_BITS = 20;

/** How many details one head can have. */
export const DETAILS: number = 1 << DETAIL_BITS;

/** Every id is below this. */
export const MOVE_IDS: number = 2 ** 30;

export function moveOf(head: number, detail: number): number {
  return (head << DETAIL_BITS) | detail;
}

export function headOf(move: number): number {
  return move >> DETAIL_BITS;
}

export function detailOf(move: number): number {
  return move & (DETAILS - 1);
}

/** A detail that names two things, each below 1,024. */
export function pairOf(first: number, second: number): number {
  return (first << 10) | second;
}

export function firstOf(pair: number): number {
  return pair >> 10;
}

export function secondOf(pair: number): number {
  return pair & 1023;
}

/**
 * A card with its row and column, as the detail of a move and as an item of a field. Only four bits of each
 * coordinate are kept: the field's corner gives the rest.
 */
export function placementOf(card: number, row: number, col: number): number {
  return pairOf(card, (((row + 8) & 15) << 4) | ((col + 8) & 15));
}

export function cardOf(placement: number): number {
  return firstOf(placement);
}

/** How far a placement lies below the row `top`, from -8 to 7. */
export function rowsBelow(placement: number, top: number): number {
  return (((placement >> 4) - top) & 15) - 8;
}

/** How far a placement lies to the right of the column `left`, from -8 to 7. */
export function columnsBeyond(placement: number, left: number): number {
  return ((placement - left) & 15) - 8;
}

/** Moves in the making. The array only grows, so a list that is used again allocates nothing. */
export interface MoveList {
  readonly moves: number[];
  size: number;
  /** What the moves that `addItem` adds have in common. */
  prefix: number;
}

export function createMoveList(): MoveList {
  return { moves: [], size: 0, prefix: 0 };
}

export function addMove(list: MoveList, head: number, detail: number): void {
  list.moves[list.size++] = moveOf(head, detail);
}

/** Adds a move that ends in this item. */
export function addItem(list: MoveList, item: number): void {
  list.moves[list.size++] = list.prefix | item;
}

export function hasMove({ moves, size }: MoveList, move: number): boolean {
  return size > 0 && moves.lastIndexOf(move, size - 1) >= 0;
}

/** Up to this size, sorting by insertion beats the built-in sort, since the moves come in sorted runs. */
const SHORT_LIST = 100;

export function writeAscending({ moves, size }: MoveList, out: Uint32Array): void {
  if (size > SHORT_LIST) {
    for (let index = 0; index < size; index++) out[index] = moves[index];
    out.subarray(0, size).sort();
    return;
  }
  for (let index = 0; index < size; index++) {
    const move = moves[index];
    let slot = index;
    for (; slot > 0 && out[slot - 1] > move; slot--) out[slot] = out[slot - 1];
    out[slot] = move;
  }
}

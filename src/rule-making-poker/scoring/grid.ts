/**
 * A field as the scorer reads it. A cell is `4 × row + col`, a set of cells is a 16-bit mask, and a card is its index
 * in `CARDS`. No score depends on where in the 4×4 square the cards lie.
 */
import { highestBit, listBits, lowestBit } from '../../core/bits.js';
import { times } from '../../core/lists.js';
import { CARD_IDS, CARDS, type Card, type FaceId, isRedSuit, rankOf, suitOf } from '../model/cards.js';
import { SIDE } from '../model/field/cell-set.js';
import { boundsOf, CELLS, type Placement } from '../model/field/placement.js';

const BLACK_JOKER = 52;
export const RED_JOKER = 53;

/** The index in `Grid.ranks` that follows the 13 ranks. */
export const ANY_RANK = 13;
/** The indexes in `Grid.suits` that follow the 4 suits. */
export const BLACK = 4;
export const RED = 5;
export const ANY_SUIT = 6;

/** A table, since the suits of a field's cards would defeat branch prediction. */
const COLORS: readonly number[] = /* @__PURE__ */ times(BLACK, (suit) => (isRedSuit(suit) ? RED : BLACK));

export function colorOfSuit(suit: number): number {
  return COLORS[suit];
}

/** It changes in place and allocates nothing, so that a simulator can keep one for each seat. */
export class Grid {
  /** The cells that hold a card. */
  cells = 0;
  /** The cells that hold a joker. */
  jokers = 0;
  /** The cells of the jokers that have no face yet. */
  wild = 0;
  /** The card in each cell that holds one. A joker with a face is that face. */
  readonly cards: number[] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** For each rank, the cells that have it or can have it. */
  readonly ranks: number[] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** The same for each suit and colour. */
  readonly suits: number[] = [0, 0, 0, 0, 0, 0, 0];

  /** Adds a cell to every set that its card belongs to, or takes it out of them again. */
  private toggle(cell: number, card: number): void {
    const { ranks, suits } = this;
    const bit = 1 << cell;
    this.cells ^= bit;
    ranks[ANY_RANK] = this.cells;
    suits[ANY_SUIT] = this.cells;
    if (card < BLACK_JOKER) {
      ranks[rankOf(card)] ^= bit;
      suits[suitOf(card)] ^= bit;
      suits[colorOfSuit(suitOf(card))] ^= bit;
      return;
    }
    const color = card === RED_JOKER ? RED : BLACK;
    this.wild ^= bit;
    for (let rank = 0; rank < ANY_RANK; rank++) ranks[rank] ^= bit;
    for (let suit = 0; suit < BLACK; suit++) if (colorOfSuit(suit) === color) suits[suit] ^= bit;
    suits[color] ^= bit;
  }

  /** The cell must be empty. */
  put(cell: number, card: number): void {
    this.cards[cell] = card;
    this.toggle(cell, card);
    this.jokers |= this.wild;
  }

  /** Replaces the field by the cards that `cards` has in some cells. It is much faster than a `put` for each. */
  fill(cells: number): void {
    const { cards, ranks, suits } = this;
    this.clear();
    let jokers = 0;
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const card = cards[highestBit(bit)];
      if (card >= BLACK_JOKER) {
        jokers |= bit;
        continue;
      }
      ranks[rankOf(card)] |= bit;
      suits[suitOf(card)] |= bit;
    }
    for (let suit = 0; suit < BLACK; suit++) suits[colorOfSuit(suit)] |= suits[suit];
    this.cells = cells ^ jokers;
    ranks[ANY_RANK] = this.cells;
    suits[ANY_SUIT] = this.cells;
    for (; jokers !== 0; jokers &= jokers - 1) this.put(lowestBit(jokers), cards[lowestBit(jokers)]);
  }

  /** The cell must hold a card. */
  remove(cell: number): void {
    this.toggle(cell, this.cards[cell]);
    this.jokers &= this.cells;
  }

  /** Makes the card in a cell a joker that has this face and no other. */
  setFace(cell: number, face: FaceId): void {
    this.remove(cell);
    this.put(cell, face);
    this.jokers |= 1 << cell;
  }

  /** Moves all cards down and to the right, or the other way if negative. They must stay within the square. */
  shift(rows: number, cols: number): void {
    const { cards, ranks, suits } = this;
    const forward = Math.max(rows * SIDE + cols, 0);
    const back = Math.max(-rows * SIDE - cols, 0);
    for (let cell = CELLS - 1; forward > 0 && cell >= forward; cell--) cards[cell] = cards[cell - forward];
    for (let cell = back; back > 0 && cell < CELLS; cell++) cards[cell - back] = cards[cell];
    for (let rank = 0; rank <= ANY_RANK; rank++) ranks[rank] = (ranks[rank] << forward) >> back;
    for (let suit = 0; suit <= ANY_SUIT; suit++) suits[suit] = (suits[suit] << forward) >> back;
    this.cells = ranks[ANY_RANK];
    this.jokers = (this.jokers << forward) >> back;
    this.wild = (this.wild << forward) >> back;
  }

  clear(): void {
    this.cells = 0;
    this.jokers = 0;
    this.wild = 0;
    for (let rank = 0; rank <= ANY_RANK; rank++) this.ranks[rank] = 0;
    for (let suit = 0; suit <= ANY_SUIT; suit++) this.suits[suit] = 0;
  }

  copyFrom(other: Grid): void {
    this.cells = other.cells;
    this.jokers = other.jokers;
    this.wild = other.wild;
    for (let cell = 0; cell < CELLS; cell++) this.cards[cell] = other.cards[cell];
    for (let rank = 0; rank <= ANY_RANK; rank++) this.ranks[rank] = other.ranks[rank];
    for (let suit = 0; suit <= ANY_SUIT; suit++) this.suits[suit] = other.suits[suit];
  }
}

/** A card in a field. With `joker`, it is a joker that has this face, as in the field that a custom score sees. */
export interface ScoredPlacement extends Placement {
  readonly joker?: boolean;
}

/** The cell of each card of a field that fits in 4×4. The top left corner of the field is cell 0. */
export function cellsOf(field: readonly Placement[]): number[] {
  const { top, left } = boundsOf(field);
  return field.map(({ row, col }) => (row - top) * SIDE + col - left);
}

export function gridOf(field: readonly ScoredPlacement[]): Grid {
  const grid = new Grid();
  const cells = cellsOf(field);
  let taken = 0;
  let jokers = 0;
  for (let index = 0; index < field.length; index++) {
    const { card, joker } = field[index];
    const id = CARD_IDS.get(card);
    if (id === undefined) throw new Error('a field holds something that is not a card');
    grid.cards[cells[index]] = id;
    taken |= 1 << cells[index];
    if (joker === true) jokers |= 1 << cells[index];
  }
  grid.fill(taken);
  grid.jokers |= jokers;
  return grid;
}

/** The cards in some cells, row by row. */
export function cardsIn(grid: Grid, cells: number): Card[] {
  return listBits(cells).map((cell) => CARDS[grid.cards[cell]]);
}

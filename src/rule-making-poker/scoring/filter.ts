/** Which cards count for a score. */

import * as v from 'valibot';
import type { Json } from '../../core/json.js';
import { range } from '../../core/lists.js';
import { list, notArray, type Schema } from '../../core/schema.js';
import {
  FACES,
  type FaceId,
  JOKER_FACES,
  JOKERS,
  RANKS,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from '../model/cards.js';
import { CELLS } from '../model/field/placement.js';
import { listKey } from '../model/key.js';
import { keyOf, objectSchema } from '../model/object-schema.js';
import type { Filter } from '../model/scores.js';
import { ANY_RANK, ANY_SUIT, BLACK, type Grid, RED } from './grid.js';
import { cellsAt, type Place, ROOM_AT } from './places.js';
import { rankSchema, suitSchema } from './spellings.js';

export const filterSchema: Schema<Filter> = notArray(
  objectSchema<Filter>({
    suits: v.optional(list(suitSchema, 1, SUITS.length)),
    ranks: v.optional(list(rankSchema, 1, RANKS.length)),
    jokers: v.optional(v.picklist(['only', 'never'])),
    at: v.optional(keyOf(ROOM_AT)),
  }),
);

export function filterKey({ suits = SUITS, ranks = RANKS, jokers, at }: Filter = {}): Json {
  return listKey<Filter>({
    suits: SUITS.filter((suit) => suits.includes(suit)).join(''),
    ranks: RANKS.filter((rank) => ranks.includes(rank)).join(''),
    jokers,
    at,
  });
}

function indexesOf<T>(all: readonly T[], chosen: readonly T[] | undefined, any: number): number[] {
  if (chosen === undefined) return [any];
  const indexes = range(all.length).filter((index) => chosen.includes(all[index]));
  return indexes.length === all.length ? [any] : indexes;
}

function cellsOfAny(sets: readonly number[], indexes: readonly number[]): number {
  let cells = 0;
  for (let i = 0; i < indexes.length; i++) cells |= sets[indexes[i]];
  return cells;
}

/** A filter, prepared for grids. */
export class CardTest {
  readonly at: Place | undefined;
  private readonly ranks: readonly number[];
  private readonly suits: readonly number[];
  private readonly passesJokers: boolean;
  private readonly passesOthers: boolean;
  private readonly blackJokerCanFail: boolean;
  private readonly redJokerCanFail: boolean;

  constructor({ suits, ranks, jokers, at }: Filter = {}) {
    this.at = at;
    this.ranks = indexesOf(RANKS, ranks, ANY_RANK);
    this.suits = indexesOf(SUITS, suits, ANY_SUIT);
    this.passesJokers = jokers !== 'never';
    this.passesOthers = jokers !== 'only';
    this.blackJokerCanFail = this.failsSome('c', 's');
    this.redJokerCanFail = this.failsSome('d', 'h');
  }

  /** Whether some face of these suits fails on a joker. */
  private failsSome(...suits: Suit[]): boolean {
    return (
      !this.passesJokers ||
      this.ranks[0] !== ANY_RANK ||
      suits.some((suit) => !this.passesSuit(SUITS.indexOf(suit)))
    );
  }

  passesRank(rank: number): boolean {
    return this.ranks[0] === ANY_RANK || this.ranks.includes(rank);
  }

  passesSuit(suit: number): boolean {
    return this.suits[0] === ANY_SUIT || this.suits.includes(suit);
  }

  /** Whether a card passes, or a joker with that card as its face, if it lies in the right place. */
  passes(face: FaceId, isJoker: boolean): boolean {
    const passesKind = isJoker ? this.passesJokers : this.passesOthers;
    return passesKind && this.passesRank(rankOf(face)) && this.passesSuit(suitOf(face));
  }

  /** The cells that would pass with the right rank and suit. */
  eligible(grid: Grid): number {
    const kinds = (this.passesJokers ? grid.jokers : 0) | (this.passesOthers ? ~grid.jokers : 0);
    return this.at === undefined ? kinds : kinds & cellsAt(grid.cells, this.at);
  }

  /** The cells that pass, with every joker that has some face that does. */
  passing(grid: Grid): number {
    return cellsOfAny(grid.ranks, this.ranks) & cellsOfAny(grid.suits, this.suits) & this.eligible(grid);
  }

  /** The cells of the jokers that can take a face that does not pass. */
  canFail(grid: Grid): number {
    const black = this.blackJokerCanFail ? grid.suits[BLACK] : 0;
    const red = this.redJokerCanFail ? grid.suits[RED] : 0;
    return grid.wild & (black | red);
  }
}

/** For each card of the pack that can pass a filter, the faces with which it does. */
export function passingCards(test: CardTest): FaceId[][] {
  const others = range(FACES.length).map((face) => (test.passes(face, false) ? [face] : []));
  const jokers = JOKERS.map((joker) => JOKER_FACES[joker].filter((face) => test.passes(face, true)));
  return [...others, ...jokers].filter((faces) => faces.length > 0);
}

/** The most cards of one field that can pass a filter. */
export function mostPassing(test: CardTest): number {
  return Math.min(test.at ? ROOM_AT[test.at] : CELLS, passingCards(test).length);
}

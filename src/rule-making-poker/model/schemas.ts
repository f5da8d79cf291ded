/** The pieces that options, saves, scored tables and custom effects are all checked with. */
import * as v from 'valibot';
import { exact, integer, list, oneOf, type Schema, text } from '../../core/schema.js';
import { CARD_NOTATION, CARDS, type Card } from './cards.js';
import { CELLS, MAX_COORDINATE, type Placement } from './field/placement.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;

/** The most values that options or a saved state may hold. */
export const MAX_VALUES = 20_000;

export const seatSchema: Schema<number> = integer(0, MAX_PLAYERS - 1);
export const cardSchema: Schema<Card> = oneOf(CARDS, CARD_NOTATION);
export const cardsSchema: Schema<Card[]> = list(cardSchema, 0, CARDS.length);
/** How many cards an ability turns up. */
export const revealCountSchema: Schema<number> = integer(1, CARDS.length);
export const coordinateSchema: Schema<number> = integer(-MAX_COORDINATE, MAX_COORDINATE);

const placement = { card: cardSchema, row: coordinateSchema, col: coordinateSchema };

/** A field as a state holds it. */
export const exactFieldSchema: Schema<Placement[]> = list(exact(placement), 0, CELLS);

/** A field from a caller. It may be the one that a custom score was given, whose cells have the key `joker`. */
export const fieldSchema: Schema<Placement[]> = list(
  v.pipe(
    exact({ ...placement, joker: v.optional(v.boolean()) }),
    v.transform(({ card, row, col }) => ({ card, row, col })),
  ),
  0,
  CELLS,
);

export const MAX_ID_LENGTH = 100;
export const idSchema: Schema<string> = text(1, MAX_ID_LENGTH);

/** The pieces that options, saves, scored tables and custom effects are all checked with. */
import { exact, integer, list, oneOf, type Schema, text } from '../core/schema.js';
import { CARD_NOTATION, CARDS, type Card } from './cards.js';
import { CELLS, MAX_COORDINATE, type Placement } from './field/placement.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;

export const cardSchema: Schema<Card> = oneOf(CARDS, CARD_NOTATION);
export const cardsSchema: Schema<Card[]> = list(cardSchema, 0, CARDS.length);
/** How many cards an ability turns up. */
export const revealCountSchema: Schema<number> = integer(1, CARDS.length);
export const coordinateSchema: Schema<number> = integer(-MAX_COORDINATE, MAX_COORDINATE);
export const fieldSchema: Schema<Placement[]> = list(
  exact({ card: cardSchema, row: coordinateSchema, col: coordinateSchema }),
  0,
  CELLS,
);

export const MAX_ID_LENGTH = 100;
export const idSchema: Schema<string> = text(1, MAX_ID_LENGTH);

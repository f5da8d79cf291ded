import * as v from 'valibot';
import { refuseValue } from '../../core/errors.js';
import { times } from '../../core/lists.js';
import { exact, list, parse, type Schema } from '../../core/schema.js';
import { CARD_NOTATION, type Card, faceId, isCard, isJoker, type Joker, suitOf } from '../cards.js';
import { CELLS, checkLayout, frameOf, type Placement } from '../field/placement.js';
import { cardSchema, coordinateSchema } from '../schemas.js';

/** In the order of `SUITS`. */
const SUIT_SYMBOLS = '♣♦♥♠';

/** The cells that a custom score is given have the key `joker`. */
const writableField: Schema<Placement[]> = list(
  exact({ card: cardSchema, row: coordinateSchema, col: coordinateSchema, joker: v.optional(v.boolean()) }),
  0,
  CELLS,
);

function jokerLetters(joker: Joker): string {
  return joker === 'black-joker' ? 'BJ' : 'RJ';
}

/** Writes a card for people, such as `10♦`, or `BJ` and `RJ` for the jokers. `parseCard` reads it back. */
export function formatCard(card: Card): string {
  if (!isCard(card)) refuseValue('invalid-argument', 'card', CARD_NOTATION, card);
  if (isJoker(card)) return jokerLetters(card);
  return `${card[0].replace('T', '10')}${SUIT_SYMBOLS[suitOf(faceId(card))]}`;
}

/**
 * Writes a field as `parseField` reads it, such as `Td Ts / . BJ`, from the top left corner of its cards. In the
 * field that a custom score is given, a joker is written as the face that it stands for.
 */
export function formatField(input: readonly Placement[]): string {
  if (!Array.isArray(input)) refuseValue('invalid-argument', 'field', '{ card, row, col }[]', input);
  const field = parse('invalid-argument', writableField, input, 1000);
  checkLayout('invalid-argument', 'field', field);
  if (field.length === 0) return '';
  const { top, left, bottom, right } = frameOf(field);
  const cell = (row: number, col: number): string => {
    const card = field.find((placement) => placement.row === row && placement.col === col)?.card;
    return card && isJoker(card) ? jokerLetters(card) : (card ?? '.');
  };
  return times(bottom - top + 1, (down) =>
    times(right - left + 1, (across) => cell(top + down, left + across)).join(' '),
  ).join(' / ');
}

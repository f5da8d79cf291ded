import { refuseValue } from '../../core/errors.js';
import { times } from '../../core/lists.js';
import { parse } from '../../core/schema.js';
import { CARD_NOTATION, type Card, faceId, isCard, isJoker, type Joker, suitOf } from '../model/cards.js';
import { boundsOf, checkLayout, type Placement } from '../model/field/placement.js';
import { fieldSchema } from '../model/schemas.js';

/** In the order of `SUITS`. */
const SUIT_SYMBOLS = '♣♦♥♠';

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
  const field = parse('invalid-argument', fieldSchema, input, 1000);
  checkLayout('invalid-argument', 'field', field);
  if (field.length === 0) return '';
  const { top, left, bottom, right } = boundsOf(field);
  const cell = (row: number, col: number): string => {
    const card = field.find((placement) => placement.row === row && placement.col === col)?.card;
    return card && isJoker(card) ? jokerLetters(card) : (card ?? '.');
  };
  return times(bottom - top + 1, (down) =>
    times(right - left + 1, (across) => cell(top + down, left + across)).join(' '),
  ).join(' / ');
}

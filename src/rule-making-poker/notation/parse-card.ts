import { cardText, refuseText } from '../../core/typed-text.js';
import type { Card } from '../model/cards.js';
import { cardSpelled, JOKER_NAMES } from './spellings.js';

/** Says why some text is no card. `typed` is its folded form. */
export function refuseCard(text: string, typed: string): never {
  if (JOKER_NAMES.includes(typed) || typed === 'jk') {
    const cause = 'could be either joker: write "BJ" for the black one or "RJ" for the red one';
    refuseText('ambiguous', text, cause);
  }
  const cause = 'is not a rank with a suit, such as "Td" or "10♦", nor the joker "BJ" or "RJ"';
  refuseText('unreadable', text, cause, 'Td | 10♦ | BJ | RJ | …');
}

/**
 * Reads a card as people and programs write it: `Td`, `10♦`, `◇10`, `0D`, `S13`, `🃊`, `["Td"]`, `two of hearts`, `하트 7`,
 * `BJ` or `컬러 조커`, in any letter case. Throws `invalid-text`, also for a joker without its colour.
 */
export function parseCard(text: string): Card {
  const typed = cardText(text);
  return cardSpelled(typed) ?? refuseCard(text, typed);
}

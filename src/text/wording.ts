/** What the languages write alike. */

import type { Words } from './phrasebook.js';

/** Throws where a table has no phrase, as for a value from a later release, so that none goes missing. */
export function known(phrase: unknown): string {
  if (typeof phrase !== 'string') throw new RangeError('no such phrase');
  return phrase;
}

/** Throws for anything but an integer, so that no sentence says "undefined points". Every number goes through here. */
export function whole(number: number): number {
  if (!Number.isSafeInteger(number)) throw new RangeError('not an integer');
  return number;
}

export function signed(points: number): string {
  return whole(points) < 0 ? `−${-points}` : `+${points}`;
}

export function listCards(cards: readonly string[], words: Words): string {
  return cards.map(words.card).join(', ');
}

export function listRules(rules: readonly string[], words: Words): string {
  return rules.map(words.rule).join(', ');
}

/** Whether a trick was won by a trump, and not as the strongest card of the led colour. */
export function isTrumped({
  card,
  trump,
}: {
  readonly card: string;
  readonly trump: string | null;
}): boolean {
  return trump !== null && card.startsWith(known(trump));
}

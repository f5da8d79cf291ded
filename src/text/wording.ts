/** What the languages write alike. */

import { RANKS, SUITS, type Suit } from '../rule-making-poker/cards.js';
import type { Filter } from '../rule-making-poker/deck/types.js';
import type { Seat } from '../types/game.js';
import type { Names } from './phrasebook.js';

/** Throws where a table or a switch has no phrase, as for a value from a later release, so that none goes missing. */
export function known(phrase: string | undefined): string {
  if (typeof phrase !== 'string') throw new RangeError('no such phrase');
  return phrase;
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function listCards(cards: readonly string[], names: Names): string {
  return cards.map(names.card).join(', ');
}

export function listRules(rules: readonly string[], names: Names): string {
  return rules.map(names.rule).join(', ');
}

export function listPlayers(seats: readonly Seat[], names: Names): string {
  return seats.map(names.player).join(', ');
}

/** What a filter narrows the cards to. A list is empty if it lets every card pass. */
interface Narrowing {
  readonly color: 'red' | 'black' | null;
  readonly suits: readonly Suit[];
  readonly ranks: readonly string[];
}

export function narrowing({ suits = SUITS, ranks = RANKS }: Filter = {}): Narrowing {
  const someSuits = SUITS.filter((suit) => suits.includes(suit));
  const someRanks = [...new Set(ranks)].map((rank) => rank.replace('T', '10'));
  const letters = someSuits.join('');
  return {
    color: letters === 'dh' ? 'red' : letters === 'cs' ? 'black' : null,
    suits: someSuits.length < SUITS.length ? someSuits : [],
    ranks: someRanks.length < RANKS.length ? someRanks : [],
  };
}

/** What the languages' sentences about scores have in common. A rule need not have come through `parseDeck`. */

import type { Filter } from '../rule-making-poker/internal.js';
import {
  plainSpelling,
  RANK_SPELLINGS,
  RANKS,
  SUIT_SPELLINGS,
  SUITS,
  type Suit,
} from '../rule-making-poker/internal.js';
import { known, whole } from './wording.js';

/** What a filter narrows the cards to. A list is empty if it lets every card pass. */
interface Narrowing {
  readonly color: 'red' | 'black' | null;
  readonly suits: readonly Suit[];
  readonly ranks: readonly string[];
}

export function narrowing({ suits = SUITS, ranks = RANKS }: Filter = {}): Narrowing {
  const plainSuits = suits.map((suit) => known(plainSpelling(SUIT_SPELLINGS, suit)));
  const plainRanks = ranks.map((rank) => known(plainSpelling(RANK_SPELLINGS, rank)));
  const someSuits = SUITS.filter((suit) => plainSuits.includes(suit));
  const someRanks = [...new Set(plainRanks)].map((rank) => rank.replace('T', '10'));
  const letters = someSuits.join('');
  return {
    color: letters === 'dh' ? 'red' : letters === 'cs' ? 'black' : null,
    suits: someSuits.length < SUITS.length ? someSuits : [],
    ranks: someRanks.length < RANKS.length ? someRanks : [],
  };
}

/** Follows every total of ranks. */
export const RANK_VALUES = '(A = 1, J = 11, Q = 12, K = 13)';

/** A multiplier's factor, which may have a half. */
export function factorText(factor: number): string {
  return `${factor < 0 ? '−' : ''}${Math.abs(whole(2 * factor)) / 2}`;
}

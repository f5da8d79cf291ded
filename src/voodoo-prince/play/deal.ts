import { lowestBit } from '../../core/bits.js';
import { times } from '../../core/lists.js';
import { shuffled, stream } from '../../core/seed.js';
import type { Seat } from '../../core/types.js';
import type { CardId, ColorId } from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import type { Config, Round, State } from '../model/types.js';

/** Sorts `count` distinct cards from `first` on. Every deal does this, and bits are several times faster than `sort`. */
function sortPart(cards: readonly CardId[], first: number, count: number): CardId[] {
  const words = [0, 0, 0];
  for (let i = first; i < first + count; i++) words[cards[i] >> 5] |= 1 << (cards[i] & 31);
  const sorted = new Array<CardId>(count);
  let length = 0;
  for (let word = 0; word < 3; word++) {
    for (let rest = words[word]; rest !== 0; rest &= rest - 1) sorted[length++] = word * 32 + lowestBit(rest);
  }
  return sorted;
}

export function sortCards(cards: readonly CardId[]): CardId[] {
  return sortPart(cards, 0, cards.length);
}

/** The hands of a round: the fixed ones, or else a full shuffle whose leftovers nobody sees. */
export function dealHands(rules: Rules, { seed, deals }: Config, round: number): State['hands'] {
  if (round <= deals.length) return deals[round - 1];
  const { players, handSize, pack } = rules;
  const pile = shuffled(pack, stream(seed, `voodoo-prince/deal/${round}`), players * handSize);
  return times(players, (seat) => sortPart(pile, seat * handSize, handSize));
}

export function newRound(
  players: number,
  number: number,
  startPlayer: Seat,
  trump: ColorId | null,
  earlierTrick: Round['earlierTrick'],
): Round {
  return { number, startPlayer, trump, finishedTricks: [], tricksWon: times(players, () => 0), earlierTrick };
}

export function blankPoints(players: number): null[] {
  return times(players, () => null);
}

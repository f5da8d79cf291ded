import type { Seat } from '../core/game.js';
import { times } from '../core/lists.js';
import { shuffled, stream } from '../core/seed.js';
import type { CardId, ColorId } from './cards.js';
import { formatFor, packFor } from './rules.js';
import type { Config, Round, State } from './types.js';

export function sortCards(cards: readonly CardId[]): CardId[] {
  return [...cards].sort((a, b) => a - b);
}

/** The hands of a round: the fixed ones, or else a full shuffle whose leftovers nobody sees. */
export function dealHands({ players, seed, deals }: Config, round: number): State['hands'] {
  if (round <= deals.length) return deals[round - 1];
  const { handSize } = formatFor(players);
  const pack = shuffled(packFor(players), stream(seed, `voodoo-prince/deal/${round}`));
  return times(players, (seat) => sortCards(pack.slice(seat * handSize, (seat + 1) * handSize)));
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

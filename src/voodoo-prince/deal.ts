import type { Seat } from '../core/game.js';
import { times } from '../core/lists.js';
import { shuffled, stream } from '../core/seed.js';
import { CARDS, type CardId, type ColorId } from './cards.js';
import { formatFor, packFor } from './rules.js';
import type { Config, Round, State } from './types.js';

export function sortCards(cards: readonly CardId[]): CardId[] {
  return [...cards].sort((a, b) => a - b);
}

const PLACES: readonly number[] = /* @__PURE__ */ times(CARDS.length, Number);

/** The hands of a round: the fixed ones, or else a full shuffle whose leftovers nobody sees. */
export function dealHands({ players, seed, deals }: Config, round: number): State['hands'] {
  if (round <= deals.length) return deals[round - 1];
  const { handSize } = formatFor(players);
  const pack = packFor(players);
  const places = shuffled(PLACES.slice(0, pack.length), stream(seed, `voodoo-prince/deal/${round}`));
  const hands = times(players, () => new Array<CardId>(handSize));
  const sizes = times(players, () => 0);
  // Each card gets a place in the pile. Going through the cards in order leaves every hand sorted.
  for (let index = 0; index < pack.length; index++) {
    const seat = (places[index] / handSize) | 0;
    if (seat < players) hands[seat][sizes[seat]++] = pack[index];
  }
  return hands;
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

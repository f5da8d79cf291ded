import { highestBit } from '../core/bits.js';
import { times } from '../core/lists.js';
import { seatAfter } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { type CardId, COLORS, type ColorId, cardId, NO_COLOR } from './cards.js';

/** What the player count decides. */
export interface Format {
  /** Ranks from 0 to this one are in play. */
  readonly topRank: number;
  /** Cards dealt to each player. */
  readonly handSize: number;
  /** Tricks that take a player out of the round. */
  readonly tricksToGoOut: number;
}

/**
 * How the one left in scores in a game of two. `'shortfall'` is the publisher's rule: 7 minus their own tricks.
 * `'own-tricks'` is the rule for more players, which gives both the same score.
 */
export type TwoPlayerScoring = 'shortfall' | 'own-tricks';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;

const FORMATS: readonly Format[] = [
  { topRank: 10, handSize: 13, tricksToGoOut: 7 },
  { topRank: 10, handSize: 13, tricksToGoOut: 4 },
  { topRank: 12, handSize: 13, tricksToGoOut: 3 },
  { topRank: 15, handSize: 14, tricksToGoOut: 3 },
];

export function formatFor(players: number): Format {
  return FORMATS[players - MIN_PLAYERS];
}

const PACKS: readonly (readonly CardId[])[] = /* @__PURE__ */ FORMATS.map(({ topRank }) =>
  COLORS.flatMap((_, color) => times(topRank + 1, (rank) => cardId(color, rank))),
);

/** The cards in play, ascending. */
export function packFor(players: number): readonly CardId[] {
  return PACKS[players - MIN_PLAYERS];
}

/** The colour that a player must play, or `NO_COLOR` if any card will do. */
export function mustFollow(led: ColorId, holdsLed: boolean): ColorId {
  return holdsLed ? led : NO_COLOR;
}

/** The voodoo doll: a 0 that meets the top rank of its own colour. `ranks` has a bit for each rank played. */
export function dollWins(ranks: number, topRank: number): boolean {
  const pair = (1 << topRank) | 1;
  return (ranks & pair) === pair;
}

/** The strongest trump if there is one, or else the strongest card of the led colour. Ranks are bit masks. */
export function winningCard(
  led: ColorId,
  ledRanks: number,
  trump: ColorId,
  trumpRanks: number,
  topRank: number,
): CardId {
  const ranks = trumpRanks === 0 ? ledRanks : trumpRanks;
  return cardId(trumpRanks === 0 ? led : trump, dollWins(ranks, topRank) ? 0 : highestBit(ranks));
}

/** The split: a trick won by a 5 or a 7 counts twice. */
export function tricksFor(winningRank: number): 1 | 2 {
  return winningRank === 5 || winningRank === 7 ? 2 : 1;
}

export function isOut(tricksWon: number, tricksToGoOut: number): boolean {
  return tricksWon >= tricksToGoOut;
}

/** A player who goes out scores the tricks of all the others, those already out included. */
export function pointsForGoingOut(ownTricks: number, allTricks: number): number {
  return allTricks - ownTricks;
}

export function pointsForLastPlayer(ownTricks: number, players: number, scoring: TwoPlayerScoring): number {
  return players === 2 && scoring === 'shortfall' ? formatFor(2).tricksToGoOut - ownTricks : ownTricks;
}

/** The next seat clockwise that is still in the round. The seats' counts are the first in `tricksWon`. */
export function nextPlayerIn(
  seat: Seat,
  tricksWon: ArrayLike<number>,
  players: number,
  tricksToGoOut: number,
): Seat {
  let next = seatAfter(seat, players);
  // The bound only matters for a damaged state, which must not hang.
  for (let tries = MAX_PLAYERS; tries > 0 && isOut(tricksWon[next], tricksToGoOut); tries--) {
    next = seatAfter(next, players);
  }
  return next;
}

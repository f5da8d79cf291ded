import { highestBit } from '../core/bits.js';
import { seatAfter } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { type CardId, type ColorId, cardId, NO_COLOR } from './cards.js';
import { MAX_PLAYERS } from './house-rules.js';
import { type Rules, STANDARD_RULEBOOK } from './rulebook.js';

export { MAX_PLAYERS, MIN_PLAYERS } from './house-rules.js';

/**
 * How the one left in scores in a game of two. `'shortfall'` is the publisher's rule: 7 minus their own tricks.
 * `'own-tricks'` is the rule for more players, which gives both the same score.
 */
export type TwoPlayerScoring = 'shortfall' | 'own-tricks';

/** The colour that a player must play, or `NO_COLOR` if any card will do. */
export function mustFollow(led: ColorId, holdsLed: boolean): ColorId {
  return holdsLed ? led : NO_COLOR;
}

/** The voodoo doll: a 0 that meets the top rank of its own colour. `ranks` has a bit for each rank played. */
export function dollWins({ dollBits }: Rules, ranks: number): boolean {
  return (ranks & dollBits) === dollBits;
}

/** The strongest trump if there is one, or else the strongest card of the led colour. Ranks are bit masks. */
export function winningCard(
  rules: Rules,
  led: ColorId,
  ledRanks: number,
  trump: ColorId,
  trumpRanks: number,
): CardId {
  const ranks = trumpRanks === 0 ? ledRanks : trumpRanks;
  return cardId(trumpRanks === 0 ? led : trump, dollWins(rules, ranks) ? 0 : highestBit(ranks));
}

/** The split: a trick won by one of the split ranks counts twice. */
export function trickWorth(rules: Rules, winningRank: number): 1 | 2 {
  return (rules.splitBits >> winningRank) & 1 ? 2 : 1;
}

export function isOut(rules: Rules, tricksWon: number): boolean {
  return tricksWon >= rules.tricksToGoOut;
}

/** A player who goes out scores the tricks of all the others, those already out included. */
export function pointsForGoingOut(ownTricks: number, allTricks: number): number {
  return allTricks - ownTricks;
}

export function pointsForLastPlayer(rules: Rules, ownTricks: number, scoring: TwoPlayerScoring): number {
  return rules.players === 2 && scoring === 'shortfall' ? rules.tricksToGoOut - ownTricks : ownTricks;
}

/** The next seat clockwise that is still in the round. The seats' counts are the first in `tricksWon`. */
export function nextPlayerIn(rules: Rules, seat: Seat, tricksWon: ArrayLike<number>): Seat {
  let next = seatAfter(seat, rules.players);
  // The bound only matters for a damaged state, which must not hang.
  for (let tries = MAX_PLAYERS; tries > 0 && isOut(rules, tricksWon[next]); tries--) {
    next = seatAfter(next, rules.players);
  }
  return next;
}

/** `trickWorth` under the standard rules. */
export function tricksFor(winningRank: number): 1 | 2 {
  return trickWorth(STANDARD_RULEBOOK.tables[0], winningRank);
}

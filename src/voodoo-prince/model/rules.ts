/** The rules of the game, one function each. The reducer and the simulator both play by these. */
import { highestBit } from '../../core/bits.js';
import { seatAfter } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { ALL_COLORS, type CardId, type ColorId, type ColorSet, cardId, hasColor, NO_COLOR } from './cards.js';
import { MAX_PLAYERS } from './house-rules.js';
import type { Rules } from './rulebook.js';

/**
 * How the one left in scores in a game of two. `'shortfall'` is the publisher's rule: the tricks that they
 * lack to go out. `'own-tricks'` is the rule for more players, which gives both the same score.
 */
export type TwoPlayerScoring = 'shortfall' | 'own-tricks';

/** The colour that a player may play in place of the led one, or `NO_COLOR`. */
export function trumpInstead(rules: Rules, led: ColorId, trump: ColorId, trumpLies: boolean): ColorId {
  return rules.mayTrumpAfterTrump && trumpLies && trump !== led ? trump : NO_COLOR;
}

/** The colours that are open to a player who holds the led colour. `instead` is from `trumpInstead`. */
export function followingColors(led: ColorId, instead: ColorId): ColorSet {
  return instead === NO_COLOR ? 1 << led : (1 << led) | (1 << instead);
}

/** The colours that a player may play. One who leads, or lacks the led colour, may play any. */
export function allowedColors(led: ColorId, holdsLed: boolean, instead: ColorId): ColorSet {
  return holdsLed ? followingColors(led, instead) : ALL_COLORS;
}

/** What a play shows its player to lack: the led colour, if a player who held it could not have played so. */
export function voidShown(color: ColorId, led: ColorId, instead: ColorId): ColorSet {
  return hasColor(followingColors(led, instead), color) ? 0 : 1 << led;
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
  if (!rules.lastPlayerScores) return 0;
  return rules.players === 2 && scoring === 'shortfall' ? rules.tricksToGoOut - ownTricks : ownTricks;
}

/** A round ends when one player is left in, or the hands have run out. Ask after each trick. */
export function isRoundOver(playersIn: number, cardsInHand: number): boolean {
  return playersIn <= 1 || cardsInHand <= 0;
}

/** Ruling: only a seat that can win reaches the target. */
export function reachesTarget(rules: Rules, total: number, hasForfeited: boolean): boolean {
  return rules.targetScore !== null && total >= rules.targetScore && !hasForfeited;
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

/** The winner of a trick leads the next. If that trick took them out, the next seat that is still in does. */
export function nextLeader(rules: Rules, winner: Seat, tricksWon: ArrayLike<number>): Seat {
  return isOut(rules, tricksWon[winner]) ? nextPlayerIn(rules, winner, tricksWon) : winner;
}

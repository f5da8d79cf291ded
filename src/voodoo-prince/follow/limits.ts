/** What no round can exceed. These follow from the rules, and serve to check a round that was not seen in full. */
import { rankOf } from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import { pointsForGoingOut, pointsForLastPlayer, type TwoPlayerScoring, trickWorth } from '../model/rules.js';

/** How many cards of the pack make a trick count twice. */
export function countSplitCards(rules: Rules): number {
  return rules.pack.filter((card) => trickWorth(rules, rankOf(card)) === 2).length;
}

/** No round gives a seat more than this. `isLast` is for the seat that is known to have been left in. */
export function mostPointsOfSeat(rules: Rules, scoring: TwoPlayerScoring, isLast: boolean): number {
  const { players, handSize, tricksToGoOut: goal } = rules;
  const splits = Math.min(countSplitCards(rules), handSize);
  const inHands = handSize + splits;
  const leftIn = (tricks: number): number => pointsForLastPlayer(rules, tricks, scoring);
  const forStayingIn = Math.max(leftIn(0), leftIn(Math.min(goal - 1, inHands)));
  if (isLast) return forStayingIn;
  // At best, all but one of the others are out, each one past the goal by a split, and the last is one short of it.
  const allTricks = players * goal - 1 + Math.min(splits, players - 2);
  // The hands may also run out while this seat is still in.
  return Math.max(pointsForGoingOut(goal, Math.min(allTricks, inHands)), forStayingIn);
}

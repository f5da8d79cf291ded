/** The points that a seat who is still in can end the round with, judged by counting tricks alone. */
import type { Seat } from '../../../core/types.js';
import type { Rules } from '../../model/rulebook.js';
import { isOut, pointsForGoingOut, pointsForLastPlayer } from '../../model/rules.js';
import * as p from '../position.js';

/**
 * Whether the seat gets `goal` points whatever is played, or `null` if that depends on the play. `tricksLeft` is the
 * most that the tricks to come can count for together.
 */
export function settledByCounting(
  rules: Rules,
  at: p.Position,
  seat: Seat,
  goal: number,
  tricksLeft: number,
): boolean | null {
  const own = at[p.TRICKS_WON + seat];
  const nearlyOut = rules.tricksToGoOut - 1;
  const scoring = p.scoringOf(at);
  // The points of one who is left in rise or fall steadily with their tricks, so the two ends are enough.
  const leftInNow = pointsForLastPlayer(rules, own, scoring);
  const leftInLater = pointsForLastPlayer(rules, Math.min(nearlyOut, own + tricksLeft), scoring);
  const outNow = pointsForGoingOut(own, at[p.ALL_TRICKS]);
  if (Math.min(leftInNow, leftInLater, outNow) >= goal) return true;
  if (Math.max(leftInNow, leftInLater) >= goal) return null;

  // To go out, the seat needs its own tricks, and one rival must stay in. The others may go out with a split.
  let forRivals = (at[p.PLAYERS_IN] - 2) * (rules.splitBits === 0 ? 1 : 2);
  for (let rival = 0; rival < rules.players; rival++) {
    const tricks = at[p.TRICKS_WON + rival];
    if (rival !== seat && !isOut(rules, tricks)) forRivals += nearlyOut - tricks;
  }
  const spare = tricksLeft - (rules.tricksToGoOut - own);
  return spare >= 0 && outNow + Math.min(forRivals, spare) >= goal ? null : false;
}

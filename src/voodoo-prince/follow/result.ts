/** One round of a log that is given by its result alone. */
import { refuseData } from '../../core/errors.js';
import { append, times } from '../../core/lists.js';
import { refuseEntry } from '../../core/table-log.js';
import { checkSeat } from '../../core/turns.js';
import { rankOf } from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import { pointsForGoingOut, pointsForLastPlayer, type TwoPlayerScoring, trickWorth } from '../model/rules.js';
import type { State } from '../model/types.js';
import { blankPoints, dealHands, newRound } from '../play/deal.js';
import { isTargetReached } from '../play/reducer.js';
import { makeState } from '../play/state.js';
import { tooManyPoints } from './faults.js';
import type { RoundResult } from './log.js';

/** How many cards of the pack make a trick count twice. */
export function countSplitCards(rules: Rules): number {
  return rules.pack.filter((card) => trickWorth(rules, rankOf(card)) === 2).length;
}

/** No round gives a seat more than this. */
function mostPoints(rules: Rules, scoring: TwoPlayerScoring, isLast: boolean): number {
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

/**
 * Each seat's points are checked on their own, and not against the others'. A table that has spoilt a round may agree
 * on points that no play gives together, such as none for the player who did not follow.
 */
function checkResult(rules: Rules, scoring: TwoPlayerScoring, result: RoundResult, path: string): void {
  const { players } = rules;
  const { points, lastPlayer } = result;
  if (points.length !== players) {
    const message = `${points.length} numbers for ${players} players`;
    refuseData('invalid-record', `${path}.points`, 'inconsistent', message, `length ${players}`);
  }
  checkSeat('invalid-record', `${path}.lastPlayer`, lastPlayer, players);
  points.forEach((scored, seat) => {
    const isLast = seat === lastPlayer;
    const most = mostPoints(rules, scoring, isLast);
    if (scored > most) refuseEntry(`${path}.points[${seat}]`, tooManyPoints(seat, scored, most, isLast));
  });
}

/** The state after the round that `start` begins. Its actions are not known, so it counts as one in `ply`. */
export function followResult(rules: Rules, start: State, result: RoundResult): State {
  const { players } = rules;
  const { config, ply, round } = start;
  checkResult(rules, config.twoPlayerScoring, result, `seen[${round.number - 1}]`);
  // Adding 0 turns -0, which JSON lacks, into 0.
  const sheet = [...start.sheet.slice(0, -1), result.points.map((scored) => scored + 0)];
  const lastPlayer = result.lastPlayer + 0;
  if (round.number >= config.rounds || isTargetReached(rules, sheet, start.forfeited)) {
    const unseen = newRound(players, round.number, round.startPlayer, null, null);
    const noHands = times(players, () => []);
    return makeState(rules, start, ply + 1, null, noHands, [], unseen, sheet);
  }
  const next = newRound(players, round.number + 1, lastPlayer, null, null);
  const hands = dealHands(rules, config, next.number);
  return makeState(rules, start, ply + 1, lastPlayer, hands, [], next, append(sheet, blankPoints(players)));
}

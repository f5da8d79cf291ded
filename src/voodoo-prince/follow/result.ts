/** One round of a log that is given by its result alone. */
import { refuseData } from '../../core/errors.js';
import { append, times } from '../../core/lists.js';
import { refuseEntry } from '../../core/table-log.js';
import { checkSeat } from '../../core/turns.js';
import type { Rules } from '../model/rulebook.js';
import type { TwoPlayerScoring } from '../model/rules.js';
import type { State } from '../model/types.js';
import { blankPoints, dealHands, newRound } from '../play/deal.js';
import { isLastRound } from '../play/reducer.js';
import { makeState } from '../play/state.js';
import { tooManyPoints } from './faults.js';
import { mostPointsOfSeat } from './limits.js';
import type { RoundResult } from './log.js';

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
    const most = mostPointsOfSeat(rules, scoring, isLast);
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
  if (isLastRound(rules, start, sheet)) {
    const unseen = newRound(players, round.number, round.startPlayer, null, null);
    const noHands = times(players, () => []);
    return makeState(rules, start, ply + 1, null, noHands, [], unseen, sheet);
  }
  const next = newRound(players, round.number + 1, lastPlayer, null, null);
  const hands = dealHands(rules, config, next.number);
  return makeState(rules, start, ply + 1, lastPlayer, hands, [], next, append(sheet, blankPoints(players)));
}

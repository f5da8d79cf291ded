/** Tests the best few moves against the replies that they allow, to the end of the round or of the game. */
import { allBest, sum, times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import { cardOf, headOf, TAKE_CARD } from '../../../rule-making-poker/simulator/moves.js';
import { makeMove } from '../../../rule-making-poker/simulator/play.js';
import { copyPosition, type Snapshot, snapshotOf } from '../../../rule-making-poker/simulator/position.js';
import { redeal } from '../../../rule-making-poker/simulator/redeal.js';
import { directionOf } from '../../../rule-making-poker/simulator/standings.js';
import { greedyMove } from './greedy.js';
import type { Scene } from './prospects.js';
import { type Rated, rateMoves, type TurnSearch, turnIsOver } from './turn-search.js';

/** How many moves are tested on one deal, and how many on several. */
const CANDIDATES = 7;
const ENDGAME_CANDIDATES = 4;

/** With at most this many turns after the present round, the game is played out, on this many deals. */
const ENDGAME_TURNS = 6;
const ENDGAME_DEALS = 6;

/** The replies are guesses, so only this share of what they show is believed. */
const TRUST = 0.7;

export interface LookAhead extends TurnSearch {
  readonly scene: Scene;
  readonly forfeited: readonly Seat[];
}

/** How much the replies to a move change its value, on the deal that the position has. */
function effectOfReplies(search: LookAhead, move: number, toTheEnd: boolean): number {
  const { at, scene, seat, judge, forfeited } = search;
  const goesOn = (): boolean => at.phase !== 'over' && (toTheEnd || at.round === scene.outlook.round);
  makeMove(at, move);
  while (!turnIsOver(at)) {
    makeMove(
      at,
      at.player === seat ? rateMoves(search, 'quick')[0].move : greedyMove(scene, directionOf(at, forfeited)),
    );
  }
  if (!goesOn()) return 0;
  const before = judge.value(seat, 'quick');
  while (goesOn()) makeMove(at, greedyMove(scene, directionOf(at, forfeited)));
  return (at.phase === 'over' ? judge.valueOfGuess(seat) : judge.value(seat, 'quick')) - before;
}

/** The replies to a card hardly depend on its cell, so only its best cell is kept. */
function withOneCellEach(rated: readonly Rated[]): Rated[] {
  const subjects = rated.map(({ move }) => (headOf(move) === TAKE_CARD ? cardOf(move) : move));
  return rated.filter((_, index) => subjects.indexOf(subjects[index]) === index);
}

/** The best of some rated moves, which come best first. */
export function bestAfterReplies(search: LookAhead, rated: readonly Rated[]): number {
  const { at, scene, random } = search;
  const toTheEnd = scene.outlook.rounds * at.players <= ENDGAME_TURNS;
  const needsDeals = toTheEnd && scene.outlook.rounds > 0;
  const candidates = withOneCellEach(rated).slice(0, needsDeals ? ENDGAME_CANDIDATES : CANDIDATES);
  if (candidates.length === 1) return candidates[0].move;
  const deals = times(needsDeals ? ENDGAME_DEALS : 1, (): Snapshot => {
    redeal(at, random);
    return snapshotOf(at);
  });
  const tested = ({ move, value }: Rated): number => {
    const effects = deals.map((deal) => {
      copyPosition(deal, at);
      return effectOfReplies(search, move, toTheEnd);
    });
    return value + (TRUST * sum(effects)) / deals.length;
  };
  const [best] = allBest(candidates, tested);
  copyPosition(deals[0], at);
  return best.move;
}

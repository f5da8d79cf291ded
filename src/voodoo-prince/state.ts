import { type Formats, openState } from '../core/envelope.js';
import { allBest, range, sum } from '../core/lists.js';
import type { Outcome, Seat } from '../types/game.js';
import type { Rulebook } from './rulebook.js';
import type { Config, Phase, Round, State } from './types.js';

/** The formats of this game's states that this release reads. */
export const STATE_FORMATS: Formats = { oldest: 1, newest: 1 };

export function open(rulebook: Rulebook, state: State): State {
  return openState(rulebook, STATE_FORMATS, state);
}

/** Every state is built here, so that all have one shape, which is what keeps the reducer fast. */
export function makeState(
  config: Config,
  ply: number,
  player: Seat | null,
  hands: State['hands'],
  trick: State['trick'],
  round: Round,
  sheet: State['sheet'],
): State {
  return { game: 'voodoo-prince', format: 1, config, ply, player, hands, trick, round, sheet };
}

export function phaseOf(state: State): Phase {
  if (state.player === null) return 'over';
  return state.round.trump === null ? 'choose-trump' : 'play';
}

export function totals(sheet: State['sheet']): number[] {
  return sheet[0].map((_, seat) => sum(sheet.map((points) => points[seat] ?? 0)));
}

/** The highest total wins, and tied players share the win. */
export function winnersOf(scores: readonly number[]): Seat[] {
  return allBest(range(scores.length), (seat) => scores[seat]);
}

export function outcomeOf(state: State): Outcome | null {
  if (state.player !== null) return null;
  const scores = totals(state.sheet);
  return { scores, winners: winnersOf(scores) };
}

import { FORMAT, openState } from '../../core/envelope.js';
import { refuseValue } from '../../core/errors.js';
import { oneSeatIsLeft } from '../../core/forfeits.js';
import { allBest, range } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import type { Outcome, Seat } from '../../core/types.js';
import { type ColorId, NO_COLOR } from '../model/cards.js';
import type { Rulebook, Rules } from '../model/rulebook.js';
import type { Phase, Round, State } from '../model/types.js';

/** A state that this game object made shares its frozen rules, so its envelope needs no closer look. */
function isOwn(rulebook: Rulebook, state: State): boolean {
  return (
    state?.houseRules === rulebook.houseRules &&
    state.game === 'voodoo-prince' &&
    state.format === FORMAT &&
    typeof state.ply === 'number'
  );
}

export function open(rulebook: Rulebook, state: State): State {
  return isOwn(rulebook, state) ? state : openState(rulebook, state);
}

/** Every state is built here, so that all have one shape, which is what keeps the reducer fast. */
export function makeState(
  { houseRules }: Rules,
  { config, forfeited }: Pick<State, 'config' | 'forfeited'>,
  ply: number,
  player: Seat | null,
  hands: State['hands'],
  trick: State['trick'],
  round: Round,
  sheet: State['sheet'],
): State {
  return {
    game: 'voodoo-prince',
    format: FORMAT,
    houseRules,
    forfeited,
    config,
    ply,
    player,
    hands,
    trick,
    round,
    sheet,
  };
}

/** Who must decide, if the game is not over. */
export function playerOf({ config, forfeited, player }: State): Seat | null {
  return oneSeatIsLeft(config.players, forfeited) ? null : player;
}

/** For a list of a trusted state that is about to be copied by its `length`, which damage could make huge. */
export function checkList(path: string, list: unknown): void {
  if (!Array.isArray(list)) refuseValue('invalid-state', path, 'Array', list);
}

/** Only the rounds after the first begin with a choice of trump. */
export function awaitsTrump(round: Round): boolean {
  return round.trump === null && round.number > 1;
}

export function trumpOf(round: Round): ColorId {
  return round.trump ?? NO_COLOR;
}

/** The phase of a round that is being played. */
export function phaseIn(round: Round): Phase {
  return awaitsTrump(round) ? 'choose-trump' : 'play';
}

export function phaseOf(state: State): Phase {
  return playerOf(state) === null ? 'over' : phaseIn(state.round);
}

export function totals(sheet: State['sheet']): number[] {
  const scores = sheet[0].map(() => 0);
  for (const points of sheet) {
    for (let seat = 0; seat < scores.length; seat++) scores[seat] += points[seat] ?? 0;
  }
  return scores;
}

/** The highest total wins, and tied players share the win. A seat that has forfeited cannot win. */
export function winnersOf(scores: readonly number[], forfeited: readonly Seat[]): Seat[] {
  const contenders = range(scores.length).filter((seat) => !forfeited.includes(seat));
  return allBest(contenders, (seat) => scores[seat]);
}

/** The outcome if the game ends with this score sheet. */
export function judge(sheet: State['sheet'], forfeited: readonly Seat[]): Outcome {
  const scores = totals(sheet);
  return { scores, winners: winnersOf(scores, forfeited) };
}

/** `playerOf`, for a caller who must not be given a seat that does not exist. */
export function currentPlayer(rules: Rules, state: State): Seat | null {
  const player = playerOf(state);
  return player === null ? null : checkSeat('invalid-state', 'player', player, rules.players);
}

export function outcomeOf(rules: Rules, state: State): Outcome | null {
  return currentPlayer(rules, state) === null ? judge(state.sheet, state.forfeited) : null;
}

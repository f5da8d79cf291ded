import { checkArray } from '../core/arguments.js';
import { type Formats, openState, withoutDraft } from '../core/envelope.js';
import { refuseData, refuseValue } from '../core/errors.js';
import { allBest, range } from '../core/lists.js';
import { checkSeat } from '../core/turns.js';
import type { Outcome, Seat } from '../types/game.js';
import { type ColorId, NO_COLOR } from './cards.js';
import type { Rulebook, Rules } from './rulebook.js';
import type { AnyState, Config, Phase, Round } from './types.js';

/** The formats of this game's states that this release reads. Format 2 adds `houseRules`. */
export const STATE_FORMATS: Formats = { oldest: 1, newest: 2 };

/** Nearly every state is a standard one, whose envelope is known at a glance. */
function isStandard(state: AnyState & { readonly forfeited?: unknown }): boolean {
  return (
    state?.game === 'voodoo-prince' &&
    state.format === 1 &&
    state.houseRules === undefined &&
    state.forfeited === undefined &&
    typeof state.ply === 'number'
  );
}

export function open(rulebook: Rulebook, state: AnyState): AnyState {
  if (rulebook.storedHouseRules === undefined && isStandard(state)) return withoutDraft(state);
  return openState(rulebook, STATE_FORMATS, state);
}

/** Every state is built here, so that all of a game have one shape, which is what keeps the reducer fast. */
export function makeState(
  { storedHouseRules: houseRules }: Rules,
  config: Config,
  ply: number,
  player: Seat | null,
  hands: AnyState['hands'],
  trick: AnyState['trick'],
  round: Round,
  sheet: AnyState['sheet'],
): AnyState {
  const game = 'voodoo-prince';
  if (houseRules === undefined) return { game, format: 1, config, ply, player, hands, trick, round, sheet };
  return { game, format: 2, houseRules, config, ply, player, hands, trick, round, sheet };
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

export function phaseOf(state: AnyState): Phase {
  if (state.player === null) return 'over';
  return awaitsTrump(state.round) ? 'choose-trump' : 'play';
}

export function totals(sheet: AnyState['sheet']): number[] {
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
export function judge(sheet: AnyState['sheet'], forfeited: readonly Seat[] = []): Outcome {
  const scores = totals(sheet);
  return { scores, winners: winnersOf(scores, forfeited) };
}

export function playerOf(rules: Rules, { player }: AnyState): Seat | null {
  return player === null ? null : checkSeat('invalid-state', 'player', player, rules.players);
}

export function outcomeOf(rules: Rules, state: AnyState): Outcome | null {
  return playerOf(rules, state) === null ? judge(state.sheet) : null;
}

/** Refuses anything but a list of seats that leaves someone to win. */
export function checkForfeited({ players }: Rules, forfeited: readonly Seat[]): Seat[] {
  checkArray('forfeited', forfeited);
  const seats = Array.from(forfeited, (seat, i) =>
    checkSeat('invalid-argument', `forfeited[${i}]`, seat, players),
  );
  if (new Set(seats).size === players)
    refuseData('invalid-argument', 'forfeited', 'too-large', 'no seat is left to win');
  return seats;
}

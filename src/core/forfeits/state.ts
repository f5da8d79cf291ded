/** Until the first forfeit a state is the inner game's own. From then on it wraps that one. */
import * as v from 'valibot';
import type { BaseState, Outcome, Seat } from '../../types/game.js';
import { checkEnvelope, type Formats, withoutDraft } from '../envelope.js';
import type { Game, GameHooks } from '../game.js';
import { isRecord, sameJson } from '../json.js';
import { exact, insist, list, parse } from '../schema.js';
import { checkSeat } from '../turns.js';
import { reading } from '../verdict.js';
import type { ForfeitState } from './types.js';

/** A game that can name its winner without some of the seats. */
export interface JudgedGame extends Game {
  readonly hooks: GameHooks & Required<Pick<GameHooks, 'judge'>>;
}

/** It starts at 2, so that a release without forfeits refuses such a state as too new. */
const FORMATS: Formats = { oldest: 2, newest: 2 };

const MAX_SEATS = 100;

export function hasForfeits(state: unknown): state is ForfeitState {
  return isRecord(state) && state.forfeited !== undefined;
}

function checkOwnEnvelope(game: Game, state: ForfeitState): void {
  // The inner state has the deck and the house rules, and the inner game checks them.
  checkEnvelope('invalid-state', { id: game.id }, FORMATS, { game: state.game, format: state.format });
}

/** The parts of a trusted state of either shape. */
export function partsOf(game: Game, state: BaseState): Omit<ForfeitState, 'game' | 'format'> {
  if (!hasForfeits(state)) return { inner: state, forfeited: [], outcome: null };
  checkOwnEnvelope(game, state);
  insist(Array.isArray(state.forfeited), 'forfeited', 'it must be a list of seats');
  return withoutDraft(state);
}

export function wrap(inner: BaseState, forfeited: readonly Seat[], outcome: Outcome | null): ForfeitState {
  return { game: inner.game, format: 2, forfeited, inner, outcome };
}

/** The game ends at once when a single seat has not forfeited. */
export function oneSeatIsLeft(players: number, forfeited: readonly Seat[]): boolean {
  return forfeited.length === players - 1;
}

export function load(game: JudgedGame, saved: unknown): BaseState {
  if (!hasForfeits(saved)) return game.load(saved);
  checkOwnEnvelope(game, saved);
  const schema = exact({
    game: v.string(),
    format: v.number(),
    forfeited: list(v.number(), 1, MAX_SEATS),
    // The inner game checks these two.
    inner: v.unknown(),
    outcome: v.unknown(),
  });
  const stored = parse('invalid-state', schema, saved);
  const inner = game.load(stored.inner);
  const { players, currentPlayer } = game.view(inner, null);
  const forfeited = stored.forfeited.map((seat, i) =>
    checkSeat('invalid-state', `forfeited[${i}]`, seat, players),
  );
  const isAscending = forfeited.every((seat, i) => i === 0 || forfeited[i - 1] < seat);
  insist(isAscending, 'forfeited', 'the seats must be ascending, each of them once');
  insist(forfeited.length < players, 'forfeited', 'one seat at least must be left');
  const wasStopped = oneSeatIsLeft(players, forfeited);
  insist(!wasStopped || currentPlayer !== null, 'forfeited', 'the game was over before the last forfeit');
  const isOver = wasStopped || currentPlayer === null;
  const outcome = isOver ? reading('state', () => game.hooks.judge(inner, forfeited, stored.outcome)) : null;
  insist(sameJson(outcome, stored.outcome), 'outcome', 'it does not agree with the table');
  return wrap(inner, forfeited, outcome);
}

/** One action as a real table makes it: nobody says "pass", and nobody waits to be asked before they seize. */
import type { Fault } from '../../core/faults/fault.js';
import { gameFor } from '../../core/forfeits.js';
import type { Game } from '../../core/game.js';
import type { Forfeit } from '../../core/types.js';
import { stepResult } from '../../core/verdict.js';
import type { Rulebook } from '../deck/rulebook.js';
import { currentPlayer } from '../model/state.js';
import type { Action, Event, Phase, State, Types } from '../model/types.js';
import { advance } from '../play/reducer.js';

/** The offers that a player turns down by doing nothing. */
const SILENT_PHASES: readonly Phase[] = ['interrupt', 'use-now', 'place'];

/** The faults that say only that the game is waiting for something else. */
const WAITING: readonly Fault['code'][] = ['not-your-turn', 'wrong-phase', 'game-over'];

/** An action that was tried, after the passes that it implies. */
export interface Attempt {
  /** The state after the action. If it was refused, the state in which it was tried. */
  readonly state: State;
  /** What happened up to that state. */
  readonly events: readonly Event[];
  readonly fault: Fault | null;
}

/** The action tried at once, and then after each silent pass, until it is accepted or no pass is left. */
function attempts(game: Game<Types>, start: State, action: Action | Forfeit): Attempt[] {
  const tried: Attempt[] = [];
  let state = start;
  let events: readonly Event[] = [];
  for (;;) {
    const result = gameFor(game, action).step(state, action);
    if (result.ok) return [{ state: result.state, events: [...events, ...result.events], fault: null }];
    tried.push({ state, events, fault: result.error });
    const player = currentPlayer(state);
    if (player === null || !SILENT_PHASES.includes(state.pending.phase)) return tried;
    const passed = game.step(state, { type: 'pass', player });
    if (!passed.ok) return tried;
    state = passed.state;
    events = [...events, ...passed.events];
  }
}

/** A seizure that comes after its holder was asked. */
function seizeLate(book: Rulebook, state: State, action: unknown): Attempt | null {
  const anyTime: Rulebook = { ...book, houseRules: { ...book.houseRules, seizing: 'any-time' } };
  const result = stepResult((log: Event[]) => advance(anyTime, state, action, log));
  return result.ok ? { state: result.state, events: result.events, fault: null } : null;
}

/** Whether the action might be legal with other cards or rules turned up. */
export function dependsOnOpenRows(fault: Fault): boolean {
  return 'reason' in fault && ['card-not-open', 'rule-not-open', 'not-offered'].includes(fault.reason);
}

/** Of several refusals, the one that helps most: what is wrong with the action itself, or else whose turn it is. */
function mostTelling(tried: readonly Attempt[]): Attempt {
  const latestFirst = [...tried].reverse();
  return (
    latestFirst.find(({ fault }) => fault && dependsOnOpenRows(fault)) ??
    tried.find(({ fault }) => fault && !WAITING.includes(fault.code)) ??
    latestFirst.find(({ fault }) => fault?.code !== 'game-over') ??
    tried[0]
  );
}

/** Makes an action, after the fewest passes that make it legal. */
export function act(book: Rulebook, game: Game<Types>, state: State, action: Action | Forfeit): Attempt {
  const tried = attempts(game, state, action);
  return tried[0].fault === null ? tried[0] : (seizeLate(book, state, action) ?? mostTelling(tried));
}

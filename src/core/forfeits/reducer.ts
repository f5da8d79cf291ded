import type { Fault } from '../../types/fault.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Outcome, Seat } from '../../types/game.js';
import { withoutDraft } from '../envelope.js';
import { refuse } from '../errors.js';
import type { Game } from '../game.js';
import { copyJson, isRecord } from '../json.js';
import { sorted } from '../lists.js';
import { checkSeat, integerField, refuseAfterEnd } from '../turns.js';
import { verdict } from '../verdict.js';
import { type JudgedGame, oneSeatIsLeft, partsOf, wrap } from './state.js';
import type { Forfeit, ForfeitEvent } from './types.js';

interface Ending extends BaseEvent {
  readonly outcome: Outcome;
}

/** Where events go. `reduce` passes `null`, and then none is built. */
type Log = (BaseEvent | ForfeitEvent | Ending)[] | null;

/** The action if it is a forfeit, and otherwise `null`. */
export function readForfeit(action: unknown): Forfeit | null {
  if (!isRecord(action) || action.type !== 'forfeit') return null;
  return { type: 'forfeit', player: integerField('player', action.player) };
}

function verifyForfeit({ player }: Forfeit, view: BaseView, forfeited: readonly Seat[]): void {
  if (view.currentPlayer === null || oneSeatIsLeft(view.players, forfeited)) refuseAfterEnd();
  checkSeat('malformed-action', 'player', player, view.players);
  if (forfeited.includes(player)) {
    refuse({ code: 'already-forfeited', player, message: `Seat ${player} has already forfeited.` });
  }
}

function forfeit(game: JudgedGame, state: BaseState, action: Forfeit, log: Log): BaseState {
  const { inner, forfeited: before } = partsOf(game, state);
  const view = game.view(inner, null);
  verifyForfeit(action, view, before);
  const forfeited = sorted([...before, action.player], (a, b) => a - b);
  log?.push({ type: 'forfeited', player: action.player });
  const outcome = oneSeatIsLeft(view.players, forfeited) ? game.hooks.judge(inner, forfeited) : null;
  if (outcome) log?.push({ type: 'game-ended', outcome: copyJson(outcome) });
  return wrap(withoutDraft(inner), forfeited, outcome);
}

function playInner(game: Game, inner: BaseState, action: unknown, log: Log): BaseState {
  if (log === null) return game.reduce(inner, action as BaseAction); // `reduce` checks it
  const result = game.step(inner, action);
  if (!result.ok) refuse(result.error);
  log.push(...result.events);
  return result.state;
}

export function advance(game: JudgedGame, state: BaseState, action: unknown, log: Log): BaseState {
  const asForfeit = readForfeit(action);
  if (asForfeit) return forfeit(game, state, asForfeit, log);
  const { inner, forfeited, outcome: earlier } = partsOf(game, state);
  if (earlier) {
    // A malformed action is reported first, as the games themselves do.
    game.readAction?.(action);
    refuseAfterEnd();
  }
  const next = playInner(game, inner, action, log);
  if (forfeited.length === 0) return next;
  if (game.currentPlayer(next) !== null) return wrap(next, forfeited, null);
  const outcome = game.hooks.judge(next, forfeited);
  log?.forEach((event, index) => {
    if (event.type === 'game-ended') log[index] = { ...event, outcome: copyJson(outcome) };
  });
  return wrap(next, forfeited, outcome);
}

export function checkAction(
  game: Game,
  view: BaseView & { readonly forfeited?: readonly Seat[] },
  action: unknown,
): Fault | null {
  const fault = game.checkAction(view, action);
  // To the inner game a forfeit is only malformed. Any other fault is about the view, and stands.
  if (fault?.code !== 'malformed-action') return fault;
  return verdict('view', () =>
    verifyForfeit(readForfeit(action) ?? refuse(fault), view, view.forfeited ?? []),
  );
}

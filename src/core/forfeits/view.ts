import type { BaseState, BaseView, Seat } from '../../types/game.js';
import { checkRandom, checkView } from '../arguments.js';
import type { Game } from '../game.js';
import { copyJson } from '../json.js';
import type { Random } from '../random.js';
import { type JudgedGame, partsOf, wrap } from './state.js';

interface View extends BaseView {
  /** A view of the inner game lacks it. */
  readonly forfeited?: readonly Seat[];
  readonly stoppedAt?: object;
}

/** Marks a view as over in the middle of play. What that overwrites is kept, since `sample` needs it. */
function stop(game: JudgedGame, view: View): View {
  const ended = { ...copyJson(game.hooks.viewWhenOver ?? {}), currentPlayer: null };
  const stoppedAt = Object.fromEntries(Object.entries(view).filter(([key]) => key in ended));
  return { ...view, ...ended, legalActions: [], stoppedAt };
}

export function viewOf(game: JudgedGame, state: BaseState, seat: Seat | null): View {
  const { inner, forfeited, outcome } = partsOf(game, state);
  const view = { ...game.view(inner, seat), forfeited: [...forfeited] };
  if (forfeited.length === 0) return view;
  view.ply += forfeited.length;
  view.outcome = copyJson(outcome);
  return outcome && view.currentPlayer !== null ? stop(game, view) : view;
}

export function sample(game: Game, view: View, random: Random): BaseState {
  checkView(view);
  checkRandom(random);
  const { forfeited = [], stoppedAt, outcome } = view;
  if (forfeited.length === 0) return game.sample(view, random);
  // The inner game may have another winner, which it works out for itself.
  const innerView = { ...view, ...stoppedAt, ply: view.ply - forfeited.length, outcome: null };
  return wrap(game.sample(innerView, random), [...forfeited], copyJson(outcome));
}

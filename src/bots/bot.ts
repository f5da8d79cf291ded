import { refuseData } from '../core/errors.js';
import type { Random } from '../core/random.js';
import type { BaseAction, BaseView, GameTypes } from '../types/game.js';

/** Picks an action. It sees only its own view, so it cannot cheat. */
export type Bot<T extends GameTypes = GameTypes> = (view: T['view'], random: Random) => T['action'];

/** A bot that may take its time, such as a call to a model. */
export type AsyncBot<T extends GameTypes = GameTypes> = (
  view: T['view'],
  random: Random,
) => T['action'] | PromiseLike<T['action']>;

/** A view's legal actions. A bot has no answer to a view whose seat is not to decide. */
export function choicesOf<Action extends BaseAction>({ legalActions }: BaseView<Action>): readonly Action[] {
  if (legalActions.length > 0) return legalActions;
  refuseData('invalid-argument', 'view', 'inconsistent', 'the seat of this view is not to decide');
}

/** Picks uniformly among the legal actions, in any game. */
export function randomBot<Action extends BaseAction>(view: BaseView<Action>, random: Random): Action {
  const actions = choicesOf(view);
  return actions[random.int(actions.length)];
}

import { checkRandom, checkView } from '../core/arguments.js';
import { refuseData } from '../core/errors.js';
import type { Random } from '../core/random.js';
import type { BaseAction, BaseView, GameTypes } from '../core/types.js';

/**
 * Picks an action from its own view, which holds no secret. That alone does not stop a bot that is written to cheat:
 * it runs in your process, and can remember a deal that `seating: 'shuffled'` plays again.
 */
export type Bot<T extends GameTypes = GameTypes> = (view: T['view'], random: Random) => T['action'];

/** A bot that may take its time, such as a call to a model. */
export type AsyncBot<T extends GameTypes = GameTypes> = (
  view: T['view'],
  random: Random,
) => T['action'] | PromiseLike<T['action']>;

/** Gives a bot the name that tournaments know it by. It must tell the bot's settings, and it survives a minifier. */
export function named<B extends object>(name: string, bot: B): B {
  return Object.defineProperty(bot, 'name', { value: name });
}

/** A view's legal actions. A bot has no answer to a view whose seat is not to decide. */
export function choicesOf<Action extends BaseAction>(view: BaseView<Action>): readonly Action[] {
  checkView(view);
  if (view.legalActions.length > 0) return view.legalActions;
  refuseData('invalid-argument', 'view', 'inconsistent', 'the seat of this view is not to decide');
}

/** Picks uniformly among the legal actions, in any game. */
export const randomBot: <View extends BaseView>(view: View, random: Random) => View['legalActions'][number] =
  /* @__PURE__ */ named('randomBot', (view, random) => {
    const actions = choicesOf(view);
    // This bot has no use for `float`, so a generator may lack it.
    if (typeof random?.int !== 'function') checkRandom(random);
    return actions[random.int(actions.length)];
  });

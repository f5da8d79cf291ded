import { checkGame, checkView, refuseMissingHook } from './arguments.js';
import { refuse } from './errors.js';
import type { Game } from './game.js';
import { createRandom } from './random.js';
import type { Forfeit, GameTypes } from './types.js';

/** What a server will send to a seat after an action. */
export interface Prediction<T extends GameTypes = GameTypes> {
  /** The seat's view after the action. */
  readonly view: T['view'];
  /** What the action did. */
  readonly events: readonly T['event'][];
}

/**
 * The result of this seat's own action, from its view alone, so that a client can show it at once. It is `null` if
 * the result depends on something hidden: a deal, a card or rule that is turned up, or a draw. Throws the fault of
 * an illegal action.
 *
 * @example
 * ```ts
 * import { predict, voodooPrince as game } from 'tablerules';
 *
 * const view = game.view(game.setup({ players: 3, seed: 1 }), 0);
 * console.log(predict(game, view, view.legalActions[0])?.view.hand.length); // 12
 * ```
 */
export function predict<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  action: T['action'] | Forfeit,
): Prediction<T> | null {
  checkGame(game);
  if (!game.hooks?.turnsUpSecret) refuseMissingHook('turnsUpSecret');
  checkView(view);
  const fault = game.checkAction(view, action);
  if (fault) refuse(fault);
  // Any state that fits the view will do, since a result that shows one of its invented cards is not returned.
  const state = game.sample(view, createRandom(0));
  const result = game.step(state, action);
  if (!result.ok) refuse(result.error);
  if (game.hooks.turnsUpSecret(state, result.events, action.player)) return null;
  return { view: game.view(result.state, view.seat), events: result.events };
}

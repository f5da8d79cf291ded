import { refuseValue } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { GameTypes } from '../../types/game.js';
import type { Deck } from '../deck/types.js';
import { rulebookOf } from '../rulebook.js';
import type { Simulator } from './simulator.js';

/**
 * Makes a simulator at a state's position, for any deck and house rules, and for a game from `withForfeits`. It sees
 * the order of both decks, so a fair bot starts from `sample`, or calls `redeal` before it looks ahead.
 *
 * @example
 * ```ts
 * import { createRandom } from 'tablerules';
 * import { createSimulator, ruleMakingPoker as game } from 'tablerules/rule-making-poker';
 *
 * const simulator = createSimulator(game, game.setup({ players: 4, seed: 1 }));
 * const random = createRandom(1);
 * simulator.redeal(0, random);
 * simulator.playout(random);
 * console.log(simulator.score(0));
 * simulator.reset();
 * ```
 */
export function createSimulator<T extends GameTypes>(
  game: Game<T> & { readonly deck: Deck },
  state: T['state'],
): Simulator {
  rulebookOf(game);
  // The game is poker, so this is the function `simulate`. A wrapped game passes on who has forfeited.
  const simulator = game.hooks?.simulate?.(state, []) as Simulator | undefined;
  return simulator ?? refuseValue('invalid-argument', 'game', 'createRuleMakingPoker(deck)', game);
}

import type { Game } from '../../core/game.js';
import { reading } from '../../core/verdict.js';
import { rulebookOf } from '../deck/rulebook.js';
import type { State, Types } from '../model/types.js';
import { open } from '../play/open.js';
import type { Simulator } from './simulator.js';
import { simulate } from './simulator.js';

/**
 * Makes a simulator at a state's position, for any deck and house rules. It sees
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
export function createSimulator(game: Game<Types>, state: State): Simulator {
  const book = rulebookOf(game);
  return reading('state', () => simulate(book, open(book, state)));
}

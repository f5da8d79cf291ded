import { checkGame, checkRandom } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import type { Random } from '../../core/random.js';
import type { BaseAction, GameTypes } from '../../core/types.js';
import { type Bot, choicesOf } from '../bot.js';
import { MAX_ITERATIONS, readOptions, type SearchOptions } from './options.js';
import { reducerWorld } from './reducer-world.js';
import { searchJudge, simulatorWorld } from './simulator-world.js';
import { createSearch, type Finding } from './tree.js';
import type { World } from './world.js';

/** What search thinks of one legal action. */
export interface ActionAnalysis<Action extends BaseAction = BaseAction> {
  /** The action. */
  readonly action: Action;
  /** How many iterations began with it. Search spends most on the actions that do best. */
  readonly visits: number;
  /** Its mean reward, or 0 if it has no visits. By default that lies from 0 to 1, close to the chance to win. */
  readonly value: number;
}

/** The fastest way that a game offers to play on from a view with these options. */
function worldFor<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  options: SearchOptions<T['view']>,
): World<T['action']> {
  const { rollout, reward } = options;
  const { players } = view;
  const viewer = view.legalActions[0].player;
  const simulate = game.hooks?.simulate;
  if (simulate) {
    const simulator = simulate(game.sample(view, random));
    if (!rollout) return simulatorWorld(simulator, searchJudge(simulator, players, reward), viewer, random);
    // A rollout bot looks as far ahead as random moves would.
    simulator.playout(random);
    if (simulator.winners() === null) return reducerWorld(game, view, random, options, simulate);
  }
  return reducerWorld(game, view, random, options);
}

function search<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  options: SearchOptions<T['view']>,
): { readonly world: World<T['action']>; readonly findings: readonly Finding[] } {
  const { iterations = MAX_ITERATIONS, timeMs } = options;
  const deadline = timeMs === undefined ? null : Date.now() + timeMs;
  const world = worldFor(game, view, random, options);
  const { iterate, findings } = createSearch(world, view.players, random);
  for (let done = 0; done < iterations; done++) {
    iterate();
    if (deadline !== null && Date.now() >= deadline) break;
  }
  return { world, findings: findings() };
}

/**
 * Searches as `ismctsBot` does, and gives every legal action with what was found, best first: by visits, and then by
 * value. It serves hints, and reviews of a game.
 *
 * @example
 * ```ts
 * import { createRandom, voodooPrince as game } from 'tablerules';
 * import { analyze } from 'tablerules/bots';
 *
 * const view = game.view(game.setup({ players: 4, seed: 1 }), 0);
 * const [best, ...others] = analyze(game, view, createRandom(1), { iterations: 1000 });
 * console.log(best.action, best.value);
 * console.log(others.length); // 12
 * ```
 */
export function analyze<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  options: SearchOptions<T['view']>,
): ActionAnalysis<T['action']>[] {
  checkGame(game);
  choicesOf(view);
  checkRandom(random);
  const { world, findings } = search(game, view, random, readOptions(options));
  return findings.map(({ move, visits, value }) => ({ action: world.action(move), visits, value }));
}

/**
 * Information-set Monte Carlo tree search with a single observer, for any game. Each iteration deals the hidden cards
 * afresh. By default it plays to win, and for points only where that makes no difference. It looks as far ahead as the
 * game's simulator goes, and without one it plays whole games through `reduce`.
 *
 * @example
 * ```ts
 * import { createRandom, voodooPrince as game } from 'tablerules';
 * import { ismctsBot } from 'tablerules/bots';
 *
 * const bot = ismctsBot(game, { iterations: 1000 });
 * console.log(bot(game.view(game.setup({ players: 4, seed: 1 }), 0), createRandom(1)));
 * ```
 */
export function ismctsBot<T extends GameTypes>(game: Game<T>, options: SearchOptions<T['view']>): Bot<T> {
  checkGame(game);
  const checked = readOptions(options);
  return (view, random) => {
    const choices = choicesOf(view);
    // The only move needs no generator, and a caller may rely on that.
    if (choices.length === 1) return choices[0];
    checkRandom(random);
    const { world, findings } = search(game, view, random, checked);
    return world.action(findings[0].move);
  };
}

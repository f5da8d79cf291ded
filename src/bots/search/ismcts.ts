import { checkGame, checkRandom } from '../../core/arguments.js';
import { refuseData } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Random } from '../../core/random.js';
import type { GameTypes } from '../../core/types.js';
import { type Bot, choicesOf, named } from '../bot.js';
import { MAX_ITERATIONS, startBudget } from './effort.js';
import { readOptions, type SearchOptions } from './options.js';
import { reducerWorld } from './reducer-world.js';
import { searchJudge, simulatorWorld } from './simulator-world.js';
import { createSearch, type Finding } from './tree.js';
import type { World } from './world.js';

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

/** What `analyze` runs if it is given no limit. */
const USUAL_ITERATIONS = 1000;

/** About how many iterations a fast machine runs in a millisecond. `reduce` and long lists of actions slow it. */
function iterationsPerMs<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  { rollout }: SearchOptions<T['view']>,
): number {
  const usual = game.hooks?.simulate && !rollout ? 100 : 1;
  return usual / Math.max(view.legalActions.length / 100, 1);
}

/** Every legal move, best first: by visits, and then by value. `watch` sees the end of each iteration. */
export function search<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  options: SearchOptions<T['view']>,
  watch?: (firstMove: number, scores: ArrayLike<number>) => void,
): { readonly world: World<T['action']>; readonly findings: readonly Finding[] } {
  const goesOn = startBudget(options, {
    usual: USUAL_ITERATIONS,
    perMs: iterationsPerMs(game, view, options),
  });
  const world = worldFor(game, view, random, options);
  const { iterate, findings } = createSearch(world, view.players, random);
  let done = 0;
  do {
    const move = iterate();
    watch?.(move, world.scores());
  } while (goesOn(++done));
  return { world, findings: findings() };
}

/** The name of a bot with these options, or none if it plays by a function that has none of its own. */
function nameOf({ iterations, timeMs, rollout, reward }: SearchOptions<never>): string {
  const settings = Object.entries({ iterations, timeMs, rollout: rollout?.name, reward: reward?.name });
  // A function that is written inside the options is named after its key.
  if (settings.some(([key, value]) => value === '' || value === key)) return '';
  const given = settings.filter(([, value]) => value !== undefined);
  return `ismctsBot(${given.map(([key, value]) => `${key}: ${value}`).join(', ')})`;
}

/**
 * Information-set Monte Carlo tree search with a single observer, for any game. Each iteration deals the hidden cards
 * afresh. By default it plays to win, and for points only where that makes no difference. It looks as far ahead as the
 * game's simulator goes, and without one it plays whole games through `reduce`. It needs `iterations`, `timeMs` or
 * both.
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
  if (checked.iterations === undefined && checked.timeMs === undefined) {
    const message = 'search needs `iterations`, `timeMs` or both';
    refuseData('invalid-argument', 'iterations', 'missing', message, `1..${MAX_ITERATIONS}`);
  }
  return named<Bot<T>>(nameOf(checked), (view, random) => {
    const choices = choicesOf(view);
    // The only move needs no generator, and a caller may rely on that.
    if (choices.length === 1) return choices[0];
    checkRandom(random);
    const { world, findings } = search(game, view, random, checked);
    return world.action(findings[0].move);
  });
}

import { checkRandom } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import type { Random } from '../../core/random.js';
import type { BaseAction, GameTypes } from '../../core/types.js';
import { choicesOf } from '../bot.js';
import { search } from '../search/ismcts.js';
import { readOptions, type SearchOptions } from '../search/options.js';
import { marginOf } from '../search/reward.js';
import { findCoach } from './coaches.js';

/** What `analyze` thinks of one legal action. */
export interface ActionAnalysis<Action extends BaseAction = BaseAction> {
  /** The action. */
  readonly action: Action;
  /** How many iterations went to it. Few mean that its other numbers are rough. */
  readonly visits: number;
  /** The chance to win the game after it, from 0 to 1. In tree search: its mean reward, or 0 without visits. */
  readonly value: number;
  /** The lead in points over the best rival that is expected: in Voodoo Prince, at the end of this round. */
  readonly margin: number;
}

function analyzeByTree<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  options: SearchOptions<T['view']>,
): ActionAnalysis<T['action']>[] {
  const seat = view.legalActions[0].player;
  const margins = new Map<number, number>();
  const { world, findings } = search(game, view, random, options, (move, scores) => {
    margins.set(move, (margins.get(move) ?? 0) + marginOf(scores, seat, view.forfeited ?? []));
  });
  return findings.map(({ move, visits, value }) => {
    return {
      action: world.action(move),
      visits,
      value,
      margin: (margins.get(move) ?? 0) / Math.max(visits, 1),
    };
  });
}

/**
 * Rates every legal action of a view, best first. For our two games it rests on the experts, and chooses its own effort
 * unless `iterations` or `timeMs` sets it. With `rollout` or `reward`, and for other games, it is the tree search of
 * `ismctsBot`, with 1,000 iterations by default.
 *
 * @example
 * ```ts
 * import { createRandom, voodooPrince as game } from 'tablerules';
 * import { analyze } from 'tablerules/bots';
 *
 * const view = game.view(game.setup({ players: 4, seed: 1 }), 0);
 * const [best, ...others] = analyze(game, view, createRandom(1));
 * console.log(best.action, best.value);
 * console.log(others.length); // 12
 * ```
 */
export function analyze<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  options?: SearchOptions<T['view']>,
): ActionAnalysis<T['action']>[] {
  const coach = findCoach(game);
  choicesOf(view);
  checkRandom(random);
  const checked = readOptions(options);
  if (coach === null || checked.rollout || checked.reward) return analyzeByTree(game, view, random, checked);
  return coach
    .rate(view, random, checked)
    .map(({ action, visits, value, margin }) => ({ action, visits, value, margin }));
}

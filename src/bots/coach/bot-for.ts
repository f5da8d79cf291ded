import { checkInteger } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import type { GameTypes } from '../../core/types.js';
import type { Bot } from '../bot.js';
import type { Level } from './coach.js';
import { coachOf } from './coaches.js';

/**
 * An opponent for either of our games, under any house rules and with any deck. Level 1 is a little better than random,
 * and level 8 is the expert. A low level errs as a beginner does, by missing things, and it is fast.
 *
 * @example
 * ```ts
 * import { voodooPrince as game } from 'tablerules';
 * import { botFor, playMatch } from 'tablerules/bots';
 *
 * console.log(playMatch(game, { players: 2, seed: 1 }, [botFor(game, 1), botFor(game, 6)]).outcome.winners); // [1]
 * ```
 */
export function botFor<T extends GameTypes>(game: Game<T>, level: Level = 8): Bot<T> {
  const coach = coachOf(game);
  checkInteger('level', level, 1, 8);
  return coach.botAt(level);
}

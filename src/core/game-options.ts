import { refuseData } from './errors.js';
import type { Game } from './game.js';
import { copyJson } from './json.js';
import type { Seed } from './types.js';

/** For a function that deals many games: a copy of its `options`, which the game has checked. */
export function readGameOptions(game: Game, options: object, players: number, seed: Seed): object {
  for (const key of ['players', 'seed']) {
    if (!(key in options)) continue;
    refuseData(
      'invalid-argument',
      `options.${key}`,
      'unknown-key',
      'it belongs beside `options`, not inside',
    );
  }
  game.setup({ ...options, players, seed });
  return copyJson({ ...options });
}

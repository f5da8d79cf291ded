import { checkGame, checkInteger } from '../core/arguments.js';
import { refuseData } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/types.js';
import type { RuleMakingPoker } from '../rule-making-poker/internal.js';
import { MAX_PLAYERS as MAX_POKER_PLAYERS } from '../rule-making-poker/internal.js';
import { MAX_PLAYERS, MIN_PLAYERS, rulebookFor, rulesFor } from '../voodoo-prince/internal.js';
import { encoderOf } from './encoder.js';
import { pokerCoding } from './rule-making-poker/coding.js';
import type { Coding, Encoder } from './types.js';
import { voodooCoding } from './voodoo-prince/coding.js';

function isPoker(game: Game): game is RuleMakingPoker {
  return game.id === 'rule-making-poker' && 'deck' in game;
}

function createCoding(game: Game, players: number): Coding<GameTypes> {
  if (game.id === 'voodoo-prince') {
    checkInteger('players', players, MIN_PLAYERS, MAX_PLAYERS);
    return voodooCoding(rulesFor(rulebookFor('invalid-argument', game.houseRules), players));
  }
  if (!isPoker(game)) {
    refuseData('invalid-argument', 'game', 'other-game', 'only the two games of this library have encoders');
  }
  checkInteger('players', players, MIN_PLAYERS, MAX_POKER_PLAYERS);
  return pokerCoding(game, players);
}

/** Many small environments of one game run faster when they share its tables. */
const codings: WeakMap<Game, Map<number, Coding<GameTypes>>> = /* @__PURE__ */ new WeakMap();

export function codingFor(game: Game, players: number): Coding<GameTypes> {
  const byPlayers = codings.get(game) ?? new Map<number, Coding<GameTypes>>();
  const coding = byPlayers.get(players) ?? createCoding(game, players);
  codings.set(game, byPlayers.set(players, coding));
  return coding;
}

/**
 * Makes the encoder for one of the two games and a number of players. The game may have house rules, forfeits, and any
 * deck.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker as game } from 'tablerules';
 * import { createEncoder } from 'tablerules/learning';
 *
 * const encoder = createEncoder(game, 4);
 * const view = game.view(game.setup({ players: 4, seed: 1 }), 0);
 * const observation = new Float32Array(encoder.observationSize);
 * const mask = new Uint8Array(encoder.tokenCount);
 * encoder.observe(view, observation);
 * encoder.mask(view, [], mask);
 * console.log(mask.length); // 168
 * ```
 */
export function createEncoder<T extends GameTypes>(game: Game<T>, players: number): Encoder<T> {
  checkGame(game);
  return encoderOf(game, players, codingFor(game, players));
}

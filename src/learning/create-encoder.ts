import { checkGame, checkInteger } from '../core/arguments.js';
import { checkSameRules } from '../core/envelope.js';
import { refuseData } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { Deck } from '../rule-making-poker/deck/types.js';
import { MAX_PLAYERS as MAX_POKER_PLAYERS } from '../rule-making-poker/schemas.js';
import type { BaseAction, BaseView, DeckRef, GameTypes } from '../types/game.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../voodoo-prince/house-rules.js';
import { rulesOfView } from '../voodoo-prince/rulebook.js';
import { encoderOf } from './encoder.js';
import { pokerCoding } from './rule-making-poker.js';
import type { Coding, Encoder } from './types.js';
import { voodooCoding } from './voodoo-prince.js';

function codingFor(game: Game & { readonly deck?: Deck }, players: number): Coding<BaseView, BaseAction> {
  if (game.id === 'voodoo-prince') {
    checkInteger('players', players, MIN_PLAYERS, MAX_PLAYERS);
    return voodooCoding(rulesOfView({ players, houseRules: game.houseRules }));
  }
  if (game.id !== 'rule-making-poker' || game.deck === undefined) {
    refuseData('invalid-argument', 'game', 'other-game', 'only the two games of this library have encoders');
  }
  checkInteger('players', players, MIN_PLAYERS, MAX_POKER_PLAYERS);
  const { frame }: { readonly frame?: unknown } = game.houseRules ?? {};
  return pokerCoding(game.deck, frame === 'fixed', players);
}

/** Refuses a view of another game, deck or set of rules, whose numbers would mean something else. */
function checkOwnView(game: Game, view: BaseView & { deck?: DeckRef; houseRules?: object }): void {
  if (view.deck?.fingerprint !== game.deckRef?.fingerprint) {
    const other = view.deck && game.deckRef ? 'deck' : 'game';
    refuseData('invalid-argument', 'view', `other-${other}`, `it is a view of another ${other}`);
  }
  // A view of the first release has no such key, and means the standard rules.
  checkSameRules('invalid-state', view.houseRules ? game.houseRules : game.storedHouseRules, view.houseRules);
}

/**
 * Makes the encoder for one of the two games and a number of players. The game may have house rules, forfeits, and any
 * deck without custom abilities.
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
  return encoderOf(game, players, codingFor(game, players), (view) => checkOwnView(game, view));
}

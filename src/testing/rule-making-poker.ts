import * as fc from 'fast-check';
import { checkMisplaced, checkObject } from '../core/arguments.js';
import { refuseData } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { isRecord } from '../core/json.js';
import type { Deck } from '../rule-making-poker/deck/types.js';
import { type RuleMakingPoker, ruleMakingPoker } from '../rule-making-poker/game.js';
import {
  checkNoHouseRules,
  type HouseRules,
  mapHouseRules,
  resolveHouseRules,
} from '../rule-making-poker/house-rules.js';
import { type Rulebook, rulebookOf } from '../rule-making-poker/rulebook.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rule-making-poker/schemas.js';
import type { Options as PokerOptions, State as PokerState } from '../rule-making-poker/types.js';
import type { GameTypes } from '../types/game.js';
import { baseOptions, type OptionLimits } from './limits.js';
import { arbitraryState } from './play.js';

/** Every set of house rules of Rule Making Poker, for `createRuleMakingPoker`. They shrink towards the standard rules. */
export function pokerHouseRules(): fc.Arbitrary<HouseRules> {
  return fc.record(mapHouseRules((values) => fc.constantFrom(...values))).map(resolveHouseRules);
}

/** Refuses a game that was given in place of the limits, or among them, unless it plays as the one in effect does. */
function checkNoGame(path: string, given: unknown, { deckRef, houseRules }: Rulebook): void {
  if (!isRecord(given) || typeof given.reduce !== 'function') return;
  checkMisplaced(
    path,
    [given.deckRef, given.houseRules],
    [deckRef, houseRules],
    'the second argument, `game`',
  );
}

/** Options of Rule Making Poker, for as many players as the game's deck allows. */
export function pokerOptions(
  limits: OptionLimits = {},
  game: Game & { readonly deck: Deck } = ruleMakingPoker,
): fc.Arbitrary<PokerOptions> {
  const book = rulebookOf(game);
  checkObject('limits', limits);
  checkNoGame('limits', limits, book);
  checkNoGame('limits.game', 'game' in limits ? limits.game : undefined, book);
  checkNoHouseRules('limits', limits, book.houseRules);
  if (book.ruleIds.length <= MIN_PLAYERS) {
    refuseData('invalid-argument', 'game', 'inconsistent', 'its deck has too few rules for any game');
  }
  return baseOptions(limits, MIN_PLAYERS, Math.min(MAX_PLAYERS, book.ruleIds.length - 1));
}

/** Reachable states of `game`, with its deck and its house rules. */
export function pokerStates<T extends GameTypes>(
  limits: OptionLimits | undefined,
  game: Game<T> & { readonly deck: Deck },
): fc.Arbitrary<T['state']>;
/** Reachable states of Rule Making Poker, with the standard deck or with that of `game`. */
export function pokerStates(limits?: OptionLimits, game?: RuleMakingPoker): fc.Arbitrary<PokerState>;
export function pokerStates(
  limits: OptionLimits = {},
  game: Game & { readonly deck: Deck } = ruleMakingPoker,
): fc.Arbitrary<GameTypes['state']> {
  return arbitraryState(game, pokerOptions(limits, game));
}

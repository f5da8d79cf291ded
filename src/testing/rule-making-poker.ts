import * as fc from 'fast-check';
import { refuseData } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { Options as PokerOptions, State as PokerState, Types } from '../rule-making-poker/internal.js';
import {
  type HouseRules,
  MAX_PLAYERS,
  MIN_PLAYERS,
  mapHouseRules,
  resolveHouseRules,
  rulebookOf,
  ruleMakingPoker,
} from '../rule-making-poker/internal.js';
import { baseOptions, type OptionLimits } from './limits.js';
import { arbitraryState } from './play.js';

/** Every set of house rules of Rule Making Poker, for `createRuleMakingPoker`. They shrink towards the standard rules. */
export function pokerHouseRules(): fc.Arbitrary<HouseRules> {
  return fc
    .record(mapHouseRules((values) => fc.constantFrom(...values)))
    .map((rules) => resolveHouseRules('invalid-options', rules));
}

/** Options of Rule Making Poker, for as many players as the game's deck allows. */
export function pokerOptions(
  limits: OptionLimits = {},
  game: Game<Types> = ruleMakingPoker,
): fc.Arbitrary<PokerOptions> {
  const book = rulebookOf(game);
  if (book.ruleIds.length <= MIN_PLAYERS) {
    refuseData('invalid-argument', 'game', 'inconsistent', 'its deck has too few rules for any game');
  }
  return baseOptions(limits, MIN_PLAYERS, Math.min(MAX_PLAYERS, book.ruleIds.length - 1));
}

/** Reachable states of Rule Making Poker, with the standard deck or with that of `game`. */
export function pokerStates(
  limits: OptionLimits = {},
  game: Game<Types> = ruleMakingPoker,
): fc.Arbitrary<PokerState> {
  return arbitraryState(game, pokerOptions(limits, game));
}

import type * as fc from 'fast-check';
import { type RuleMakingPoker, ruleMakingPoker } from '../rule-making-poker/game.js';
import * as poker from '../rule-making-poker/schemas.js';
import type { Options as PokerOptions, State as PokerState } from '../rule-making-poker/types.js';
import { baseOptions, type OptionLimits } from './limits.js';
import { arbitraryState } from './play.js';

/** Options of Rule Making Poker, for as many players as the game's deck allows. */
export function pokerOptions(
  limits: OptionLimits = {},
  game: RuleMakingPoker = ruleMakingPoker,
): fc.Arbitrary<PokerOptions> {
  return baseOptions(limits, poker.MIN_PLAYERS, Math.min(poker.MAX_PLAYERS, game.deck.rules.length - 1));
}

/** Reachable states of Rule Making Poker, with the standard deck or with that of `game`. */
export function pokerStates(
  limits: OptionLimits = {},
  game: RuleMakingPoker = ruleMakingPoker,
): fc.Arbitrary<PokerState> {
  return arbitraryState(game, pokerOptions(limits, game));
}

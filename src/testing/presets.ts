import * as fc from 'fast-check';
import { type RuleMakingPoker, ruleMakingPoker } from '../rule-making-poker/game.js';
import * as poker from '../rule-making-poker/schemas.js';
import type { Options as PokerOptions, State as PokerState } from '../rule-making-poker/types.js';
import type { BaseOptions } from '../types/game.js';
import { voodooPrince } from '../voodoo-prince/game.js';
import * as voodoo from '../voodoo-prince/rules.js';
import { SCORINGS } from '../voodoo-prince/setup.js';
import type { Options as VoodooOptions, State as VoodooState } from '../voodoo-prince/types.js';
import { arbitraryState } from './play.js';

/** Narrows the games that are generated. */
export interface OptionLimits {
  /** Only this player count. By default, every count that the game allows. */
  readonly players?: number | undefined;
}

function baseOptions({ players }: OptionLimits, min: number, max: number): fc.Arbitrary<BaseOptions> {
  return fc
    .tuple(players === undefined ? fc.integer({ min, max }) : fc.constant(players), fc.nat(), fc.nat())
    .map(([count, seed, first]) => ({ players: count, seed, firstPlayer: first % count }));
}

/** Options of Voodoo Prince: any first player, 1 to 5 rounds, and both two-player scorings. */
export function voodooOptions(limits: OptionLimits = {}): fc.Arbitrary<VoodooOptions> {
  return fc
    .tuple(
      baseOptions(limits, voodoo.MIN_PLAYERS, voodoo.MAX_PLAYERS),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom(...SCORINGS),
    )
    .map(([base, rounds, twoPlayerScoring]) => ({ ...base, rounds, twoPlayerScoring }));
}

/** Options of Rule Making Poker, for as many players as the game's deck allows. */
export function pokerOptions(
  limits: OptionLimits = {},
  game: RuleMakingPoker = ruleMakingPoker,
): fc.Arbitrary<PokerOptions> {
  return baseOptions(limits, poker.MIN_PLAYERS, Math.min(poker.MAX_PLAYERS, game.deck.rules.length - 1));
}

/**
 * Reachable states of Voodoo Prince.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { voodooPrince } from 'tablerules';
 * import { voodooStates } from 'tablerules/testing';
 *
 * fc.assert(fc.property(voodooStates(), (state) => voodooPrince.view(state, null).hand.length === 0));
 * ```
 */
export function voodooStates(limits: OptionLimits = {}): fc.Arbitrary<VoodooState> {
  return arbitraryState(voodooPrince, voodooOptions(limits));
}

/** Reachable states of Rule Making Poker, with the standard deck or with that of `game`. */
export function pokerStates(
  limits: OptionLimits = {},
  game: RuleMakingPoker = ruleMakingPoker,
): fc.Arbitrary<PokerState> {
  return arbitraryState(game, pokerOptions(limits, game));
}

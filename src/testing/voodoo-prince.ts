import * as fc from 'fast-check';
import { checkGame } from '../core/arguments.js';
import type { Game } from '../core/game.js';
import { range } from '../core/lists.js';
import type { Types, Options as VoodooOptions, State as VoodooState } from '../voodoo-prince/internal.js';
import {
  COLORS,
  type CountRules,
  type HouseRulesInput,
  MAX_HAND_SIZE,
  MAX_PLAYERS,
  MAX_RANK,
  MIN_PLAYERS,
  type PlayerCount,
  SCORINGS,
  voodooPrince,
} from '../voodoo-prince/internal.js';
import { baseOptions, type OptionLimits } from './limits.js';
import { arbitraryState } from './play.js';

/** Objects as JSON gives them. */
const PLAIN = { noNullPrototype: true } as const;

function countRules(players: PlayerCount): fc.Arbitrary<CountRules> {
  const rank = fc.integer({ min: 0, max: MAX_RANK });
  // A doll needs the 0.
  const lowRank = fc.oneof(fc.constant(0), rank);
  return fc.tuple(lowRank, rank).chain((ranks) => {
    const [low, top] = [Math.min(...ranks), Math.max(...ranks)];
    const largestHand = Math.min(MAX_HAND_SIZE, Math.floor((COLORS.length * (top - low + 1)) / players));
    return fc.record(
      {
        lowRank: fc.constant(low),
        topRank: fc.constant(top),
        handSize: fc.oneof(fc.integer({ min: 1, max: largestHand }), fc.constant(largestHand)),
        tricksToGoOut: fc.integer({ min: 1, max: 8 }),
      },
      PLAIN,
    );
  });
}

/**
 * House rules that can be played, with any of their keys: small and large packs, hands that run out, and targets.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { voodooHouseRules, voodooStates } from 'tablerules/testing';
 * import { createVoodooPrince } from 'tablerules/voodoo-prince';
 *
 * const games = voodooHouseRules().map((houseRules) => createVoodooPrince(houseRules));
 * const cases = games.chain((game) => voodooStates({}, game).map((state) => game.view(state, 0)));
 * fc.assert(fc.property(cases, (view) => view.hand.length <= 16));
 * ```
 */
export function voodooHouseRules(): fc.Arbitrary<HouseRulesInput> {
  const anyKeys = { ...PLAIN, requiredKeys: [] };
  return fc.record(
    {
      byPlayers: fc.record(
        { 2: countRules(2), 3: countRules(3), 4: countRules(4), 5: countRules(5) },
        anyKeys,
      ),
      doll: fc.boolean(),
      splitRanks: fc.subarray(range(MAX_RANK + 1)),
      openingTrump: fc.constantFrom('random', 'none'),
      mayTrumpAfterTrump: fc.boolean(),
      lastPlayerScores: fc.boolean(),
      targetScore: fc.oneof(fc.constant(null), fc.integer({ min: 1, max: 20 })),
    },
    anyKeys,
  );
}

/** Options of Voodoo Prince under any rules: any first player, 1 to 5 rounds, and both two-player scorings. */
export function voodooOptions(limits: OptionLimits = {}): fc.Arbitrary<VoodooOptions> {
  return fc
    .tuple(
      baseOptions(limits, MIN_PLAYERS, MAX_PLAYERS),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom(...SCORINGS),
    )
    .map(([base, rounds, twoPlayerScoring]) => ({ ...base, rounds, twoPlayerScoring }));
}

/**
 * Reachable states of Voodoo Prince, under the standard rules or those of `game`.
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
export function voodooStates(
  limits: OptionLimits = {},
  game: Game<Types> = voodooPrince,
): fc.Arbitrary<VoodooState> {
  checkGame(game, voodooPrince.id);
  return arbitraryState(game, voodooOptions(limits));
}

import * as fc from 'fast-check';
import { voodooPrince } from '../voodoo-prince/game.js';
import * as voodoo from '../voodoo-prince/rules.js';
import { SCORINGS } from '../voodoo-prince/setup.js';
import type { Options as VoodooOptions, State as VoodooState } from '../voodoo-prince/types.js';
import { baseOptions, type OptionLimits } from './limits.js';
import { arbitraryState } from './play.js';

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

/**
 * fast-check arbitraries for reachable states of both games, to property-test your own code.
 * Install `fast-check` 4 to use this entry.
 *
 * @module tablerules/testing
 */

export type { OptionLimits } from './limits.js';
export { arbitraryGame, arbitraryState, type PlayedGame } from './play.js';
export * from './rule-making-poker.js';
export * from './voodoo-prince.js';

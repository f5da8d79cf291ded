/**
 * fast-check arbitraries for reachable states of both games, to property-test your own code.
 * Install `fast-check` 4 to use this entry.
 *
 * @module tablerules/testing
 */
export { arbitraryGame, arbitraryState, type PlayedGame } from './play.js';
export { type OptionLimits, pokerOptions, pokerStates, voodooOptions, voodooStates } from './presets.js';

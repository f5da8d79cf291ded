/**
 * Voodoo Prince: the game, its tricks, and a simulator for search.
 *
 * @module tablerules/voodoo-prince
 */
export { type Card, COLORS, type Color, type Rank } from './cards.js';
export { voodooPrince } from './game.js';
export { cardParts, formatCard, parseCard } from './notation.js';
export type { TwoPlayerScoring } from './rules.js';
export { actionToMove, MOVE_COUNT, moveToAction } from './search/moves.js';
export { createSimulator, type Simulator } from './search/simulator.js';
export { resolveTrick, type TrickInput, type TrickResult } from './trick.js';
export type {
  Action,
  Event,
  Options,
  Phase,
  Play,
  PublicOptions,
  State,
  Trick,
  Types,
  View,
} from './types.js';

/**
 * Voodoo Prince: the game, its house rules, its tricks, real tables, and a simulator for search.
 *
 * @module tablerules/voodoo-prince
 */
export { type Card, COLORS, type Color, type Rank } from './cards.js';
export { type Followed, follow } from './follow/follow.js';
export type { SeenRound, TableLog } from './follow/log.js';
export { createVoodooPrince, marshmallowTest, type VoodooPrince, voodooPrince } from './game.js';
export type { CountRules, CountRulesInput, HouseRules, HouseRulesInput, PlayerCount } from './house-rules.js';
export { cardParts, formatCard, parseCard } from './notation.js';
export { type AnyTrickInput, resolveTrick, type TrickInput, type TrickResult } from './resolve-trick.js';
export type { TwoPlayerScoring } from './rules.js';
export { actionToMove, MOVE_COUNT, moveToAction } from './search/moves.js';
export { createSimulator, type Simulator } from './search/simulator.js';
export type {
  Action,
  AnyEvent,
  AnyState,
  AnyTrick,
  AnyTypes,
  AnyView,
  Event,
  HouseTypes,
  Options,
  Phase,
  Play,
  PublicOptions,
  State,
  Trick,
  Types,
  View,
  VoodooTypes,
} from './types.js';

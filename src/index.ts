/**
 * The interface that both games share, their errors, seeds and records, and the two games themselves.
 *
 * @module tablerules
 */
export { RulesError } from './core/errors.js';
export type * from './core/faults.js';
export type * from './core/game.js';
export type { Json } from './core/json.js';
export { createRandom, type Random } from './core/random.js';
export { createRecord, type GameRecord, replay } from './core/record.js';
export { randomSeed, type Seed } from './core/seed.js';
export { ruleMakingPoker } from './rule-making-poker/game.js';
export { voodooPrince } from './voodoo-prince/game.js';

/**
 * The interface that both games share, their errors, seeds and records, and the two games themselves.
 *
 * @module tablerules
 */
export { RulesError } from './core/errors.js';
export type * from './core/forfeits/types.js';
export { withForfeits } from './core/forfeits/with-forfeits.js';
export type * from './core/game.js';
export type { Json } from './core/json.js';
export { type Prediction, predict } from './core/predict.js';
export { createRandom, type Random } from './core/random.js';
export { createRecord, replay } from './core/record.js';
export { randomSeed } from './core/seed.js';
export type * from './core/simulator.js';
export { type TimelineEntry, timeline } from './core/timeline.js';
export { ruleMakingPoker } from './rule-making-poker/game.js';
export type * from './types/data-faults.js';
export type * from './types/fault.js';
export type * from './types/game.js';
export type * from './types/rule-making-poker-faults.js';
export type * from './types/voodoo-prince-faults.js';
export { voodooPrince } from './voodoo-prince/game.js';

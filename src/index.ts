/**
 * The two games, the interface that they share, and their errors, seeds and records.
 *
 * @module tablerules
 */
export { RulesError } from './core/errors.js';
export type { Issue } from './core/faults/data.js';
export type { Fault, FaultCode } from './core/faults/fault.js';
export { withForfeits } from './core/forfeits.js';
export type { Game, GameHooks, StepResult } from './core/game.js';
export type { Json } from './core/json.js';
export { type Prediction, predict } from './core/predict.js';
export { createRandom, type Random } from './core/random.js';
export { createRecord, replay } from './core/record.js';
export { randomSeed } from './core/seed.js';
export type { BaseSimulator } from './core/simulator.js';
export { type TimelineEntry, timeline } from './core/timeline.js';
export type * from './core/types.js';
export { type EitherTypes, type OpenedGame, openGame } from './records/open-game.js';
export { takeBack } from './records/take-back.js';
export { formatRecord, parseRecord } from './records/text.js';
export { ruleMakingPoker } from './rule-making-poker/game.js';
export { voodooPrince } from './voodoo-prince/game.js';

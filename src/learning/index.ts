/**
 * Environments, observations and action masks as typed arrays, for machine learning.
 *
 * @module tablerules/learning
 */
export { createEncoder } from './create-encoder.js';
export { createEnvironment, type Environment, type EnvironmentOptions } from './environment.js';
export type { Encoder, ObservationPiece } from './types.js';

/**
 * Observations and action masks as typed arrays, for machine learning.
 *
 * @module tablerules/learning
 */
export { createEncoder } from './create-encoder.js';
export type { Encoder, ObservationPiece } from './types.js';

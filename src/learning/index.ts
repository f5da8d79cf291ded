/**
 * Observations and action masks as typed arrays, for machine learning.
 *
 * @module tablerules/learning
 */
export {};

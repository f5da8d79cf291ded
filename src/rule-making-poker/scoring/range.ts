import type { Json } from '../../core/json.js';
import type { Range } from '../model/scores.js';

/** The largest bound that a deck may give. */
export const MAX_BOUND = 1000;

export function isWithin(value: number, { min = 0, max = Infinity }: Range): boolean {
  return value >= min && value <= max;
}

export function rangeKey({ min, max }: Range): Json {
  return [min ?? 0, max ?? null];
}

import * as v from 'valibot';
import type { Json } from '../../core/json.js';
import { integer, notArray, type Schema } from '../../core/schema.js';
import { either, objectSchema } from '../model/object-schema.js';
import type { Range } from '../model/scores.js';

/** The largest bound that a deck may give. */
export const MAX_BOUND = 1000;

export const boundSchema: Schema<number> = integer(0, MAX_BOUND);

/** A total of ranks: one number, or bounds. */
export const sumSchema: Schema<number | Range> = either(
  (input) => typeof input !== 'object',
  boundSchema,
  notArray(objectSchema<Range>({ min: v.optional(boundSchema), max: v.optional(boundSchema) })),
);

export function isWithin(value: number, { min = 0, max = Infinity }: Range): boolean {
  return value >= min && value <= max;
}

export function rangeKey({ min, max }: Range): Json {
  return [min ?? 0, max ?? null];
}

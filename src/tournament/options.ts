/** The options that tournaments, comparisons and measures of balance have in common. */
import * as v from 'valibot';
import { isRecord } from '../core/json.js';
import { integer, type Schema } from '../core/schema.js';
import type { TournamentSignal } from './waiting.js';

/** There is a difference for each pair of bots, so a result grows with the square of this. */
export const MAX_BOTS = 256;

/** So far below the largest safe integer that no run can count up to that. */
export function countSchema(): Schema<number> {
  return integer(0, 2 ** 52);
}

export function playersSchema(): Schema<number> {
  return integer(1, MAX_BOTS);
}

export function gameOptionsSchema(): Schema<object> {
  return v.custom<object>(isRecord, 'Object');
}

export function signalSchema(): Schema<TournamentSignal> {
  return v.custom<TournamentSignal>(
    (value) =>
      isRecord(value) &&
      typeof value.addEventListener === 'function' &&
      typeof value.removeEventListener === 'function',
    'AbortSignal',
  );
}

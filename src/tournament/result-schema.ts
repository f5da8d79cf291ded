/** What merging reads of a stored result. The estimates are left out, since they are worked out again. */
import * as v from 'valibot';
import { FORMAT } from '../core/envelope.js';
import { isInteger, isRecord } from '../core/json.js';
import { integer, list, type Schema } from '../core/schema.js';
import { MAX_BOTS } from './options.js';
import type { Counts, Deals, TournamentFailure } from './types.js';

export const MAX_FAILURES = 100;

export function wholeNumber(): Schema<number> {
  return integer(0, Number.MAX_SAFE_INTEGER);
}

export function finiteNumber(): Schema<number> {
  return v.pipe(v.number(), v.finite());
}

export function wholeDealsSchema(): Schema<Deals['whole']> {
  const row = v.tuple([integer(1, MAX_BOTS), finiteNumber(), integer(1, Number.MAX_SAFE_INTEGER)]);
  return v.record(v.string(), v.array(row));
}

/** The keys that results have had in every release. */
export type Common = Omit<Counts, 'names' | 'deals'>;

export function commonEntries(): { readonly [Key in keyof Common]-?: Schema<Common[Key]> } {
  const count = wholeNumber();
  const standing = v.object({
    winShares: v.array(v.tuple([v.pipe(v.number(), v.minValue(0), v.maxValue(1)), count])),
    scores: v.array(v.tuple([finiteNumber(), count])),
  });
  const failure = v.custom<TournamentFailure>(
    (value) => isRecord(value) && isInteger(value.index),
    'failure',
  );
  return {
    id: v.string(),
    ranges: v.array(v.tuple([count, count])),
    finished: count,
    failed: count,
    onFailure: v.optional(v.literal('forfeit')),
    bots: list(standing, 1, MAX_BOTS),
    seats: list(standing, 1, MAX_BOTS),
    failures: list(failure, 0, MAX_FAILURES),
  };
}

export function resultSchema(): Schema<Counts> {
  const count = wholeNumber();
  const indexes = v.array(count);
  const wins = v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_BOTS)));
  const scores = v.nullable(v.array(finiteNumber()));
  return v.object({
    format: v.literal(FORMAT),
    ...commonEntries(),
    names: v.nullable(v.array(v.string())),
    deals: v.object({
      size: integer(1, MAX_BOTS),
      whole: wholeDealsSchema(),
      tables: v.array(v.tuple([indexes, wins, count])),
      cut: v.array(v.object({ index: count, seating: indexes, winners: indexes, scores })),
    }),
  });
}

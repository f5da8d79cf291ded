import { sum } from '../core/lists.js';
import { MAX_FAILURES } from './result-schema.js';
import { joinRanges, readResults } from './stored.js';
import { Tally } from './tally.js';
import type { TournamentResult } from './types.js';

/**
 * Joins results for different game numbers of one tournament, in any order and grouping, into exactly the result
 * that one run would give. Throws `invalid-argument` for results of different tournaments or different bots, for a
 * bot without a name, for results that share a game, and for one whose counts do not add up.
 *
 * Results that version 1 stored merge with each other, and one of them alone is brought up to today's shape.
 */
export function mergeResults<Result extends TournamentResult>(
  results: readonly Result[],
): TournamentResult & Pick<Result, 'names' | 'ratings'> {
  const parts = readResults(results);
  const [first] = parts;
  const ranges = joinRanges(parts.flatMap((part) => part.ranges));
  const tally = new Tally({
    botCount: first.bots.length,
    players: first.seats.length,
    dealSize: first.deals.size,
  });
  for (const part of parts) tally.addResult(part);
  const failures = parts.flatMap((part) => part.failures).sort((a, b) => a.index - b.index);
  return tally.result({
    ...first,
    ranges,
    finished: sum(parts.map((part) => part.finished)),
    failed: sum(parts.map((part) => part.failed)),
    failures: failures.slice(0, MAX_FAILURES),
  });
}

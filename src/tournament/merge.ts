import { copyJson } from '../core/json.js';
import { sum } from '../core/lists.js';
import { joinRanges, MAX_FAILURES, readResults } from './stored.js';
import { Tally } from './tally.js';
import type { PairedResult, TournamentResult } from './types.js';

/**
 * Joins results for different game numbers of one tournament, in any order and grouping, into exactly the result
 * that one run would give. Throws `invalid-argument` for results of different tournaments, for results that share a
 * game, and for one whose counts do not add up.
 */
export function mergeResults(results: readonly PairedResult[]): PairedResult;
/**
 * Joins results of which some may come from version 1.0. Those do not know their deals. So the merge then has no
 * `differences`, and its intervals treat games as independent.
 */
export function mergeResults(results: readonly TournamentResult[]): TournamentResult;
export function mergeResults(results: readonly TournamentResult[]): TournamentResult {
  const parts = readResults(results);
  const ranges = joinRanges(parts.flatMap((part) => part.ranges));
  const [{ id, onFailure, bots }] = parts;
  const isPaired = parts.every((part) => part.deals);
  const tally = new Tally(bots.length);
  for (const part of parts) {
    tally.addStandings(part);
    if (isPaired && part.deals) tally.addDeals(part.deals);
  }
  const failures = parts.flatMap((part) => part.failures).sort((a, b) => a.index - b.index);
  return {
    id,
    ranges,
    finished: sum(parts.map((part) => part.finished)),
    failed: sum(parts.map((part) => part.failed)),
    ...(onFailure && { onFailure }),
    ...(isPaired ? tally.pairedStandings() : tally.standings()),
    failures: copyJson(failures.slice(0, MAX_FAILURES)),
  };
}

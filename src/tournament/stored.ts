/** Reads stored results, and refuses one whose parts do not agree. */
import * as v from 'valibot';
import { refuseData } from '../core/errors.js';
import { isInteger, isRecord, sameJson } from '../core/json.js';
import { firstRepeat, lastOf, range, sorted, sum } from '../core/lists.js';
import { integer, list, parse, type Schema } from '../core/schema.js';
import { gamesIn } from './intervals.js';
import { dealOf } from './seating.js';
import { type CountedGame, type StoredStandings, Tally } from './tally.js';
import type { DealCounts, TournamentFailure, TournamentResult } from './types.js';

type Ranges = TournamentResult['ranges'];

/** What merging reads of a result. */
export interface StoredResult
  extends Pick<TournamentResult, 'id' | 'ranges' | 'finished' | 'failed' | 'failures'>,
    StoredStandings {
  readonly onFailure?: 'forfeit' | undefined;
  readonly deals?: DealCounts | undefined;
}

export const MAX_FAILURES = 100;

const MAX_VALUES = 100_000_000;

/** There is a difference for each pair of bots, so the work grows with the square of this. */
export const MAX_BOTS = 256;

function resultsSchema(): Schema<StoredResult[]> {
  const count = integer(0, Number.MAX_SAFE_INTEGER);
  const number = v.pipe(v.number(), v.finite());
  const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
  const standing = v.object({
    winShares: v.array(v.tuple([share, count])),
    scores: v.array(v.tuple([number, count])),
  });
  const failure = v.custom<TournamentFailure>(
    (value) => isRecord(value) && isInteger(value.index),
    'failure',
  );
  const outcome = v.object({ scores: v.array(number), winners: v.array(count) });
  const deals = v.object({
    whole: v.record(v.string(), v.array(v.tuple([integer(1, MAX_BOTS), number, count]))),
    cut: v.array(v.object({ index: count, seating: v.array(count), outcome: v.nullable(outcome) })),
  });
  const result = v.object({
    id: v.string(),
    ranges: v.array(v.tuple([count, count])),
    finished: count,
    failed: count,
    onFailure: v.optional(v.literal('forfeit')),
    bots: list(standing, 0, MAX_BOTS),
    seats: list(standing, 0, MAX_BOTS),
    failures: list(failure, 0, MAX_FAILURES),
    deals: v.optional(deals),
  });
  return v.pipe(v.array(result), v.minLength(1));
}

function insist(holds: boolean, path: string, message: string): void {
  if (!holds) refuseData('invalid-argument', path, 'inconsistent', message);
}

/** Sorts ranges and joins those that touch. Refuses a game that is in two of them. */
export function joinRanges(ranges: Ranges): Ranges {
  const joined: [number, number][] = [];
  for (const [from, to] of sorted(ranges, ([a], [b]) => a - b)) {
    if (from === to) continue;
    const last = lastOf(joined);
    if (last && from < last[1])
      refuseData('invalid-argument', '', 'duplicate', `game ${from} is there twice`);
    if (last?.[1] === from) last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

function checkCounts(path: string, result: StoredResult): void {
  const { ranges, finished, failed } = result;
  ranges.forEach(([from, to], index) => {
    insist(from <= to, `${path}.ranges[${index}]`, `it ends at ${to}, before its start at ${from}`);
  });
  const covered = sum(ranges.map(([from, to]) => to - from));
  const skipped = result.onFailure === 'forfeit' ? 0 : failed;
  const mismatch = `${finished} finished and ${failed} failed games do not fit ranges of ${covered} games`;
  insist(finished + skipped === covered && failed <= covered, `${path}.finished`, mismatch);
  for (const key of ['bots', 'seats'] as const) {
    result[key].forEach((standing, index) => {
      for (const name of ['winShares', 'scores'] as const) {
        const games = gamesIn(standing[name]);
        insist(
          games === finished,
          `${path}.${key}[${index}].${name}`,
          `it counts ${games} games, not ${finished}`,
        );
      }
    });
  }
}

/** An app may drop failures, since they are large and hold seeds. So there can be fewer than `failed`. */
function checkFailures(path: string, { failures, failed, ranges }: StoredResult): void {
  insist(failures.length <= failed, path, `it lists ${failures.length} games, but ${failed} failed`);
  const indexes = failures.map(({ index }) => index);
  insist(firstRepeat(indexes) < 0, path, 'it lists a game twice');
  indexes.forEach((index, at) => {
    const isCovered = ranges.some(([from, to]) => from <= index && index < to);
    insist(isCovered, `${path}[${at}].index`, `game ${index} is in none of the ranges`);
  });
}

/** The games of joined ranges that lie before their first whole deal, or after their last. */
function cutIndexes(ranges: Ranges, players: number): number[] {
  const between = (from: number, to: number): number[] => range(to - from).map((offset) => from + offset);
  return ranges.flatMap(([from, to]) => {
    const wholeFrom = Math.min(to, Math.ceil(from / players) * players);
    const wholeTo = Math.max(wholeFrom, dealOf(to, players) * players);
    return [...between(from, wholeFrom), ...between(wholeTo, to)];
  });
}

function fitsTable({ seating, outcome }: CountedGame, players: number): boolean {
  const isDistinct = (seats: readonly number[]): boolean =>
    firstRepeat(seats) < 0 && seats.every((seat) => seat < players);
  if (seating.length !== players || !isDistinct(seating)) return false;
  return outcome === null || (outcome.scores.length === players && isDistinct(outcome.winners));
}

function checkDeals(path: string, result: StoredResult, deals: DealCounts, paths: readonly string[]): void {
  const { whole, cut } = deals;
  const players = result.bots.length;
  insist(players > 0, path, 'there are deals, but no bots');
  const indexes = cut.map(({ index }) => index);
  const expected = cutIndexes(joinRanges(result.ranges), players);
  insist(
    sameJson(expected, indexes),
    `${path}.cut`,
    'these are not the games of the deals that the ranges cut',
  );
  cut.forEach((game, at) => {
    insist(fitsTable(game, players), `${path}.cut[${at}]`, `it is not a game of ${players} players`);
  });
  const inWholeDeals = result.finished - cut.filter(({ outcome }) => outcome !== null).length;
  for (const key of paths) {
    const counted = whole[key] && sum(whole[key].map(([games, , count]) => games * count));
    insist(counted === inWholeDeals, `${path}.whole["${key}"]`, `it does not count ${inWholeDeals} games`);
  }
}

/** Copies of results that are whole, and all of one tournament. */
export function readResults(input: unknown): StoredResult[] {
  const results = parse('invalid-argument', resultsSchema(), input, MAX_VALUES);
  const [first] = results;
  const players = first.bots.length;
  const paths = new Tally(players).measures.map(({ path }) => path);
  results.forEach((result, index) => {
    const isAlike = result.id === first.id && result.onFailure === first.onFailure;
    const hasTable = result.bots.length === players && result.seats.length === players;
    insist(isAlike && hasTable, `[${index}]`, 'it is of another tournament');
    checkCounts(`[${index}]`, result);
    checkFailures(`[${index}].failures`, result);
    if (result.deals) checkDeals(`[${index}].deals`, result, result.deals, paths);
  });
  return results;
}

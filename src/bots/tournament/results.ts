import * as v from 'valibot';
import { refuseData } from '../../core/errors.js';
import { copyJson, isInteger, isRecord } from '../../core/json.js';
import { lastOf, sorted, sum } from '../../core/lists.js';
import { integer, parse, type Schema } from '../../core/schema.js';
import type { Fault } from '../../types/fault.js';
import { count, newTally, type Standing, standingOf } from './standings.js';

/** A game that a bot broke off. It counts for nobody. */
export interface TournamentFailure {
  /** The number of the game. */
  readonly index: number;
  /** The index of the bot that failed. */
  readonly bot: number;
  /** The index of the bot in each seat. */
  readonly seating: readonly number[];
  /** The cause. `playMatch` with its record's options, its `botSeed` and this seating fails in the same way. */
  readonly fault: Fault & { readonly code: 'bot-failed' };
}

/** The result of a tournament, or of some of its games, as plain JSON. */
export interface TournamentResult {
  /** A hash of the game, deck, seed, options and number of bots. Only results with the same one merge. */
  readonly id: string;
  /** The game numbers that it covers, each range from its start up to but not including its end. */
  readonly ranges: readonly (readonly [from: number, to: number])[];
  /** How many games were played to their end. */
  readonly finished: number;
  /** How many games a bot broke off. */
  readonly failed: number;
  /** How each bot did, in the order given. */
  readonly bots: readonly Standing[];
  /** How each seat did, whoever sat in it. */
  readonly seats: readonly Standing[];
  /** The first 100 of the games that were broken off. */
  readonly failures: readonly TournamentFailure[];
}

export const MAX_FAILURES = 100;
const MAX_VALUES = 100_000_000;

/** What merging reads of a result. The estimates are computed afresh. */
type Part = Omit<TournamentResult, 'bots' | 'seats'> &
  Record<'bots' | 'seats', readonly Pick<Standing, 'winShares' | 'scores'>[]>;

function resultsSchema(): Schema<Part[]> {
  const games = integer(0, Number.MAX_SAFE_INTEGER);
  const histogram = v.array(v.tuple([v.pipe(v.number(), v.finite()), games]));
  const standings = v.array(v.object({ winShares: histogram, scores: histogram }));
  const failure = v.custom<TournamentFailure>(
    (value) => isRecord(value) && isInteger(value.index),
    'failure',
  );
  const part = v.object({
    id: v.string(),
    ranges: v.array(v.tuple([games, games])),
    finished: games,
    failed: games,
    bots: standings,
    seats: standings,
    failures: v.array(failure),
  });
  return v.pipe(v.array(part), v.minLength(1));
}

function joinRanges(ranges: TournamentResult['ranges']): TournamentResult['ranges'] {
  const joined: [number, number][] = [];
  for (const [from, to] of sorted(ranges, ([a], [b]) => a - b)) {
    const last = lastOf(joined);
    if (last && from < last[1])
      refuseData('invalid-argument', '', 'duplicate', `game ${from} is there twice`);
    if (last?.[1] === from) last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

function joinStandings(results: readonly Part[], key: 'bots' | 'seats'): Standing[] {
  return results[0][key].map((_, index) => {
    const tally = newTally();
    for (const { winShares, scores } of results.map((result) => result[key][index])) {
      for (const [value, games] of winShares) count(tally.winShares, value, games);
      for (const [value, games] of scores) count(tally.scores, value, games);
    }
    return standingOf(tally);
  });
}

/**
 * Joins results for different game numbers of one tournament, in any order, into exactly the result that one run
 * would give. Throws `invalid-argument` for results of different tournaments, or that share a game.
 */
export function mergeResults(results: readonly TournamentResult[]): TournamentResult {
  const all = parse('invalid-argument', resultsSchema(), results, MAX_VALUES);
  const players = all[0].bots.length;
  const stranger = all.findIndex(
    ({ id, bots, seats }) => id !== all[0].id || bots.length !== players || seats.length !== players,
  );
  if (stranger >= 0)
    refuseData('invalid-argument', `[${stranger}]`, 'inconsistent', 'it is of another tournament');
  const failures = all.flatMap((result) => result.failures).sort((a, b) => a.index - b.index);
  return {
    id: all[0].id,
    ranges: joinRanges(all.flatMap((result) => result.ranges)),
    finished: sum(all.map((result) => result.finished)),
    failed: sum(all.map((result) => result.failed)),
    bots: joinStandings(all, 'bots'),
    seats: joinStandings(all, 'seats'),
    failures: copyJson(failures.slice(0, MAX_FAILURES)),
  };
}

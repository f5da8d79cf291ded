import { refuseData, refuseValue } from '../core/errors.js';
import type { Fault } from '../core/faults.js';
import { copyJson, isRecord } from '../core/json.js';
import { sum } from '../core/lists.js';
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

function joinRanges(ranges: TournamentResult['ranges']): TournamentResult['ranges'] {
  const joined: [number, number][] = [];
  for (const [from, to] of ranges.toSorted(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && from < last[1])
      refuseData('invalid-argument', 'results', 'duplicate', `game ${from} is there twice`);
    if (last?.[1] === from) last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

function joinStandings(results: readonly TournamentResult[], key: 'bots' | 'seats'): Standing[] {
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
  const isResult = (result: unknown): boolean => isRecord(result) && Array.isArray(result.ranges);
  if (!Array.isArray(results) || results.length === 0 || !results.every(isResult)) {
    refuseValue('invalid-argument', 'results', 'one or more results of runTournament', results);
  }
  const all: readonly TournamentResult[] = results;
  const stranger = all.findIndex(({ id }) => id !== all[0].id);
  if (stranger >= 0) {
    refuseData('invalid-argument', `results[${stranger}].id`, 'inconsistent', 'it is of another tournament');
  }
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

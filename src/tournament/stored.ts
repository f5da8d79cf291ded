/** Reads stored results, and refuses those that do not belong together, or whose counts do not agree. */
import * as v from 'valibot';
import { FORMAT } from '../core/envelope.js';
import { quote, refuse, refuseData } from '../core/errors.js';
import { isInteger, isRecord, sameJson } from '../core/json.js';
import { firstRepeat, lastOf, sorted, sum } from '../core/lists.js';
import { extendPath, parse } from '../core/schema.js';
import { DealCounter } from './counters.js';
import { gamesIn, gamesInDeals, totalOf } from './intervals.js';
import { olderResultSchema } from './migrate.js';
import { resultSchema } from './result-schema.js';
import type { Counts } from './types.js';

type Ranges = Counts['ranges'];

const MAX_VALUES = 100_000_000;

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

function checkNames(path: string, { names, bots }: Counts, first: Counts): void {
  const message = 'a result of version 1 does not say who played, so it merges only with others of version 1';
  insist((names === null) === (first.names === null), path, message);
  if (names === null) return;
  const nameless = names.indexOf('');
  if (nameless >= 0) {
    const advice = 'give `runTournament` its bots by name, as in `bots: { mine: myBot, theirs: theirBot }`';
    const message = `this bot has no name, so nothing shows that the same bots played: ${advice}`;
    refuseData('invalid-argument', `${path}.names[${nameless}]`, 'missing', message);
  }
  insist(names.length === bots.length, `${path}.names`, `there are ${bots.length} bots`);
  if (sameJson(first.names, names)) return;
  const [own, theirs] = [names, first.names ?? []].map((list) => list.map(quote).join(', '));
  insist(false, `${path}.names`, `it is of another tournament: its bots are ${own}, not ${theirs}`);
}

function formOf({ id, onFailure, bots, seats, deals }: Counts): unknown[] {
  return [id, onFailure, bots.length, seats.length, deals.size];
}

function checkGames(path: string, { ranges, finished, failed, onFailure }: Counts): void {
  ranges.forEach(([from, to], index) => {
    insist(from <= to, `${path}.ranges[${index}]`, `it ends at ${to}, before its start at ${from}`);
  });
  const covered = sum(ranges.map(([from, to]) => to - from));
  const unfinished = onFailure === 'forfeit' ? 0 : failed;
  const mismatch = `${finished} finished and ${failed} failed games do not fit ranges of ${covered} games`;
  insist(finished + unfinished === covered && failed <= covered, `${path}.finished`, mismatch);
}

/** Both the games and the ranges are sorted first, so that one pass over each is enough. */
function checkListed(path: string, games: readonly { readonly index: number }[], ranges: Ranges): void {
  const indexes = games.map(({ index }) => index);
  insist(firstRepeat(indexes) < 0, path, 'it lists a game twice');
  const joined = joinRanges(ranges);
  let at = 0;
  for (const index of sorted(indexes, (a, b) => a - b)) {
    while (at < joined.length && joined[at][1] <= index) at++;
    insist(at < joined.length && joined[at][0] <= index, path, `game ${index} is in none of the ranges`);
  }
}

function checkTables(path: string, { bots, seats, deals }: Counts): void {
  const players = seats.length;
  const areDistinct = (indexes: readonly number[], count: number): boolean =>
    firstRepeat(indexes) < 0 && indexes.every((index) => index < count);
  const fillsTable = (seating: readonly number[]): boolean =>
    seating.length === players && areDistinct(seating, bots.length);
  const message = `it is not of a table of ${players} players`;
  deals.tables.forEach(([seating, wins], at) => {
    insist(fillsTable(seating) && wins.length === players, `${path}.tables[${at}]`, message);
  });
  deals.cut.forEach(({ seating, winners, scores }, at) => {
    const fits =
      fillsTable(seating) && areDistinct(winners, players) && (scores?.length ?? players) === players;
    insist(fits, `${path}.cut[${at}]`, message);
  });
}

/** The standings count the games, and `deals` counts them again. */
function checkStandings(path: string, result: Counts): void {
  const { names, finished, bots, seats, deals } = result;
  const counter = new DealCounter();
  counter.addCounted(deals);
  for (const game of deals.cut) counter.addDeal([game]);
  const { whole, tables } = counter.counted();
  const unseen = new Set(Object.keys(whole));
  const checkCounted = (key: string, least: number, most: number): void => {
    unseen.delete(key);
    const rows = whole[key] ?? [];
    const games = gamesInDeals(rows);
    const lowest = key.startsWith('differences') ? -1 : 0;
    const areShares = rows.every(([size, total]) => lowest * size <= total && total <= size);
    const fits = least <= games && games <= most && (areShares || key.endsWith('score'));
    insist(fits, extendPath(`${path}.deals.whole`, key), 'it does not fit the standings');
  };

  const allPlay = bots.length === seats.length;
  for (const key of ['bots', 'seats'] as const) {
    result[key].forEach(({ winShares, scores }, index) => {
      const owner = `${key}[${index}]`;
      const [games, scored] = [gamesIn(winShares), gamesIn(scores)];
      const fits = allPlay || key === 'seats' ? games === finished : games <= finished;
      insist(fits, `${path}.${owner}.winShares`, `it counts ${games} games, and ${finished} were finished`);
      insist(scored <= games, `${path}.${owner}.scores`, `it counts ${scored} games, of ${games}`);
      checkCounted(`${owner}.winShare`, games, games);
      checkCounted(`${owner}.score`, scored, scored);
      for (let other = 0; key === 'bots' && other < index; other++) {
        checkCounted(`differences[${index}][${other}]`, allPlay ? games : 0, games);
      }
    });
  }
  for (const key of unseen)
    insist(false, extendPath(`${path}.deals.whole`, key), 'there is no such estimate');

  const tableWins = sum(tables.map(([, wins, count]) => sum(wins) * count));
  const seatWins = sum(seats.map((_, seat) => totalOf(whole[`seats[${seat}].winShare`] ?? [])));
  const agree = names === null || Math.abs(tableWins - seatWins) < 0.5;
  insist(agree, `${path}.deals.tables`, 'it does not count the wins of the standings');
}

/** Copies of results that are whole, and all of one tournament. */
export function readResults(input: unknown): Counts[] {
  const [current, older] = [resultSchema(), olderResultSchema()];
  const result = v.lazy((stored) => {
    const format = isRecord(stored) ? stored.format : FORMAT;
    if (isInteger(format) && format > FORMAT) {
      const message = `Format ${format} is newer than this release reads (${FORMAT}). Upgrade tablerules to open it.`;
      refuse({ code: 'unsupported-format', format, message });
    }
    return format === undefined ? older : current;
  });
  const results = parse('invalid-argument', v.pipe(v.array(result), v.minLength(1)), input, MAX_VALUES);
  const [first] = results;
  results.forEach((result, index) => {
    const path = `[${index}]`;
    checkNames(path, result, first);
    insist(sameJson(formOf(first), formOf(result)), path, 'it is of another tournament');
    checkGames(path, result);
    insist(result.failures.length <= result.failed, `${path}.failures`, `only ${result.failed} games failed`);
    checkListed(`${path}.failures`, result.failures, result.ranges);
    checkListed(`${path}.deals.cut`, result.deals.cut, result.ranges);
    checkTables(`${path}.deals`, result);
    checkStandings(path, result);
  });
  return results;
}

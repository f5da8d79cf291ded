/** The expert's opinion of every legal move, for the coach. */
import { sum } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import type { Rating } from '../../coach/coach.js';
import { type Effort, startBudget } from '../../search/effort.js';
import { createCalibration } from './calibration.js';
import { findForcedWin } from './forced-win.js';
import { type Line, subjectOf } from './lines.js';
import { searchRound } from './round.js';
import type { Search } from './search.js';

export type RatedMove = Omit<Rating, 'action'> & { readonly move: number };

/** An iteration stands for this many positions judged. */
const WORK_PER_ITERATION = 4;
const ITERATIONS_PER_MS = 25;

/** The iterations to run if the caller sets no limit. A round that can be the last is worth more. */
const USUAL = 500;
const USUAL_IN_ENDGAME = 4000;

/** Against the clock, a search starts with this budget, and each next one has four times as much. */
const FIRST_BUDGET = 100;

/** How far the model's gap between two moves is typically off: in the log odds of winning, and in units of points. */
const ODDS_NOISE = 0.09;
const POINTS_NOISE = 0.8;

/** The lines after as much search as the effort allows, best first. */
function searchWithin(
  search: Search,
  lines: readonly Line[],
  effort: Effort,
  isInTime: () => boolean,
): readonly Line[] {
  const usual = effort.timeMs === undefined ? (search.mayEnd ? USUAL_IN_ENDGAME : USUAL) : Infinity;
  const most = WORK_PER_ITERATION * (effort.iterations ?? usual);
  let best = lines;
  for (let budget = effort.timeMs === undefined ? most : FIRST_BUDGET; ; budget *= 4) {
    search.wasNarrowed = false;
    const searched = searchRound(search, lines, Math.min(budget, most), isInTime);
    best = searched ?? best;
    if (budget >= most || !isInTime() || (searched && !search.wasNarrowed)) return best;
  }
}

/** Starts a clock, and gives a function that says whether it has not run out. */
function startClock({ explorer }: Search, timeMs: number | undefined): () => boolean {
  const goesOn = startBudget({ timeMs }, { usual: Infinity, perMs: ITERATIONS_PER_MS });
  return () => goesOn(explorer.work / WORK_PER_ITERATION);
}

interface Estimate {
  readonly value: number;
  readonly margin: number;
  /** What the moves are sorted by. */
  readonly worth: number;
}

/** A line lies as far behind one of its kind that was searched as it did at a glance, `before` that search. */
function estimateFrom(line: Line, before: Line, after: Line, seat: Seat): Estimate {
  const [own, first, later] = [line, before, after].map(({ verdict }) => verdict);
  const share = own.chances[seat] < first.chances[seat] ? own.chances[seat] / first.chances[seat] : 1;
  const value = Math.min(1, share * later.chances[seat]);
  const margin = later.leads[seat] + own.leads[seat] - first.leads[seat];
  return { value, margin, worth: value + after.worth - later.chances[seat] };
}

/** The moves that could be tried, best first. */
function estimateMoves(
  search: Search,
  moves: readonly number[],
  effort: Effort,
): (Estimate & { move: number; visits: number })[] {
  const { timeMs } = effort;
  const isInTime = startClock(search, timeMs);
  const isEarly = startClock(search, timeMs === undefined ? undefined : timeMs / 2);
  const glanced = search.glance(moves);
  const distinct = search.distinct(glanced);
  const win = findForcedWin(search, distinct, isEarly);
  const searched = searchWithin(search, distinct, effort, isInTime);
  const visits = Math.ceil(search.explorer.work / WORK_PER_ITERATION / distinct.length);
  const estimates = glanced.map((line) => {
    const alike = distinct.filter(({ move }) => subjectOf(move) === subjectOf(line.move));
    const before = alike.includes(line)
      ? line
      : (alike.find(({ table }) => table === line.table) ?? alike[0]);
    const after = searched.find(({ move }) => move === before.move) ?? before;
    return {
      move: line.move,
      visits: before === line ? visits : 1,
      ...estimateFrom(line, before, after, search.seat),
      ...(line.move === win && { value: 1, worth: Infinity }),
    };
  });
  const calibrated = createCalibration(search, win !== null);
  return estimates
    .sort((a, b) => b.worth - a.worth || b.visits - a.visits || b.margin - a.margin)
    .map((estimate) => ({ ...estimate, value: calibrated(estimate.value) }));
}

/** Every legal move, best first. */
export function rateMoves(search: Search, effort: Effort): RatedMove[] {
  const moves = search.explorer.moves();
  const estimates = estimateMoves(search, moves, effort);
  const marginNoise = POINTS_NOISE * search.judge.appraiser.outlook.profile.unit;
  let ceiling = 1;
  const tried = estimates.map(({ move, visits, value, margin }) => {
    // A move that is preferred for its points can have a slightly lower chance than the next one.
    ceiling = Math.min(ceiling, value);
    const doubts = [estimates[0].value, value].map((chance) => chance * (1 - chance));
    return { move, visits, value: ceiling, margin, valueNoise: (ODDS_NOISE * sum(doubts)) / 2, marginNoise };
  });
  // Only some of an ability's many choices are tried. Nothing is known of the others, so they come last.
  const known = new Set(tried.map(({ move }) => move));
  const unknown = { ...tried[tried.length - 1], visits: 0, valueNoise: Infinity, marginNoise: Infinity };
  return [...tried, ...moves.filter((move) => !known.has(move)).map((move) => ({ ...unknown, move }))];
}

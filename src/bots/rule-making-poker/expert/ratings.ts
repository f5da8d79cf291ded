/** The expert's opinion of every legal move, for the coach. */
import { sum } from '../../../core/lists.js';
import type { Rating } from '../../coach/coach.js';
import { type Effort, type Pace, startBudget } from '../../search/effort.js';
import { searchLines } from './decision.js';
import { findForcedWin } from './forced-win.js';
import { type Line, subjectOf } from './lines.js';
import type { Search } from './search.js';

export type RatedMove = Omit<Rating, 'action'> & { readonly move: number };

/** An iteration stands for this many positions judged. */
const WORK_PER_ITERATION = 4;
const PACE: Pace = { usual: 500, perMs: 25 };
const ENDGAME_PACE: Pace = { usual: 3000, perMs: 25 };

/** Against the clock, a search starts with this budget, and each next one has four times as much. */
const FIRST_BUDGET = 100;

/** How far the model's gap between two moves is typically off: in the log odds of winning, and in units of points. */
const ODDS_NOISE = 0.07;
const POINTS_NOISE = 0.8;

/** The lines after as much search as the effort allows, best first. */
function searchWithin(
  search: Search,
  lines: readonly Line[],
  effort: Effort,
  isInTime: () => boolean,
): readonly Line[] {
  const usual = effort.timeMs === undefined ? (search.mayEnd ? ENDGAME_PACE : PACE).usual : Infinity;
  const most = WORK_PER_ITERATION * (effort.iterations ?? usual);
  let best = lines;
  for (let budget = effort.timeMs === undefined ? most : FIRST_BUDGET; ; budget *= 4) {
    search.wasNarrowed = false;
    const searched = searchLines(search, lines, Math.min(budget, most), isInTime);
    best = searched ?? best;
    if (budget >= most || !isInTime() || (searched && !search.wasNarrowed)) return best;
  }
}

/** Every legal move, best first. */
export function rateMoves(search: Search, effort: Effort): RatedMove[] {
  const { explorer, seat } = search;
  const goesOn = startBudget({ timeMs: effort.timeMs }, { ...PACE, usual: Infinity });
  const isInTime = (): boolean => goesOn(explorer.work / WORK_PER_ITERATION);
  const moves = explorer.moves();
  const glanced = search.glance(moves);
  const distinct = search.distinct(glanced);
  const searched = searchWithin(search, distinct, effort, isInTime);
  const win = findForcedWin(search, searched, isInTime);
  const visits = Math.ceil(explorer.work / WORK_PER_ITERATION / distinct.length);

  // A line that was not searched lies as far behind the best of its kind as it did at a glance.
  const rated = glanced.map((line) => {
    const alike = distinct.filter(({ move }) => subjectOf(move) === subjectOf(line.move));
    const before =
      alike.find(({ move }) => move === line.move) ??
      alike.find(({ table }) => table === line.table) ??
      alike[0];
    const after = searched.find(({ move }) => move === before.move) ?? before;
    const [own, first, later] = [line, before, after].map(({ verdict }) => verdict);
    const share = own.chances[seat] < first.chances[seat] ? own.chances[seat] / first.chances[seat] : 1;
    const value = line.move === win ? 1 : Math.min(1, share * later.chances[seat]);
    return {
      move: line.move,
      visits: before === line ? visits : 1,
      value,
      margin: later.leads[seat] + own.leads[seat] - first.leads[seat],
      worth: line.move === win ? Infinity : value + after.worth - later.chances[seat],
    };
  });
  rated.sort((a, b) => b.worth - a.worth || b.visits - a.visits || b.margin - a.margin);

  const { unit } = search.judge.appraiser.outlook.profile;
  let ceiling = 1;
  const tried = rated.map(({ move, visits, value, margin }) => {
    // A move that is preferred for its points can have a slightly lower chance than the next one.
    ceiling = Math.min(ceiling, value);
    const valueNoise = (ODDS_NOISE * sum([rated[0].value, value].map((chance) => chance * (1 - chance)))) / 2;
    return { move, visits, value: ceiling, margin, valueNoise, marginNoise: POINTS_NOISE * unit };
  });
  // Only some of an ability's many choices are tried. Nothing is known of the others, so they come last.
  const known = new Set(tried.map(({ move }) => move));
  const unknown = {
    ...tried[tried.length - 1],
    visits: 0,
    valueNoise: 1,
    marginNoise: Number.MAX_SAFE_INTEGER,
  };
  return [...tried, ...moves.filter((move) => !known.has(move)).map((move) => ({ ...unknown, move }))];
}

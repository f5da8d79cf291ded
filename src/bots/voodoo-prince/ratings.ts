/**
 * Rates every legal action as the expert tries its few: all are played out on the same deals, and each is compared
 * with the network's favourite. Close choices get the most deals.
 */
import type { Game } from '../../core/game.js';
import { range, sorted } from '../../core/lists.js';
import { square } from '../../core/numbers.js';
import type { Action, Types, View } from '../../voodoo-prince/internal.js';
import { TOTALS } from '../../voodoo-prince/internal.js';
import type { Rating } from '../coach/coach.js';
import { type Effort, type Pace, startBudget } from '../search/effort.js';
import { marginOf } from '../search/reward.js';
import { createCaution } from './caution.js';
import { FIRST_SPREAD, gainOfADeal, TRUST } from './expert/contest.js';
import type { Study } from './expert/study.js';
import { createForecast } from './forecast.js';
import { addResult, createTally, type Gap, gapOf, type Tally, withinResults } from './gaps.js';

/** Every move gets the first deals. After those it gets at least one deal in `THINNEST`. */
const FIRST_DEALS = 16;
const THINNEST = 8;

/** With no limit from the caller, it stops between these numbers of deals, as soon as more would gain too little. */
const FEWEST_DEALS = 64;
const MOST_DEALS = 800;

/** A move that was played, and seems not to be the best, is compared with the best on this many deals. */
const DEALS_OF_REVIEW = 160;

/** What a unit of work must then be likely to gain, as a chance to win. */
const PRICE_OF_WORK = 1.2e-6;

/** A point counts as this chance to win. That is little, so points decide only where the chances are about equal. */
const POINT = 0.0005;

const PACE: Pace = { usual: Infinity, perMs: 15 };

/** A move, and how it has done against the favourite. */
interface Candidate {
  readonly move: number;
  /** The network's rating, less that of the favourite. */
  readonly rating: number;
  readonly chance: Tally;
  readonly points: Tally;
}

interface Standing {
  readonly candidate: Candidate;
  readonly chance: Gap;
  readonly points: Gap;
  /** Both in one. */
  readonly worth: Gap;
}

/** Best first. Among equals, the network's order stays. */
function standingsOf(candidates: readonly Candidate[], work: number): Standing[] {
  const standings = candidates.map((candidate) => {
    const chance = gapOf(candidate.chance, candidate.rating, work);
    const points = gapOf(candidate.points, candidate.rating, work);
    const worth = { size: chance.size + POINT * points.size, noise: chance.noise + POINT * points.noise };
    return { candidate, chance, points, worth };
  });
  // A move that there was no time for comes last.
  const isTried = ({ candidate }: Standing): number => Math.min(candidate.chance.deals, 1);
  return sorted(
    standings,
    (a, b) =>
      isTried(b) - isTried(a) ||
      b.worth.size - a.worth.size ||
      b.candidate.rating - a.candidate.rating ||
      a.candidate.move - b.candidate.move,
  );
}

/** About what one more deal for a move would gain, by changing which move comes first. */
function gainOf(own: Standing, [first, second = first]: readonly Standing[], work: number): number {
  const { deals } = own.candidate.chance;
  const lead = own.worth.size - (own === first ? second : first).worth.size;
  // A few equal results do not show that two moves are equal.
  const unseen = FIRST_SPREAD / Math.sqrt((deals + 1) * (deals + TRUST * work));
  return gainOfADeal(lead, Math.hypot(own.worth.noise, unseen), deals + TRUST * work);
}

export function rateActions(
  game: Game<Types>,
  view: View,
  study: Study,
  effort: Effort,
  played?: Action,
): Rating<Action>[] {
  const { race, ratings } = study;
  const seat = view.legalActions[0].player;
  const forecast = createForecast(game, race, view.options.twoPlayerScoring);
  const goesOn = startBudget(effort, PACE);
  const hasLimit = effort.iterations !== undefined || effort.timeMs !== undefined;
  const order = sorted(range(ratings.length), (a, b) => ratings[b] - ratings[a] || a - b);
  const candidates = order.map((move): Candidate => {
    return { move, rating: ratings[move] - ratings[order[0]], chance: createTally(), points: createTally() };
  });
  const [favourite] = candidates;
  const chances = new Float64Array(view.players);
  /** The sums of the favourite's own results. */
  const base = { chance: 0, points: 0 };
  let squaresOfChance = 0;
  let done = 0;

  /** Plays the favourite and then some others on a new deal. Returns whether there is time for more. */
  function playDeal(others: readonly Candidate[]): boolean {
    study.deal();
    let usual = base;
    for (const candidate of [favourite, ...others]) {
      const end = study.run(candidate.move);
      forecast(end, chances);
      const points = marginOf(end.subarray(TOTALS, TOTALS + view.players), seat, view.forfeited);
      if (candidate === favourite) {
        usual = { chance: chances[seat], points };
        base.chance += usual.chance;
        base.points += usual.points;
        squaresOfChance += square(usual.chance);
      }
      addResult(candidate.chance, chances[seat], usual.chance);
      addResult(candidate.points, points, usual.points);
      if (!goesOn(++done)) return false;
    }
    return true;
  }

  /** The moves that get the next deals, or `null` if it is time to stop. */
  function nextRunners(deals: number): Candidate[] | null {
    if (deals < FIRST_DEALS) return candidates.slice(1);
    const work = study.workPerRun();
    const standings = standingsOf(candidates, work);
    const gains = standings.map((each) => (each.candidate === favourite ? 0 : gainOf(each, standings, work)));
    const price = hasLimit ? Math.max(...gains) / 4 : PRICE_OF_WORK * work;
    const doubted = standings.slice(1).find(({ candidate }) => view.legalActions[candidate.move] === played);
    const inReview = doubted ? [standings[0], doubted] : [];
    const needsMore = (each: Standing, place: number): boolean =>
      gains[place] > price || (inReview.includes(each) && each.candidate.chance.deals < DEALS_OF_REVIEW);
    if (!hasLimit && deals >= (standings.some(needsMore) ? MOST_DEALS : FEWEST_DEALS)) return null;
    return standings
      .filter((each, place) => needsMore(each, place) || each.candidate.chance.deals * THINNEST < deals)
      .map(({ candidate }) => candidate)
      .filter((candidate) => candidate !== favourite);
  }

  let runners = nextRunners(0);
  for (let deals = 1; runners !== null && playDeal(runners); deals++) {
    if (deals % THINNEST === 0) runners = nextRunners(deals);
  }

  const standings = standingsOf(candidates, study.workPerRun());
  const [best] = standings;
  const withCaution = createCaution(
    { deals: favourite.chance.deals, total: base.chance, squares: squaresOfChance },
    race.contenders.length - 1,
  );
  let ceiling = 1;
  return standings.map(({ candidate, chance, points }, place) => {
    const value = withinResults(candidate.chance, base.chance / favourite.chance.deals + chance.size);
    // Points can put a move ahead of one whose chance is a trifle higher, and the list must still fall.
    ceiling = Math.min(withCaution(value), ceiling);
    return {
      action: view.legalActions[candidate.move],
      visits: candidate.chance.deals,
      value: ceiling,
      margin: withinResults(candidate.points, base.points / favourite.points.deals + points.size),
      valueNoise: place === 0 ? 0 : Math.hypot(chance.noise, best.chance.noise),
      marginNoise: place === 0 ? 0 : Math.hypot(points.noise, best.points.noise),
    };
  });
}

/** Picks among the best rated moves by playing each of them out on the same deals. */

/** What a race needs: deals, and the reward of a move in the latest one. */
export interface Track {
  deal(): void;
  /** The reward of the move with this index. */
  run(move: number): number;
  /** The work done so far, in runs of the network. */
  work(): number;
}

/** The most moves that race, and how far below the best their ratings may be. */
const MOST_ENTRANTS = 5;
const WIDEST_GAP = 10;

/** A race ends after this much work, or this many deals. It sets the bot's time. */
const MOST_WORK = 1500;
const MOST_DEALS = 300;

/** A point of rating counts as much as this many standard deviations of the reward in one deal. */
const TRUST = 1.8;

/** Nobody drops out before this deal, since the spread of the rewards is not yet known. */
const FIRST_CUT = 8;

/** How far behind a move may be. Luck grows with the root of the deals, and the ratings are worth some fifty deals. */
function margin(deals: number): number {
  return 1.3 * Math.sqrt(deals + 50);
}

interface Entrant {
  readonly move: number;
  readonly rating: number;
  total: number;
}

function entrantsOf(ratings: readonly number[]): Entrant[] {
  const best = Math.max(...ratings);
  return ratings
    .map((rating, move) => ({ move, rating, total: 0 }))
    .filter(({ rating }) => best - rating <= WIDEST_GAP)
    .sort((a, b) => b.rating - a.rating || a.move - b.move)
    .slice(0, MOST_ENTRANTS);
}

/** The index of the best move. A move drops out once it is too far behind to catch up. */
export function race(ratings: readonly number[], track: Track): number {
  let entrants = entrantsOf(ratings);
  let leader = entrants[0];
  let runs = 0;
  let mean = 0;
  let scatter = 0;
  for (let deals = 1; entrants.length > 1 && deals <= MOST_DEALS && track.work() < MOST_WORK; deals++) {
    track.deal();
    for (const entrant of entrants) {
      const reward = track.run(entrant.move);
      const surprise = reward - mean;
      entrant.total += reward;
      mean += surprise / ++runs;
      scatter += surprise * (reward - mean);
    }
    // Rewards are measured by their own spread, which is tiny in a game that is nearly decided.
    const spread = Math.max(Math.sqrt(scatter / runs), 1e-9);
    const merit = ({ rating, total }: Entrant): number => TRUST * rating + total / spread;
    leader = entrants.reduce((best, entrant) => (merit(entrant) > merit(best) ? entrant : best));
    const least = merit(leader) - margin(deals);
    if (deals >= FIRST_CUT) entrants = entrants.filter((entrant) => merit(entrant) >= least);
  }
  return leader.move;
}

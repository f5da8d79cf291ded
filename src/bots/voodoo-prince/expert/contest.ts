/**
 * Lets other moves challenge the network's favourite, by playing them all out on the same deals. The work goes where it
 * gains most: to close choices, late in a round, in a game that is still open.
 */

/** What a contest needs: deals, and the reward of a move in the latest one. */
export interface Trials {
  deal(): void;
  /** The reward of the move with this index, from 0 to 1. */
  run(move: number): number;
  /** The mean work of a run so far, in moves that were decided. */
  workPerRun(): number;
}

const MOST_CHALLENGERS = 4;
const MOST_DEALS = 300;

/** What a unit of work must be likely to gain, in reward. It sets the bot's time. */
const PRICE_OF_WORK = 2.9e-6;

/** The ratings count as this many deals for each unit of work in a run, since long runs are mostly luck. */
export const TRUST = 6.75;

/** A point of rating stands for a lead of this many spreads. */
export const RATING_POINT = 0.03;

/** The spread starts from one made-up deal with this lead, so that a few equal rewards do not end the contest. */
export const FIRST_SPREAD = 0.15;

/** How fast the chance of a change of mind falls, as a challenger gets clear of its nearest rival. */
const SETTLING = 1.1;

/** A move, and its leads in reward over the favourite. */
interface Challenger {
  readonly move: number;
  /** Its rating less the favourite's. */
  readonly rating: number;
  deals: number;
  total: number;
  squares: number;
  /** The best guess at its mean lead, from its rating and its deals. */
  lead: number;
}

/** About how far the lead in one deal lies from 0. */
function spreadOf({ squares, deals }: Challenger): number {
  return Math.sqrt((squares + FIRST_SPREAD * FIRST_SPREAD) / (deals + 1));
}

function addDeal(challenger: Challenger, lead: number, work: number): void {
  challenger.deals++;
  challenger.total += lead;
  challenger.squares += lead * lead;
  const ratedLead = RATING_POINT * challenger.rating * spreadOf(challenger);
  const ratedDeals = TRUST * work;
  challenger.lead = (challenger.total + ratedDeals * ratedLead) / (challenger.deals + ratedDeals);
}

/** What one more deal is likely to gain for a move with this lead over its nearest rival, known to within `doubt`. */
export function gainOfADeal(lead: number, doubt: number, deals: number): number {
  const distance = lead / doubt;
  return (doubt / deals) * Math.exp(-SETTLING * distance * distance);
}

/** Whether one more deal for a challenger is likely to gain more than it costs. */
function isWorthADeal(challenger: Challenger, all: readonly Challenger[], work: number): boolean {
  let toBeat = 0;
  for (const other of all) if (other !== challenger) toBeat = Math.max(toBeat, other.lead);
  const deals = challenger.deals + TRUST * work;
  const doubt = spreadOf(challenger) / Math.sqrt(deals);
  return gainOfADeal(challenger.lead - toBeat, doubt, deals) >= PRICE_OF_WORK * work;
}

/** The index of the best move. */
export function pickMove(ratings: readonly number[], trials: Trials): number {
  const [favourite, ...others] = ratings
    .map((_, move) => move)
    .sort((a, b) => ratings[b] - ratings[a] || a - b);
  const challengers = others.slice(0, MOST_CHALLENGERS).map((move): Challenger => {
    return { move, rating: ratings[move] - ratings[favourite], deals: 0, total: 0, squares: 0, lead: 0 };
  });
  let running = challengers;
  for (let deals = 0; deals < MOST_DEALS && running.length > 0; deals++) {
    trials.deal();
    const usual = trials.run(favourite);
    for (const challenger of running) {
      addDeal(challenger, trials.run(challenger.move) - usual, trials.workPerRun());
    }
    running = running.filter((challenger) => isWorthADeal(challenger, challengers, trials.workPerRun()));
  }
  const best = challengers.reduce((one, other) => (other.lead > one.lead ? other : one));
  return best.lead > 0 ? best.move : favourite;
}

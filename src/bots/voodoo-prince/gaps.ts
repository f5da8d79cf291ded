/** How far one move lies ahead of another, from playing both on the same deals. */
import { square } from '../../core/numbers.js';
import { RATING_POINT, TRUST } from './expert/contest.js';

/** An estimate, with its standard error. */
export interface Gap {
  readonly size: number;
  readonly noise: number;
}

/** The sums of a move's leads over another, one lead for each deal. */
export interface Tally {
  deals: number;
  total: number;
  squares: number;
  /** The range of the move's own results. */
  lowest: number;
  highest: number;
}

export function createTally(): Tally {
  return { deals: 0, total: 0, squares: 0, lowest: Infinity, highest: -Infinity };
}

export function addResult(tally: Tally, own: number, other: number): void {
  const lead = own - other;
  tally.lowest = Math.min(tally.lowest, own);
  tally.highest = Math.max(tally.highest, own);
  tally.deals++;
  tally.total += lead;
  tally.squares += lead * lead;
}

/** Brings an estimate into the range of the results, so that a move that always wins has a chance of exactly 1. */
export function withinResults({ deals, lowest, highest }: Tally, estimate: number): number {
  return deals === 0 ? estimate : Math.min(Math.max(estimate, lowest), highest);
}

/** Results that lie this many standard errors from what the network expects halve the trust in it. */
const SURPRISE = 2.5;

/**
 * Weighs the deals against the network's opinion, as the expert's contest does. `rating` is the move's less the other's.
 * Deals that agree with each other count for more, so a result that is certain comes out exactly.
 */
export function gapOf({ deals, total, squares }: Tally, rating: number, work: number): Gap {
  if (squares === 0) return { size: 0, noise: 0 };
  const mean = total / deals;
  const spread = squares / deals;
  const variance = deals === 1 ? spread : Math.max(squares - total * mean, 0) / (deals - 1);
  const ofDeals = variance / deals;
  const rated = RATING_POINT * rating * Math.sqrt(spread);
  const usual = spread / (TRUST * work);
  const ofRating = usual * (1 + square(mean - rated) / (usual + ofDeals) / square(SURPRISE));
  const share = ofRating / (ofRating + ofDeals);
  return { size: rated + share * (mean - rated), noise: Math.sqrt(share * ofDeals) };
}

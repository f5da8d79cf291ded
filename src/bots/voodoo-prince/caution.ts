/**
 * Played-out rounds are a little too sure, and too hopeful. The seat's own hand fits the plan that it has followed,
 * while the rivals' hands are guessed and fit theirs less well. Experts also find more than the network does. The
 * constants were fitted to about 900 games between experts, with two to five players.
 */
import { square } from '../../core/numbers.js';

/** For a round that decides the game: the share of the log odds that is too much, and the rivals' edge in log odds. */
const TOO_SURE = 0.15;
const EDGE_OF_ONE_RIVAL = 0.5;

/** The sums of one move's chances to win, one for each deal. */
export interface Results {
  readonly deals: number;
  readonly total: number;
  readonly squares: number;
}

/** How much of the game this round decides, from 0 to 1: the variance of the results, as a share of the most there can be. */
function shareDecided({ deals, total, squares }: Results): number {
  const mean = total / deals;
  const most = mean * (1 - mean);
  return most > 0 ? Math.max(0, squares / deals - square(mean)) / most : 1;
}

/** Gives a function that corrects a chance from such results. It keeps the order of chances, and both 0 and 1. */
export function createCaution(results: Results, rivals: number): (chance: number) => number {
  const share = shareDecided(results);
  const power = 1 - share * TOO_SURE;
  const edge = Math.exp((share * EDGE_OF_ONE_RIVAL) / Math.max(rivals, 1));
  return (chance) => chance ** power / (chance ** power + edge * (1 - chance) ** power);
}

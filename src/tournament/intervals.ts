/**
 * 95% intervals. The games of one deal are not independent, so the spread is measured between deals.
 *
 * With D deals and N games, let S be the sum over the deals of (the deal's total − its games × the mean)². The variance
 * of the mean is S / N² × D / (D − 1), which is the cluster-robust formula. It goes with Student's t for D − 1 degrees
 * of freedom.
 */
import { sum } from '../core/lists.js';
import { square } from '../core/numbers.js';
import type { DealHistogram, Estimate, Histogram } from './types.js';

const Z_95 = 1.959964;

/** Student's t for 1 to 4 degrees of freedom, where the series below is too rough. */
const FIRST_T_95: readonly number[] = [12.706205, 4.302653, 3.182446, 2.776445];

/** Student's t for a 95% interval, by the series of Cornish and Fisher. It is off by less than 0.002. */
export function studentT(freedom: number): number {
  if (freedom <= FIRST_T_95.length) return FIRST_T_95[freedom - 1];
  return Z_95 + (2.372271 + (2.822499 + (2.55585 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

export function gamesIn(histogram: Histogram): number {
  return sum(histogram.map(([, games]) => games));
}

/** For games that each had a deal of their own. */
export function asDeals(histogram: Histogram): DealHistogram {
  return histogram.map(([value, games]) => [1, value, games]);
}

export function gamesInDeals(deals: DealHistogram): number {
  return sum(deals.map(([games, , count]) => games * count));
}

export function totalOf(deals: DealHistogram): number {
  return sum(deals.map(([, total, count]) => total * count));
}

interface Summary {
  readonly deals: number;
  readonly games: number;
  readonly mean: number;
  /** S, above. */
  readonly squares: number;
}

function summarize(deals: DealHistogram): Summary {
  const games = gamesInDeals(deals);
  const mean = totalOf(deals) / (games || 1);
  const squares = sum(deals.map(([size, total, count]) => square(total - size * mean) * count));
  return { deals: sum(deals.map(([, , count]) => count)), games, mean, squares };
}

function varianceOfMean({ deals, games }: Summary, squares: number): number {
  return (squares * deals) / (deals - 1) / square(games);
}

/** How much the values of single games vary. */
export function varianceOf(histogram: Histogram): number {
  const { games, squares } = summarize(asDeals(histogram));
  return squares / (games || 1);
}

function wilson(mean: number, games: number, quantile: number): Estimate {
  const weight = games + square(quantile);
  const center = (games * mean + square(quantile) / 2) / weight;
  const margin = (quantile * Math.sqrt(games * mean * (1 - mean) + square(quantile) / 4)) / weight;
  return {
    mean,
    low: mean === 0 ? 0 : Math.max(0, center - margin),
    high: mean === 1 ? 1 : Math.min(1, center + margin),
  };
}

/**
 * For values from 0 to 1: Wilson's interval, for the number of independent games that would tell as much as these
 * deals do. It spans `leastQuantile` standard errors or more.
 */
export function estimateShare(deals: DealHistogram, leastQuantile: number = Z_95): Estimate {
  const summary = summarize(deals);
  const { mean, squares } = summary;
  if (summary.deals < 2) return wilson(mean, summary.deals, leastQuantile);
  // The variance of one more game is added, so that a few deals that happen to agree still leave room for doubt.
  const ofGame = mean * (1 - mean);
  // With no win at all, or no loss, nothing shows that a deal tells more than one game does.
  const games = ofGame > 0 ? ofGame / varianceOfMean(summary, squares + ofGame) : summary.deals;
  return wilson(mean, games, Math.max(leastQuantile, studentT(summary.deals - 1)));
}

/** For values from −1 to 1, which are moved to 0 to 1 and back. */
export function estimateDifference(deals: DealHistogram): Estimate {
  if (deals.length === 0) return { mean: 0, low: -1, high: 1 };
  const { low, high } = estimateShare(
    deals.map(([games, total, count]) => [games, (total + games) / 2, count]),
  );
  return { mean: summarize(deals).mean, low: 2 * low - 1, high: 2 * high - 1 };
}

/** Rounding errors are smaller than this share of a variance. */
const NEXT_TO_NOTHING = 1e-12;

/**
 * For any values; `null` with fewer than two deals. If all the deals agree, that may be chance. So S is then taken to
 * be `doubt`, the variance of values of this kind.
 */
export function estimateScore(deals: DealHistogram, doubt: number): Estimate | null {
  const summary = summarize(deals);
  if (summary.deals < 2) return null;
  const { mean } = summary;
  const squares = summary.squares > doubt * NEXT_TO_NOTHING ? summary.squares : doubt;
  const margin = studentT(summary.deals - 1) * Math.sqrt(varianceOfMean(summary, squares));
  return { mean, low: mean - margin, high: mean + margin };
}

/**
 * 95% intervals. The games of one deal are not independent, so the spread is measured between deals.
 * docs/tournaments.md gives the method.
 */
import { sum } from '../core/lists.js';
import { square } from '../core/numbers.js';
import type { DealCounts, Estimate, Histogram } from './types.js';

/** How many deals had each number of finished games and each total. */
export type DealHistogram = DealCounts['whole'][string];

const Z_95 = 1.959964;

/** Student's t for 1 to 4 degrees of freedom, where the series below is too rough. */
const FIRST_T_95: readonly number[] = [12.706205, 4.302653, 3.182446, 2.776445];

/** Student's t for a 95% interval, by the series of Cornish and Fisher. It is off by less than 0.002. */
function studentT(freedom: number): number {
  if (freedom <= FIRST_T_95.length) return FIRST_T_95[freedom - 1];
  return Z_95 + (2.372271 + (2.822499 + (2.55585 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

export function gamesIn(histogram: Histogram): number {
  return sum(histogram.map(([, games]) => games));
}

function meanOf(histogram: Histogram): number {
  return sum(histogram.map(([value, games]) => value * games)) / (gamesIn(histogram) || 1);
}

/** How far a mean may be off: its variance, and the number of standard errors that make 95%. */
interface Spread {
  readonly variance: number;
  readonly quantile: number;
}

/**
 * The spread of a mean by the cluster-robust formula, or `null` with fewer than two deals. `extra` is added to the
 * sum of squares, so that a few deals that happen to agree do not give an interval with no width.
 */
function spreadBetween(deals: DealHistogram, mean: number, extra: number): Spread | null {
  const dealCount = sum(deals.map(([, , count]) => count));
  if (dealCount < 2) return null;
  const gameCount = sum(deals.map(([games, , count]) => games * count));
  const squares = sum(deals.map(([games, total, count]) => square(total - games * mean) * count));
  const variance = ((squares + extra) * dealCount) / (dealCount - 1) / square(gameCount);
  return { variance, quantile: studentT(dealCount - 1) };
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

function around(mean: number, { variance, quantile }: Spread): Estimate {
  const margin = quantile * Math.sqrt(variance);
  return { mean, low: mean - margin, high: mean + margin };
}

/** Wilson's interval, for the number of independent games that would tell as much as these deals do. */
export function estimateShare(shares: Histogram, deals: DealHistogram): Estimate {
  const mean = meanOf(shares);
  const varianceOfGame = mean * (1 - mean);
  const spread = spreadBetween(deals, mean, varianceOfGame);
  if (spread === null) return wilson(mean, gamesIn(shares), Z_95);
  // With no win at all, or no loss, nothing shows how much the games of a deal agree.
  const games = varianceOfGame > 0 ? varianceOfGame / spread.variance : gamesIn(shares);
  return wilson(mean, games, spread.quantile);
}

export function estimateScore(scores: Histogram, deals: DealHistogram): Estimate {
  const mean = meanOf(scores);
  const squares = sum(scores.map(([value, games]) => square(value - mean) * games));
  const games = gamesIn(scores);
  const asIndependent = { variance: squares / (games || 1) / Math.max(1, games - 1), quantile: Z_95 };
  return around(mean, spreadBetween(deals, mean, 0) ?? asIndependent);
}

/** The interval around a difference of two win shares. One game changes such a total by 1 at most. */
export function estimateDifference(mean: number, deals: DealHistogram): Estimate {
  const spread = spreadBetween(deals, mean, 1);
  if (spread === null) return { mean, low: -1, high: 1 };
  const { low, high } = around(mean, spread);
  return { mean, low: Math.max(-1, low), high: Math.min(1, high) };
}

import { sum } from '../../core/lists.js';

/** A mean with its 95% interval. The interval treats the games as independent. */
export interface Estimate {
  /** The mean over the games played. */
  readonly mean: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

/** How many games gave each value, by ascending value. */
export type Histogram = readonly (readonly [value: number, games: number])[];

/** How one bot, or one seat, did. Before any game is finished, its means are 0. */
export interface Standing {
  /** Its share of the wins, from 0 to 1, with Wilson's interval. Players who win together split the win. */
  readonly winShare: Estimate;
  /** Its final score, with the normal interval, which needs about 30 games to be trusted. */
  readonly score: Estimate;
  /** What `winShare` is computed from. */
  readonly winShares: Histogram;
  /** What `score` is computed from. */
  readonly scores: Histogram;
}

/** Counts merge exactly, whatever their order. Sums of fractions would not. */
export interface Tally {
  readonly winShares: Map<number, number>;
  readonly scores: Map<number, number>;
}

export function newTally(): Tally {
  return { winShares: new Map(), scores: new Map() };
}

export function count(counts: Map<number, number>, value: number, games: number): void {
  counts.set(value, (counts.get(value) ?? 0) + games);
}

const Z_95 = 1.959964;

function average(histogram: Histogram, of: (value: number) => number): number {
  return sum(histogram.map(([value, games]) => of(value) * games)) / (gamesIn(histogram) || 1);
}

function gamesIn(histogram: Histogram): number {
  return sum(histogram.map(([, games]) => games));
}

function wilson(histogram: Histogram): Estimate {
  const games = gamesIn(histogram);
  const mean = average(histogram, Number);
  const weight = games + Z_95 ** 2;
  const center = (games * mean + Z_95 ** 2 / 2) / weight;
  const margin = (Z_95 * Math.sqrt(games * mean * (1 - mean) + Z_95 ** 2 / 4)) / weight;
  return { mean, low: mean === 0 ? 0 : center - margin, high: mean === 1 ? 1 : Math.min(1, center + margin) };
}

function normal(histogram: Histogram): Estimate {
  const mean = average(histogram, Number);
  const spread = average(histogram, (value) => (value - mean) ** 2);
  const margin = Z_95 * Math.sqrt(spread / Math.max(1, gamesIn(histogram) - 1));
  return { mean, low: mean - margin, high: mean + margin };
}

export function standingOf(tally: Tally): Standing {
  const [winShares, scores] = [tally.winShares, tally.scores].map((counts) =>
    [...counts].sort(([a], [b]) => a - b),
  );
  return { winShare: wilson(winShares), score: normal(scores), winShares, scores };
}

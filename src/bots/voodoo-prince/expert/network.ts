/**
 * A small network that rates the moves of a decision. Its first layer sums up the situation once. Its second layer
 * joins that summary with the inputs of one move, and a weighted sum of that layer is the move's rating.
 */
import { type Decision, MAX_MOVES, MOVE, SITUATION } from './inputs.js';

/** The widths of the two layers. Both are multiples of 8. */
export const SUMMARY = 48;
export const HIDDEN = 32;

/** The weights. Each array has one row for each input of its layer. */
export interface Network {
  readonly situation: Float64Array;
  readonly summary: Float64Array;
  readonly move: Float64Array;
  readonly rating: Float64Array;
}

/** What a run of the network leaves behind. Play needs only the ratings, and training needs it all. */
export interface Activity {
  readonly summary: Float64Array;
  /** What the summary adds to the second layer of every move. */
  readonly shared: Float64Array;
  /** What each move's own inputs add to it. */
  readonly hidden: Float64Array;
  readonly ratings: Float64Array;
}

/** Makes a network, array by array in a fixed order. */
export function createNetwork(make: (rows: number, width: number) => Float64Array): Network {
  return {
    situation: make(SITUATION.size, SUMMARY),
    summary: make(SUMMARY, HIDDEN),
    move: make(MOVE.size, HIDDEN),
    rating: make(1, HIDDEN),
  };
}

export function createActivity(): Activity {
  return {
    summary: new Float64Array(SUMMARY),
    shared: new Float64Array(HIDDEN),
    hidden: new Float64Array(MAX_MOVES * HIDDEN),
    ratings: new Float64Array(MAX_MOVES),
  };
}

/** `Math.max(value, 0)` without a branch, which could not be predicted. */
function positive(value: number): number {
  return (value + Math.abs(value)) * 0.5;
}

/** Sums the rows of some inputs. Eight columns at a time stay in registers. */
function sumRows(
  weights: Float64Array,
  width: number,
  { inputs }: Decision,
  from: number,
  to: number,
  out: Float64Array,
  offset: number,
): void {
  for (let column = 0; column < width; column += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let i = from; i < to; i++) {
      // The mask changes no index. It tells the compiler that the sums below cannot overflow.
      const at = (inputs[i] * width + column) & 0xfffff;
      a += weights[at];
      b += weights[at + 1];
      c += weights[at + 2];
      d += weights[at + 3];
      e += weights[at + 4];
      f += weights[at + 5];
      g += weights[at + 6];
      h += weights[at + 7];
    }
    const at = offset + column;
    out[at] = a;
    out[at + 1] = b;
    out[at + 2] = c;
    out[at + 3] = d;
    out[at + 4] = e;
    out[at + 5] = f;
    out[at + 6] = g;
    out[at + 7] = h;
  }
}

/** Multiplies the positive part of a summary by weights that have `HIDDEN` columns. */
export function spread(summary: Float64Array, weights: Float64Array, out: Float64Array): void {
  for (let column = 0; column < HIDDEN; column++) out[column] = 0;
  for (let row = 0; row < SUMMARY; row++) {
    const value = summary[row];
    if (value <= 0) continue;
    for (let column = 0, at = row * HIDDEN; column < HIDDEN; column += 4, at += 4) {
      out[column] += value * weights[at];
      out[column + 1] += value * weights[at + 1];
      out[column + 2] += value * weights[at + 2];
      out[column + 3] += value * weights[at + 3];
    }
  }
}

/** Rates each move. A move's chance to be played is in proportion to `Math.exp` of its rating. */
export function rate(network: Network, decision: Decision, activity: Activity): void {
  const { summary, shared, hidden, ratings } = activity;
  const { ends } = decision;
  const weights = network.rating;
  sumRows(network.situation, SUMMARY, decision, 0, ends[0], summary, 0);
  spread(summary, network.summary, shared);
  for (let move = 0; move < decision.moves; move++) {
    const offset = move * HIDDEN;
    sumRows(network.move, HIDDEN, decision, ends[move], ends[move + 1], hidden, offset);
    let rating = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      rating += positive(hidden[offset + unit] + shared[unit]) * weights[unit];
    }
    ratings[move] = rating;
  }
}

/** The index of the highest of the first `count` ratings. */
export function bestRated({ ratings }: Activity, count: number): number {
  let best = 0;
  for (let move = 1; move < count; move++) if (ratings[move] > ratings[best]) best = move;
  return best;
}

/** The arithmetic of training: an actor and a critic that share their first layer, and their gradients. */
import { createDecision, type Decision, MAX_MOVES } from '../../src/bots/voodoo-prince/expert/inputs.js';
import {
  type Activity,
  createActivity,
  createNetwork,
  HIDDEN,
  type Network,
  rate,
  SUMMARY,
  spread,
} from '../../src/bots/voodoo-prince/expert/network.js';

/** The network with a second head, which guesses the reward still to come. Only training needs that. */
export interface Model extends Network {
  readonly critic: Float64Array;
  readonly value: Float64Array;
}

/** A model whose every weight comes from `weight`. */
export function createModel(weight: () => number): Model {
  const make = (rows: number, width: number): Float64Array => new Float64Array(rows * width).map(weight);
  return { ...createNetwork(make), critic: make(SUMMARY, HIDDEN), value: make(1, HIDDEN) };
}

/** One decision of self-play, what the model made of it, and how it turned out. */
export interface Lesson {
  readonly decision: Decision;
  readonly activity: Activity;
  readonly criticLayer: Float64Array;
  /** The chance of each move. */
  readonly chances: Float64Array;
  /** The index of the move that was made. */
  choice: number;
  /** The reward for the whole round that the critic expected. */
  guess: number;
}

export function createLesson(): Lesson {
  return {
    decision: createDecision(),
    activity: createActivity(),
    criticLayer: new Float64Array(HIDDEN),
    chances: new Float64Array(MAX_MOVES),
    choice: 0,
    guess: Number.NaN,
  };
}

/** Runs both heads. Fills `chances`, and returns the reward that the critic expects from here on. */
export function evaluate(model: Model, { decision, activity, criticLayer, chances }: Lesson): number {
  const { moves } = decision;
  const { ratings } = activity;
  rate(model, decision, activity);
  let total = 0;
  for (let move = 0; move < moves; move++) {
    chances[move] = Math.exp(ratings[move] - ratings[0]);
    total += chances[move];
  }
  for (let move = 0; move < moves; move++) chances[move] /= total;
  spread(activity.summary, model.critic, criticLayer);
  let value = 0;
  for (let unit = 0; unit < HIDDEN; unit++) {
    value += Number(criticLayer[unit] > 0) * criticLayer[unit] * model.value[unit];
  }
  return value;
}

/** How much the critic's error counts beside the actor's gain. */
const CRITIC_SHARE = 0.3;

/** Only differences between ratings matter, so without this pull towards 0 they drift together without bound. */
const ANCHOR = 0.005;

const MOVE_SLOPES = new Float64Array(HIDDEN);
const SHARED_SLOPES = new Float64Array(HIDDEN);
const CRITIC_SLOPES = new Float64Array(HIDDEN);
const SUMMARY_SLOPES = new Float64Array(SUMMARY);

/** Adds the slopes to the row of each input from `from` up to `to`. It mirrors the network's sum of those rows. */
function addToRows(
  rows: Float64Array,
  inputs: Uint16Array,
  from: number,
  to: number,
  slopes: Float64Array,
): void {
  const width = slopes.length;
  for (let column = 0; column < width; column += 4) {
    const a = slopes[column];
    const b = slopes[column + 1];
    const c = slopes[column + 2];
    const d = slopes[column + 3];
    for (let i = from; i < to; i++) {
      const at = inputs[i] * width + column;
      rows[at] += a;
      rows[at + 1] += b;
      rows[at + 2] += c;
      rows[at + 3] += d;
    }
  }
}

/** Backpropagates from the rating of one move to the second layer. */
function learnMove({ rating }: Model, lesson: Lesson, move: number, slope: number, gradient: Model): void {
  const { hidden, shared } = lesson.activity;
  const { inputs, ends } = lesson.decision;
  for (let unit = 0; unit < HIDDEN; unit++) {
    const value = hidden[move * HIDDEN + unit] + shared[unit];
    const unitSlope = slope * +(value > 0);
    gradient.rating[unit] += unitSlope * value;
    MOVE_SLOPES[unit] = unitSlope * rating[unit];
    SHARED_SLOPES[unit] += MOVE_SLOPES[unit];
  }
  addToRows(gradient.move, inputs, ends[move], ends[move + 1], MOVE_SLOPES);
}

/** Backpropagates through one `spread` of the summary. */
function learnSpread(
  summary: Float64Array,
  weights: Float64Array,
  slopes: Float64Array,
  gradient: Float64Array,
): void {
  for (let row = 0; row < SUMMARY; row++) {
    const value = summary[row];
    if (value <= 0) continue;
    let slope = 0;
    for (let unit = 0, at = row * HIDDEN; unit < HIDDEN; unit += 2, at += 2) {
      const a = slopes[unit];
      const b = slopes[unit + 1];
      gradient[at] += value * a;
      gradient[at + 1] += value * b;
      slope += weights[at] * a + weights[at + 1] * b;
    }
    SUMMARY_SLOPES[row] += slope;
  }
}

/**
 * Adds the direction in which a lesson says that the weights should move. `advantage` is how much better than the
 * critic's guess it turned out, and `curiosity` is the reward for entropy.
 */
export function learn(
  model: Model,
  lesson: Lesson,
  advantage: number,
  curiosity: number,
  gradient: Model,
): void {
  const { decision, activity, criticLayer, chances, choice } = lesson;
  let meanRating = 0;
  for (let move = 0; move < decision.moves; move++) meanRating += chances[move] * activity.ratings[move];
  SHARED_SLOPES.fill(0);
  SUMMARY_SLOPES.fill(0);
  for (let move = 0; move < decision.moves; move++) {
    const gain = advantage * (Number(move === choice) - chances[move]);
    const pull = curiosity * (activity.ratings[move] - meanRating) + ANCHOR * meanRating;
    const slope = gain - chances[move] * pull;
    // Most moves are so unlikely that they would change nothing.
    if (Math.abs(slope) > 1e-3) learnMove(model, lesson, move, slope, gradient);
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    const slope = CRITIC_SHARE * advantage * +(criticLayer[unit] > 0);
    gradient.value[unit] += slope * criticLayer[unit];
    CRITIC_SLOPES[unit] = slope * model.value[unit];
  }
  learnSpread(activity.summary, model.summary, SHARED_SLOPES, gradient.summary);
  learnSpread(activity.summary, model.critic, CRITIC_SLOPES, gradient.critic);
  addToRows(gradient.situation, decision.inputs, 0, decision.ends[0], SUMMARY_SLOPES);
}

/** How fast weights shrink, which clears the noise from inputs that are rarely on. */
const DECAY = 0.02;

/** Kingma and Ba's Adam. Each call moves the model along the gradient, and clears the gradient. */
export function adam(model: Model, gradient: Model): (stepSize: number) => void {
  const [weights, slopes, means, squares] = [model, gradient, createModel(() => 0), createModel(() => 0)].map(
    (arrays): Float64Array[] => Object.values(arrays),
  );
  let steps = 0;
  return (stepSize) => {
    steps++;
    const size = (stepSize * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    weights.forEach((weight, index) => {
      const [slope, mean, square] = [slopes[index], means[index], squares[index]];
      for (let i = 0; i < weight.length; i++) {
        // The tiny terms keep unused weights away from subnormal numbers, which are slow.
        mean[i] = 0.9 * mean[i] + 0.1 * slope[i] + 1e-20;
        square[i] = 0.999 * square[i] + 0.001 * slope[i] * slope[i] + 1e-20;
        weight[i] += (size * mean[i]) / (Math.sqrt(square[i]) + 1e-2) - stepSize * DECAY * weight[i];
      }
      slope.fill(0);
    });
  };
}

/** The model's errors on a lesson, and how each weight should move to lessen them. It mirrors the expert's `Judge`. */
import { pointsInput } from '../../src/bots/rule-making-poker/value/inputs.js';
import * as m from '../../src/bots/rule-making-poker/value/model.js';
import { profileOf } from '../../src/bots/rule-making-poker/value/profile.js';
import { sum, times } from '../../src/core/lists.js';
import { book, type Lesson, type SeatLesson } from './self-play.js';

const { INPUT, OUTPUT, FEATURES, HIDDEN, OUTPUTS } = m;
const { rules, unit } = profileOf(book);

/** How much the error in the chances counts beside that in the scores. */
const CHANCE_SHARE = 5;

const MOST_PLAYERS = 6;
const inputs = times(MOST_PLAYERS, () => new Float64Array(m.INPUTS));
const hidden = times(MOST_PLAYERS, () => new Float64Array(HIDDEN));
const outputs = times(MOST_PLAYERS, () => new Float64Array(OUTPUTS));
const hiddenSlopes = new Float64Array(HIDDEN);

/** By rule: its weights in this lesson, and their slopes. */
const weights: number[][] = [];
const slopes = rules.map(() => new Float64Array(m.RULE_WEIGHTS));

interface Reading {
  /** The estimate of the final score, in units. */
  readonly score: number;
  /** For each awaited rule, how much their sum changes with its worth. */
  readonly steepness: readonly number[];
}

function worthAt(features: Float32Array, index: number, rule: number, role: number): number {
  let worth = 0;
  for (let slot = 0; slot < FEATURES; slot++)
    worth += weights[rule][role + slot] * features[index * FEATURES + slot];
  return worth;
}

function addSlopes(features: Float32Array, index: number, rule: number, role: number, slope: number): void {
  for (let slot = 0; slot < FEATURES; slot++)
    slopes[rule][role + slot] += slope * features[index * FEATURES + slot];
}

function read(model: m.Model, lesson: Lesson, seen: SeatLesson, seat: number): Reading {
  const held = sum(seen.held.map((rule, index) => worthAt(seen.features, index, rule, m.HELD)));
  let awaited = 0;
  const steepness = lesson.awaited.map((rule, index) => {
    const sign = rules[rule].isRed ? -1 : 1;
    const worth = sign * worthAt(seen.features, seen.held.length + index, rule, m.AWAITED);
    const added = m.ifWorthTaking(worth);
    awaited += lesson.ruleShare * sign * added;
    return (lesson.ruleShare * added) / (2 * added - worth);
  });
  inputs[seat].set(seen.inputs);
  inputs[seat][INPUT.held] = pointsInput(held);
  inputs[seat][INPUT.awaited] = pointsInput(awaited);
  m.runNetwork(model, inputs[seat], hidden[seat], outputs[seat]);
  return {
    score: seen.score / unit + held + awaited + m.POINTS_OUT * outputs[seat][OUTPUT.points],
    steepness,
  };
}

/** Backpropagates from a seat's outputs, and leaves the slopes of its hidden units. */
function learnNetwork(
  model: m.Model,
  seat: number,
  outputSlopes: readonly number[],
  gradient: m.Model,
): void {
  for (let node = 0; node < HIDDEN; node++) {
    hiddenSlopes[node] = 0;
    if (hidden[seat][node] <= 0) continue;
    for (let output = 0; output < OUTPUTS; output++) {
      gradient.second[node * OUTPUTS + output] += outputSlopes[output] * hidden[seat][node];
      hiddenSlopes[node] += outputSlopes[output] * model.second[node * OUTPUTS + output];
    }
  }
  for (let input = 0; input < m.INPUTS; input++) {
    const value = inputs[seat][input];
    if (value === 0) continue;
    for (let node = 0; node < HIDDEN; node++)
      gradient.first[input * HIDDEN + node] += value * hiddenSlopes[node];
  }
}

/** The slope of a sum of points, by way of the input that it is. */
function slopeThrough(model: m.Model, input: number): number {
  let slope = 0;
  for (let node = 0; node < HIDDEN; node++) slope += hiddenSlopes[node] * model.first[input * HIDDEN + node];
  return slope / m.POINTS_IN;
}

/** The slopes of each seat's outputs by the cross entropy of the chances, and that entropy. The scores count as fixed. */
function chanceSlopes(
  scores: readonly number[],
  { seats, target }: Lesson,
): { bySeat: number[][]; loss: number } {
  const spread = m.spreadOf(outputs.slice(0, seats.length));
  const onScore = m.softmax(scores.map((score, seat) => score / spread + outputs[seat][OUTPUT.edge]));
  const holder = seats.findIndex((seat) => seat.inputs[INPUT.winsOnTie] > 0);
  const odds = m.tieOdds(
    scores.map((score) => unit * score),
    unit * spread,
  );
  const tie = holder < 0 ? 0 : m.chanceOf(odds + outputs[holder][OUTPUT.tie]);
  const chances = onScore.map((chance, seat) => (1 - tie) * chance + (seat === holder ? tie : 0) + 1e-9);
  const pulls = chances.map((chance, seat) => (CHANCE_SHARE * target.chances[seat]) / chance);
  const meanPull = sum(pulls.map((pull, seat) => pull * onScore[seat]));
  const edges = pulls.map((pull, seat) => (1 - tie) * onScore[seat] * (pull - meanPull));
  const sharpness = sum(edges.map((edge, seat) => edge * scores[seat])) / spread / seats.length;
  return {
    bySeat: edges.map((edge, seat) => [
      0,
      edge,
      sharpness,
      seat === holder ? tie * (1 - tie) * (pulls[seat] - meanPull) : 0,
    ]),
    loss: -sum(chances.map((chance, seat) => target.chances[seat] * Math.log(chance))),
  };
}

/**
 * Adds to `gradient` the direction in which a lesson says that the weights should move, and gives the two errors.
 * Without `twins`, the rules are treated as those of another deck.
 */
export function learn(model: m.Model, lesson: Lesson, twins: boolean, gradient: m.Model): [number, number] {
  const { seats, awaited, target } = lesson;
  const stage = m.stageOf(lesson.rounds);
  const inPlay = [...awaited, ...seats.flatMap(({ held }) => held)];
  const tables = inPlay.map((rule) =>
    m.tablesOf(rules[rule].family, seats.length, twins ? rules[rule].twin : -1),
  );
  inPlay.forEach((rule, index) => {
    weights[rule] = m.ruleWeights(model, tables[index], stage);
    slopes[rule].fill(0);
  });
  const readings = seats.map((seen, seat) => read(model, lesson, seen, seat));
  // Only the differences between the seats decide a game.
  const gaps = readings.map(({ score }, seat) => target.scores[seat] / unit - score);
  const errors = gaps.map((gap) => (gap - sum(gaps) / seats.length) / m.POINTS_OUT);
  const { bySeat, loss } = chanceSlopes(
    readings.map(({ score }) => score),
    lesson,
  );

  seats.forEach(({ held, features }, seat) => {
    bySeat[seat][OUTPUT.points] = errors[seat];
    learnNetwork(model, seat, bySeat[seat], gradient);
    const heldSlope = errors[seat] / m.POINTS_OUT + slopeThrough(model, INPUT.held);
    const awaitedSlope = errors[seat] / m.POINTS_OUT + slopeThrough(model, INPUT.awaited);
    held.forEach((rule, index) => {
      addSlopes(features, index, rule, m.HELD, heldSlope);
    });
    awaited.forEach((rule, index) => {
      addSlopes(
        features,
        held.length + index,
        rule,
        m.AWAITED,
        awaitedSlope * readings[seat].steepness[index],
      );
    });
  });
  inPlay.forEach((rule, index) => {
    for (const table of tables[index]) {
      const start = m.startOfStage(table, stage.index);
      for (let slot = 0; slot < m.RULE_WEIGHTS; slot++) {
        gradient.tables[start + slot] += (1 - stage.share) * slopes[rule][slot];
        gradient.tables[start + m.RULE_WEIGHTS + slot] += stage.share * slopes[rule][slot];
      }
    }
  });
  return [(sum(errors.map((error) => error * error)) * m.POINTS_OUT ** 2) / (seats.length - 1), loss];
}

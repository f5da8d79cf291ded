/** Plays and learns by turns. */
import * as m from '../../src/bots/rule-making-poker/value/model.js';
import { createRandom, type Random } from '../../src/index.js';
import { digest } from '../digest.js';
import { learn } from './gradient.js';
import { type Lesson, lessonsOf } from './self-play.js';

export const SEED = 'poker expert';
export const GAMES = 4000;

/** The number of players in each game, round and round. */
const TABLE_SIZES = [4, 3, 4, 5, 4, 2, 4, 6, 4, 2, 3, 4, 5, 4];

/** How many of the newest lessons are kept, how many make one step, and how many steps follow each game. */
const MEMORY = 80_000;
const BATCH = 64;
const STEPS_PER_GAME = 2;

const STEP_SIZE = 0.003;

/** The share of lessons in which no rule has a twin. Those teach the weights that other decks rely on. */
const WITHOUT_TWINS = 0.08;

/** How fast the weights of twins and of the network shrink, which clears the noise from those that are rarely used. */
const DECAY = 0.02;

/** Before it has learned anything, the model believes what its features say. Those of a held rule grow with time. */
const FIRST_HELD = [0, -0.25, 0.35, 0.2, 0.1, 0.1, 0.7, 0];
const FIRST_AWAITED = [-1.5, 0.25, 0.15, 0.1, 0.05, 0.05, 0.2, -0.05];

function untrained(random: Random): m.Model {
  const model = m.createModel((length) => new Float64Array(length).map(() => 0.4 * (random.float() - 0.5)));
  model.tables.fill(0);
  model.second.set(model.second.map((weight) => weight / 4));
  for (const family of Object.values(m.FAMILY).filter((one) => one > m.FAMILY.ability)) {
    m.STAGES.forEach((rounds, stage) => {
      const held = FIRST_HELD.map((weight) => weight * Math.min(1, Math.sqrt(rounds / 4)));
      model.tables.set([...held, ...FIRST_AWAITED], m.startOfStage(family, stage));
    });
  }
  return model;
}

/** Kingma and Ba's Adam. Each call moves the model along the gradient, and clears the gradient. */
function adam(model: m.Model, gradient: m.Model): (stepSize: number) => void {
  const [means, squares] = [0, 1].map(() => m.createModel((length) => new Float64Array(length)));
  let steps = 0;
  return (stepSize) => {
    steps++;
    const size = (stepSize * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    for (const key of ['tables', 'first', 'second'] as const) {
      const [weight, slope, mean, square] = [model[key], gradient[key], means[key], squares[key]];
      const firstShrinking = key === 'tables' ? m.startOfStage(m.FIRST_PLAYERS_TABLE, 0) : 0;
      for (let i = 0; i < weight.length; i++) {
        // A rule's features are several points each, but for the one that is always 1.
        const pace = key !== 'tables' ? 1.5 : i % m.FEATURES === m.FEATURE.one ? 3 : 0.5;
        // The tiny terms keep unused weights away from subnormal numbers, which are slow.
        mean[i] = 0.9 * mean[i] + 0.1 * slope[i] + 1e-20;
        square[i] = 0.999 * square[i] + 0.001 * slope[i] * slope[i] + 1e-20;
        weight[i] += (pace * size * mean[i]) / (Math.sqrt(square[i]) + 0.3);
        if (i >= firstShrinking) weight[i] -= stepSize * DECAY * weight[i];
      }
      slope.fill(0);
    }
  };
}

/** How far training has come. */
export interface Progress {
  readonly model: m.Model;
  /** The mean errors on the lessons since the last game: that of the points, and that of the chances. */
  readonly errors: readonly number[];
}

/** Trains a model on so many games, and yields after each. */
export function* train(games: number, seed: string): Generator<Progress> {
  const random = createRandom(seed);
  const model = untrained(random);
  const gradient = m.createModel((length) => new Float64Array(length));
  const step = adam(model, gradient);
  const memory: Lesson[] = [];
  let stored = 0;
  for (let played = 1; played <= games; played++) {
    for (const lesson of lessonsOf(model, TABLE_SIZES[played % TABLE_SIZES.length], `${seed} ${played}`)) {
      memory[stored++ % MEMORY] = lesson;
    }
    let errors = [0, 0];
    for (let drawn = 1; drawn <= STEPS_PER_GAME * BATCH; drawn++) {
      const more = learn(model, memory[random.int(memory.length)], random.float() >= WITHOUT_TWINS, gradient);
      errors = errors.map((error, index) => error + more[index]);
      if (drawn % BATCH === 0) step(STEP_SIZE * Math.min(played / 200, 1.02 - played / games));
    }
    yield { model, errors: errors.map((error) => error / (STEPS_PER_GAME * BATCH)) };
  }
}

export function digestOf({ tables, first, second }: m.Model): string {
  return digest([...tables, ...first, ...second].map((weight) => weight.toFixed(6)).join());
}

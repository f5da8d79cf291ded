import { createRandom } from '../../src/index.js';
import { adam, createModel, learn, type Model } from './learner.js';
import { type Student, selfPlay } from './self-play.js';
import { tables } from './tables.js';

/** Lessons for each step of Adam. */
const BATCH = 2000;

/** The step size falls from this to 0. */
const FIRST_STEP_SIZE = 0.003;

/** The reward for entropy, in points, falls from the first of these to the last. */
const FIRST_CURIOSITY = 0.18;
const LAST_CURIOSITY = 0.04;

/** Trains a model from nothing. It gives the model after each game, which is the same object every time. */
export function* train(games: number, seed: string): Generator<Model> {
  const random = createRandom(seed);
  const model = createModel(() => 0.3 * (random.float() - 0.5));
  const gradient = createModel(() => 0);
  const step = adam(model, gradient);
  const pickTable = tables(selfPlay);
  let lessons = 0;
  let ahead = 1;
  const student: Student = (lesson, advantage) => {
    learn(model, lesson, advantage, LAST_CURIOSITY + (FIRST_CURIOSITY - LAST_CURIOSITY) * ahead, gradient);
    lessons++;
  };
  for (let game = 0; game < games; game++) {
    ahead = 1 - game / games;
    pickTable(random)(model, student, random);
    if (lessons >= BATCH) {
      step(FIRST_STEP_SIZE * ahead);
      lessons = 0;
    }
    yield model;
  }
}

/** What the shipped weights were trained with. */
export const GAMES = 700_000;
export const SEED = 'voodoo-expert';

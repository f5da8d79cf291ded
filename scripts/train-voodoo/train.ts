import { createRandom, type Random } from '../../src/index.js';
import { createVoodooPrince, marshmallowTest, voodooPrince } from '../../src/voodoo-prince/index.js';
import { adam, createModel, learn, type Model } from './learner.js';
import { type SelfPlay, type Student, selfPlay } from './self-play.js';

/** Lessons for each step of Adam. */
const BATCH = 2000;

/** The step size falls from this to 0. */
const FIRST_STEP_SIZE = 0.004;

/** The reward for entropy, in points, falls from the first of these to the last. */
const FIRST_CURIOSITY = 0.18;
const LAST_CURIOSITY = 0.04;

/** A table under random house rules. */
function unusualTable(random: Random): SelfPlay {
  const toss = (): boolean => random.int(2) === 0;
  const players = 2 + random.int(4);
  const lowRank = random.int(2);
  const topRank = 7 + random.int(9);
  const handSize = Math.min(6 + random.int(11), Math.floor((5 * (topRank - lowRank + 1)) / players));
  const game = createVoodooPrince({
    byPlayers: {
      [players]: { lowRank, topRank, handSize, tricksToGoOut: 1 + random.int(2 + Math.floor(12 / players)) },
    },
    doll: toss(),
    splitRanks: Array.from({ length: random.int(4) }, () => random.int(topRank + 1)),
    openingTrump: toss() ? 'none' : 'random',
    mayTrumpAfterTrump: toss(),
    lastPlayerScores: toss(),
  });
  return selfPlay(game, { players, twoPlayerScoring: toss() ? 'own-tricks' : 'shortfall' });
}

/** Picks the table for a game. Seven in ten are standard, two are Marshmallow Test, and one has random rules. */
function tables(): (random: Random) => SelfPlay {
  const usual = [
    ...[2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5].map((players) => selfPlay(voodooPrince, { players })),
    ...[2, 3, 4, 5].map((players) => selfPlay(marshmallowTest, { players })),
  ];
  return (random) => usual[random.int(usual.length + 2)] ?? unusualTable(random);
}

/** Trains a model from nothing. It gives the model after each game, which is the same object every time. */
export function* train(games: number, seed: string): Generator<Model> {
  const random = createRandom(seed);
  const model = createModel(() => 0.3 * (random.float() - 0.5));
  const gradient = createModel(() => 0);
  const step = adam(model, gradient);
  const pickTable = tables();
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
export const GAMES = 400_000;
export const SEED = 'voodoo-expert';

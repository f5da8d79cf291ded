/** Fits the expert's weights to its own games, by least squares on TD(λ) targets. */
import { FEATURE, FEATURE_COUNT } from '../../src/bots/rule-making-poker/expert/features.js';
import { STAGES, type Weights } from '../../src/bots/rule-making-poker/expert/value.js';
import { range, times } from '../../src/core/lists.js';
import { LeastSquares } from './least-squares.js';
import { createSelfPlay, type Episode, FIRST_RULE, type Moment, ROW_SIZE } from './self-play.js';

/** How much a target trusts the rest of the game over the next moment's estimate. */
const LAMBDA = 0.8;

/** How strongly the weights of features, and of single rules, are held to where they started. */
const FEATURE_PULL = 400;
const RULE_PULL = 100;

/** How many generations' games are learned from. */
const MEMORY = 3;

/** How often the targets are worked out again from the newest weights. */
const SWEEPS = 2;

/** Before it has learned anything, the expert believes what its features say of the rules that it holds. */
const FIRST_GUESS: Readonly<Record<number, number>> = {
  [FEATURE.turnsAhead]: 3,
  [FEATURE.heldLooseDrift]: 1,
  [FEATURE.heldLooseLoss]: 1,
  [FEATURE.heldShapedGain]: 1,
  [FEATURE.heldPenaltyDrift]: 1,
};

export const UNTRAINED: Weights = {
  features: STAGES.map(() => times(FEATURE_COUNT, (feature) => FIRST_GUESS[feature] ?? 0)),
  spreads: STAGES.map(() => 10),
  rules: times(ROW_SIZE - FIRST_RULE, () => 0),
};

function flatten({ features, rules }: Weights): number[] {
  return [...features.flat(), ...rules];
}

function estimate({ rows, scores }: Moment, seat: number, weights: readonly number[]): number {
  return rows[seat].reduce((total, value, index) => total + value * weights[index], scores[seat]);
}

function addEpisode(fit: LeastSquares, { moments, finalScores }: Episode, weights: readonly number[]): void {
  for (const [seat, finalScore] of finalScores.entries()) {
    let target = finalScore;
    for (const moment of [...moments].reverse()) {
      // What follows a random action says nothing of what the expert would have reached.
      if (!moment.explored) fit.add(moment.rows[seat], target - moment.scores[seat]);
      const own = estimate(moment, seat, weights);
      target = moment.explored ? own : LAMBDA * target + (1 - LAMBDA) * own;
    }
  }
}

function spreadAt(stage: number, episodes: readonly Episode[], weights: readonly number[]): number {
  let squares = 0;
  let count = 0;
  for (const { moments, finalScores } of episodes) {
    for (const moment of moments.filter(({ shares }) => shares[stage] > 0)) {
      for (const [seat, score] of finalScores.entries()) {
        squares += moment.shares[stage] * (score - estimate(moment, seat, weights)) ** 2;
      }
      // Taking the mean away has used up one of the seats.
      count += moment.shares[stage] * (finalScores.length - 1);
    }
  }
  return count > 0 ? Math.sqrt(squares / count) : UNTRAINED.spreads[stage];
}

const rounded = (number: number): number => Math.round(number * 1000) / 1000 + 0;

/** Plays one generation after another, each of so many games, and learns from them. */
export function learn(
  players: number,
  start: Weights,
  generations: readonly number[],
  seed: string,
): Weights {
  const prior = flatten(start);
  const pull = prior.map((_, index) => (index < FIRST_RULE ? FEATURE_PULL : RULE_PULL));
  const history: Episode[][] = [];
  let weights = start;
  for (const [generation, games] of generations.entries()) {
    const play = createSelfPlay(players, weights);
    history.push(times(games, (index) => play(`${seed} ${players} ${generation} ${index}`)));
    if (history.length > MEMORY) history.shift();
    let flat = flatten(weights);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const fit = new LeastSquares(ROW_SIZE);
      for (const episode of history.flat()) addEpisode(fit, episode, flat);
      flat = fit.solve(prior, pull).map(rounded);
    }
    const stages = range(STAGES.length);
    weights = {
      features: stages.map((stage) => flat.slice(stage * FEATURE_COUNT, (stage + 1) * FEATURE_COUNT)),
      spreads: stages.map((stage) => rounded(spreadAt(stage, history.flat(), flat))),
      rules: flat.slice(FIRST_RULE),
    };
  }
  return weights;
}

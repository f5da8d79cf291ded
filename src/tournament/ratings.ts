/**
 * Ratings by Luce's model: a bot wins a table with a chance in proportion to e^strength. The strengths are those that
 * make the wins most likely. Their intervals come from the sandwich formula with the deal as its unit, so they also
 * hold for deals that are played again, for shared wins, and for bots that the model does not fit well.
 */
import { allBest, range, sum, times } from '../core/lists.js';
import { studentT } from './intervals.js';
import { diagonal, dot, invert, type Matrix, multiply } from './matrix.js';
import type { Estimate, Table } from './types.js';

const ELO_PER_STRENGTH = 173.7177927613; // 400 / ln 10

/** Each bot is given this many wins, and as many losses, against a bot of strength 0. That keeps ratings finite. */
const PRIOR_WINS = 0.5;

const MAX_STEPS = 100;
const SMALLEST_STEP = 1e-6;

interface Fit {
  /** Each bot's wins, less those that the strengths predict. */
  readonly surplus: number[];
  /** How fast the predicted wins change with the strengths. */
  readonly slopes: Matrix;
  /** How much the surpluses vary together, from deal to deal. */
  readonly spread: Matrix;
}

function fitOf(tables: readonly Table[], strengths: readonly number[]): Fit {
  const weights = strengths.map(Math.exp);
  const againstPrior = weights.map((weight) => weight / (weight + 1));
  const surplus = againstPrior.map((chance) => PRIOR_WINS * (1 - 2 * chance));
  const slopes = diagonal(againstPrior.map((chance) => 2 * PRIOR_WINS * chance * (1 - chance)));
  const spread = diagonal(strengths.map(() => PRIOR_WINS));
  for (const [bots, wins, deals] of tables) {
    const allWins = sum(wins);
    const allWeights = sum(bots.map((bot) => weights[bot]));
    const chances = bots.map((bot) => weights[bot] / allWeights);
    const surprises = wins.map((won, at) => won - allWins * chances[at]);
    bots.forEach((bot, at) => {
      surplus[bot] += deals * surprises[at];
      slopes[bot][bot] += deals * allWins * chances[at];
      bots.forEach((other, otherAt) => {
        slopes[bot][other] -= deals * allWins * chances[at] * chances[otherAt];
        spread[bot][other] += deals * surprises[at] * surprises[otherAt];
      });
    });
  }
  return { surplus, slopes, spread };
}

/** Newton's method. No strength moves by more than 1 in a step, since a longer step can overshoot. */
function findStrengths(tables: readonly Table[], botCount: number): number[] {
  let strengths = times(botCount, () => 0);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { surplus, slopes } = fitOf(tables, strengths);
    const step = multiply(invert(slopes), surplus);
    const length = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, bot) => strength + step[bot] / Math.max(1, length));
    if (length < SMALLEST_STEP) break;
  }
  return strengths;
}

/**
 * The bots whose mean rating is 0: the largest group in which each has beaten each other, if only through others.
 * The games set no limit to how far any other bot is from these, and that doubt must stay its own.
 */
function findAnchors(tables: readonly Table[], botCount: number): number[] {
  const everyBot = range(botCount);
  const beats = everyBot.map((bot) => everyBot.map((other) => other === bot));
  for (const [bots, wins] of tables) {
    bots.forEach((bot, at) => {
      if (wins[at] > 0) for (const other of bots) beats[bot][other] = true;
    });
  }
  for (const through of everyBot) {
    for (const row of beats) {
      if (row[through]) for (const other of everyBot) row[other] ||= beats[through][other];
    }
  }
  const groups = everyBot.map((bot) => everyBot.filter((other) => beats[bot][other] && beats[other][bot]));
  const [largest] = allBest(groups, (group) => group.length);
  return largest.length > 1 ? largest : everyBot;
}

/** Engines differ in the last digits of `Math.exp`, and rounding hides that. `+ 0` turns -0 into 0. */
function toElo(strength: number): number {
  return Math.round(100 * ELO_PER_STRENGTH * strength) / 100 + 0;
}

export function estimateRatings(tables: readonly Table[], botCount: number): Estimate[] {
  const strengths = findStrengths(tables, botCount);
  const { slopes, spread } = fitOf(tables, strengths);
  const inverse = invert(slopes);
  const anchors = findAnchors(tables, botCount);
  const dealsOf = times(botCount, () => 0);
  for (const [bots, , deals] of tables) for (const bot of bots) dealsOf[bot] += deals;

  const lessAnchors = times(botCount, (bot) => (anchors.includes(bot) ? -1 / anchors.length : 0));
  return times(botCount, (bot) => {
    // A rating is the bot's own strength less the anchors' mean.
    const parts = lessAnchors.map((part, other) => (other === bot ? part + 1 : part));
    const mean = dot(parts, strengths);
    const influence = multiply(inverse, parts);
    const variance = dot(influence, multiply(spread, influence));
    const margin = studentT(Math.max(1, dealsOf[bot] - 1)) * Math.sqrt(variance);
    return { mean: toElo(mean), low: toElo(mean - margin), high: toElo(mean + margin) };
  });
}

/**
 * The learned part of the expert, as plain arithmetic. All points here are in the deck's unit.
 *
 * Each rule is described by a few features, and its worth to a seat is a weighted sum of them. A small network then
 * adds what the seat's place in the game is worth, and says how the estimated scores become chances to win.
 */
import { times } from '../../../core/lists.js';

/** What is known of one rule on one field. */
export const FEATURE = {
  one: 0,
  points: 1,
  /** For a group that lacks one card: whether that card will be turned up, and whether it is the next. */
  lastCardComes: 2,
  nextCardFinishes: 3,
  /** The same for a group that lacks two. */
  twoCardsCome: 4,
  nextCardsFinish: 5,
  /** What the points gain or lose if all fields grow by random cards. */
  drift: 6,
  /** For a rule in the deck: the most that it would pay an opponent. */
  rivalPoints: 7,
} as const;
export const FEATURES = 8;

/** A rule has a weight for each feature while it is held, and another while it is still in the deck. */
export const HELD = 0;
export const AWAITED = 8;
export const RULE_WEIGHTS = 16;

/** Rules that are alike share weights, which is all that a rule of another deck has. */
export const FAMILY = {
  plain: 0,
  ability: 1,
  otherBonus: 2,
  otherPenalty: 3,
  cardBonus: 4,
  cardPenalty: 5,
  smallGroups: 6,
  largeGroups: 7,
  groupPenalty: 8,
} as const;

/** The weights of a rule are the sum of three tables: its family's, the player count's, and its standard twin's. */
export const FIRST_PLAYERS_TABLE = 9;
export const FIRST_TWIN_TABLE = 14;
export const TABLES = 86;

/** Each table has weights for these numbers of rounds that are left. */
export const STAGES: readonly number[] = [0, 1, 2.5, 5, 10, 20];

/** A moment of the game: `share` of the way from one of `STAGES` to the next. */
export interface Stage {
  readonly index: number;
  readonly share: number;
}

export function stageOf(rounds: number): Stage {
  let index = 0;
  while (index < STAGES.length - 2 && rounds > STAGES[index + 1]) index++;
  return { index, share: Math.min(1, (rounds - STAGES[index]) / (STAGES[index + 1] - STAGES[index])) };
}

/** What the network knows of a seat. */
export const INPUT = {
  /** The first of one for each stage. */
  stage: 0,
  /** The first of one for each number of players. */
  players: 6,
  /** What its rules will add, and what the rules in the deck will. */
  held: 11,
  awaited: 12,
  fewCardsLeft: 13,
  fewRulesLeft: 14,
  turnIsAhead: 15,
  turnsBeforeOwn: 16,
  turnsLeftInRound: 17,
  isAsked: 18,
  placeInNextRound: 19,
  isLastInNextRound: 20,
  placeInLastRound: 21,
  cards: 22,
  isNearlyFull: 23,
  rules: 24,
  bestRule: 25,
  worstRule: 26,
  seizes: 27,
  takesRules: 28,
  otherAbilities: 29,
  winsOnTie: 30,
  rivalWinsOnTie: 31,
  tieRuleComes: 32,
  rivalSeizes: 33,
  rivalTakesRules: 34,
  takersCome: 35,
  isTied: 36,
} as const;
export const INPUTS = 37;
export const HIDDEN = 24;

/** What it says of the seat. */
export const OUTPUT = {
  /** Points that the seat will add, beyond those of its rules. */
  points: 0,
  /** An addition to its log odds of winning. */
  edge: 1,
  /** The logarithm of how much a point counts. The seats' opinions are averaged. */
  sharpness: 2,
  /** If it holds the tie rule, an addition to the log odds of a tie. */
  tie: 3,
} as const;
export const OUTPUTS = 4;

/** The network reads and writes points in these steps, so that its numbers are near 1. */
export const POINTS_IN = 15;
export const POINTS_OUT = 4;

export interface Model {
  /** By table, stage and weight of a rule. */
  readonly tables: Float64Array;
  /** By input and hidden unit. */
  readonly first: Float64Array;
  /** By hidden unit and output. */
  readonly second: Float64Array;
}

/** Makes a model, array by array in a fixed order. */
export function createModel(make: (length: number) => Float64Array): Model {
  return {
    tables: make(TABLES * STAGES.length * RULE_WEIGHTS),
    first: make(INPUTS * HIDDEN),
    second: make(HIDDEN * OUTPUTS),
  };
}

/** The indexes of the tables that a rule's weights come from. */
export function tablesOf(family: number, players: number, twin: number): number[] {
  const shared = [family, FIRST_PLAYERS_TABLE + players - 2];
  return twin < 0 ? shared : [...shared, FIRST_TWIN_TABLE + twin];
}

export function startOfStage(table: number, index: number): number {
  return (table * STAGES.length + index) * RULE_WEIGHTS;
}

/** The weights of a rule at one moment. */
export function ruleWeights({ tables }: Model, ofRule: readonly number[], { index, share }: Stage): number[] {
  const weights = times(RULE_WEIGHTS, () => 0);
  for (const table of ofRule) {
    const start = startOfStage(table, index);
    for (let slot = 0; slot < RULE_WEIGHTS; slot++) {
      weights[slot] += (1 - share) * tables[start + slot] + share * tables[start + RULE_WEIGHTS + slot];
    }
  }
  return weights;
}

/** `role` is `HELD` or `AWAITED`. */
export function weigh(weights: readonly number[], role: number, features: Float64Array): number {
  let worth = 0;
  for (let feature = 0; feature < FEATURES; feature++) worth += weights[role + feature] * features[feature];
  return worth;
}

/** A rule in the deck is taken only if it pays well, so what it adds is a smooth `Math.max(0, worth)`. */
export function ifWorthTaking(worth: number): number {
  return (worth + Math.sqrt(worth * worth + 1)) / 2;
}

/** Runs the network for one seat. */
export function runNetwork(
  model: Model,
  inputs: Float64Array,
  hidden: Float64Array,
  outputs: Float64Array,
): void {
  const { first, second } = model;
  for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = 0;
  for (let input = 0; input < INPUTS; input++) {
    const value = inputs[input];
    if (value === 0) continue;
    for (let unit = 0, at = input * HIDDEN; unit < HIDDEN; unit += 4, at += 4) {
      hidden[unit] += value * first[at];
      hidden[unit + 1] += value * first[at + 1];
      hidden[unit + 2] += value * first[at + 2];
      hidden[unit + 3] += value * first[at + 3];
    }
  }
  for (let output = 0; output < OUTPUTS; output++) outputs[output] = 0;
  for (let unit = 0; unit < HIDDEN; unit++) {
    if (hidden[unit] <= 0) continue;
    for (let output = 0; output < OUTPUTS; output++)
      outputs[output] += hidden[unit] * second[unit * OUTPUTS + output];
  }
}

/** The lead in points that multiplies a seat's odds of winning by e. */
export function spreadOf(outputs: readonly Float64Array[]): number {
  let sharpness = 0;
  for (const output of outputs) sharpness += output[OUTPUT.sharpness];
  return 8 * Math.exp(-sharpness / outputs.length);
}

/** The log odds that some two final scores are equal, if each lies normally around its estimate. Both are real points. */
export function tieOdds(scores: readonly number[], spread: number): number {
  const width = Math.max(1, 1.5 * spread);
  let ties = 0.002;
  for (let seat = 1; seat < scores.length; seat++) {
    for (let other = 0; other < seat; other++) {
      ties += (0.4 * Math.exp(-0.5 * ((scores[seat] - scores[other]) / width) ** 2)) / width;
    }
  }
  return Math.log(ties);
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Turns log odds into chances that add up to 1. */
export function softmax(logOdds: readonly number[]): number[] {
  let highest = -Infinity;
  for (const one of logOdds) highest = Math.max(highest, one);
  const chances = logOdds.map((one) => Math.exp(one - highest));
  let total = 0;
  for (const chance of chances) total += chance;
  for (let index = 0; index < chances.length; index++) chances[index] /= total;
  return chances;
}

/** Weights are stored as whole numbers of this size. */
export const WEIGHT_STEP = 0.002;

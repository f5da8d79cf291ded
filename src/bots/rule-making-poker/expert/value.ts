/** From features to each seat's likely final score, and from those to a chance to win. */
import { times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import { contenderHolds, directionOf, winnerOf } from '../../../rule-making-poker/simulator/standings.js';
import { seatHolds, WINS_ON_TIE } from '../../../rule-making-poker/simulator/traits.js';
import type { Appraiser, Look } from './appraiser.js';
import { FEATURE_COUNT } from './features.js';

/** What was learned for one number of players. */
export interface Weights {
  /** For each stage, the weight of each feature. */
  readonly features: readonly (readonly number[])[];
  /** For each stage, the standard deviation of a seat's final score around its estimate. */
  readonly spreads: readonly number[];
  /** For each rule of the standard deck, what it is worth beyond its features, while the game has far to go. */
  readonly rules: readonly number[];
}

/** The stages that have weights of their own, as the turns that are left at the whole table after this round. */
export const STAGES: readonly number[] = [0, 6, 16, 32, 64];

/** How much each stage counts at a moment. Between two stages, the weights of both are mixed. */
export function stageShares(turnsLeft: number): number[] {
  const turns = Math.min(turnsLeft, STAGES[STAGES.length - 1]);
  return STAGES.map((stage, index) => {
    const neighbour = STAGES[turns < stage ? index - 1 : index + 1];
    return turns === stage ? 1 : Math.max(0, (neighbour - turns) / (neighbour - stage)) || 0;
  });
}

/** How much of a rule's own weight counts. It fades towards the end, where only points matter. */
export function ruleShare(turnsLeft: number): number {
  return Math.sqrt(turnsLeft / STAGES[STAGES.length - 1]);
}

/** The chance that some two final scores are equal, if each lies normally around its estimate. */
function tieChance(estimates: Float64Array, spread: number): number {
  const width = Math.max(0.5, Math.SQRT2 * spread);
  let noTie = 1;
  for (let seat = 1; seat < estimates.length; seat++) {
    for (let other = 0; other < seat; other++) {
      const gap = (estimates[seat] - estimates[other]) / width;
      noTie *= 1 - Math.exp(-0.5 * gap * gap) / (width * Math.sqrt(2 * Math.PI));
    }
  }
  return 1 - noTie;
}

/** A softmax on this many standard deviations is close to the chance of being the best of several normal scores. */
const SOFTNESS = 0.9;

/** Among moves that win or lose alike, a little of this chance makes the expert prefer the better score. */
const MARGIN_SHARE = 0.02;
const MARGIN_SPREAD = 20;

/** About how far the scores of a game that was played out by guesses lie from the real ones. */
const GUESS_SPREAD = 3;

export interface Judge {
  /** How good the position is for a seat, from 0 to 1: about its chance to win. */
  value(seat: Seat, look: Look): number;
  /** The same for a finished game whose last moves were guessed, so that a narrow win is not quite one. */
  valueOfGuess(seat: Seat): number;
}

export function createJudge(appraiser: Appraiser, weights: Weights, forfeited: readonly Seat[]): Judge {
  const { at, outlook, holders } = appraiser.scene;
  const { unit, rules } = outlook.profile;
  const turnsLeft = outlook.rounds * at.players;
  const shares = stageShares(turnsLeft);
  const mix = (atStage: (stage: number) => number): number =>
    shares.reduce((total, share, stage) => total + share * atStage(stage), 0);
  const featureWeights = times(FEATURE_COUNT, (feature) => mix((stage) => weights.features[stage][feature]));
  const ruleUnit = unit * ruleShare(turnsLeft);
  const spread = unit * mix((stage) => weights.spreads[stage]);
  const features = new Float64Array(FEATURE_COUNT);
  const estimates = new Float64Array(at.players);

  const stillToCome = (seat: Seat, look: Look): number => {
    appraiser.describe(seat, look, features);
    let points = 0;
    for (let feature = 0; feature < FEATURE_COUNT; feature++)
      points += featureWeights[feature] * features[feature];
    for (let index = 0; index < holders[seat].ruleCount; index++) {
      const twin = rules[holders[seat].rules[index]].standardTwin;
      if (twin >= 0) points += ruleUnit * weights.rules[twin];
    }
    return points;
  };

  const chanceOnScore = (seat: Seat, deviation: number): number => {
    const scale = directionOf(at, forfeited) * SOFTNESS * deviation;
    let odds = 0;
    for (let other = 0; other < at.players; other++) {
      if (!forfeited.includes(other)) odds += Math.exp((estimates[other] - estimates[seat]) / scale);
    }
    return 1 / odds;
  };

  const chanceToWin = (seat: Seat, deviation: number): number => {
    const onScore = chanceOnScore(seat, deviation);
    if (!contenderHolds(at, forfeited, WINS_ON_TIE)) return onScore;
    const tie = tieChance(estimates, deviation);
    return (1 - tie) * onScore + (seatHolds(at, seat, WINS_ON_TIE) ? tie : 0);
  };

  const value = (seat: Seat, look: Look): number => {
    const isOver = at.phase === 'over';
    appraiser.update();
    for (let one = 0; one < at.players; one++) {
      const points = at.setting.book.scorer.total(holders, one);
      estimates[one] = isOver ? points : points + stillToCome(one, look);
    }
    const chance = isOver ? Number(winnerOf(at, estimates, forfeited) === seat) : chanceToWin(seat, spread);
    return (1 - MARGIN_SHARE) * chance + MARGIN_SHARE * chanceOnScore(seat, MARGIN_SPREAD * unit);
  };

  return {
    value,
    valueOfGuess(seat) {
      const exact = value(seat, 'quick');
      return (exact + 2 * chanceToWin(seat, GUESS_SPREAD * unit)) / 3;
    },
  };
}

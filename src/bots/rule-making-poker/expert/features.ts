/** The numbers that describe a seat to the expert. All are in points, so they suit any deck. */

import type { Seat } from '../../../core/types.js';
import { sizeOf } from '../../../rule-making-poker/simulator/pile.js';
import { turnIsAhead } from './outlook.js';
import type { Prospects, Scene } from './prospects.js';

/** The index of each feature. "Held" rules are the seat's own, and "coming" rules are those still in the deck. */
export const FEATURE = {
  turnsAhead: 0,
  cards: 1,
  cardsSquared: 2,
  rules: 3,
  heldLoosePoints: 4,
  heldLooseGain: 5,
  heldLooseDrift: 6,
  heldLooseLoss: 7,
  heldShapedPoints: 8,
  heldShapedGain: 9,
  heldPenaltyPoints: 10,
  heldPenaltyDrift: 11,
  comingLoosePoints: 12,
  comingLooseGain: 13,
  comingShapedPoints: 14,
  comingShapedGain: 15,
  comingPenaltyPoints: 16,
  comingAbove4: 17,
  comingAbove8: 18,
  comingAbove12: 19,
  comingLead: 20,
} as const;

export const FEATURE_COUNT = 21;

/** What a rule is worth to a field, roughly: its points, and what the next few cards would add. */
export function promiseOf({ outlook }: Scene, points: number, gain: number): number {
  return points + gain * Math.min(2, outlook.rounds / 2);
}

function addHeld(scene: Scene, seat: Seat, field: Prospects, out: Float64Array): void {
  const { rules, ruleCount } = scene.holders[seat];
  for (let index = 0; index < ruleCount; index++) {
    const rule = rules[index];
    const { reach, isPenalty } = scene.outlook.profile.rules[rule];
    if (reach === 'none' || reach === 'opaque') continue;
    if (isPenalty) {
      out[FEATURE.heldPenaltyPoints] += field.points(rule);
      if (reach === 'loose') out[FEATURE.heldPenaltyDrift] += field.drift(rule);
    } else if (reach === 'loose') {
      const drift = field.drift(rule);
      out[FEATURE.heldLoosePoints] += field.points(rule);
      out[FEATURE.heldLooseGain] += field.gain(rule);
      out[drift > 0 ? FEATURE.heldLooseDrift : FEATURE.heldLooseLoss] += drift;
    } else {
      out[FEATURE.heldShapedPoints] += field.points(rule);
      out[FEATURE.heldShapedGain] += field.gain(rule);
    }
  }
}

/**
 * The features of a field for the rules in the deck; the others are 0. For each such rule, `gains` has its `gain`,
 * and `rivals` its highest promise to an opponent.
 */
export function comingFeatures(
  scene: Scene,
  field: Prospects,
  gains: readonly number[],
  rivals: readonly number[],
): number[] {
  const out = new Array<number>(FEATURE_COUNT).fill(0);
  const { rules, ruleShare, profile } = scene.outlook;
  for (let index = 0; index < rules.length; index++) {
    const { reach, isPenalty } = profile.rules[rules[index]];
    const points = field.points(rules[index]);
    if (isPenalty) {
      out[FEATURE.comingPenaltyPoints] += ruleShare * points;
      continue;
    }
    const promise = promiseOf(scene, points, gains[index]);
    out[reach === 'loose' ? FEATURE.comingLoosePoints : FEATURE.comingShapedPoints] += ruleShare * points;
    out[reach === 'loose' ? FEATURE.comingLooseGain : FEATURE.comingShapedGain] += ruleShare * gains[index];
    out[FEATURE.comingAbove4] += ruleShare * Math.max(0, promise - 4 * profile.unit);
    out[FEATURE.comingAbove8] += ruleShare * Math.max(0, promise - 8 * profile.unit);
    out[FEATURE.comingAbove12] += ruleShare * Math.max(0, promise - 12 * profile.unit);
    out[FEATURE.comingLead] += ruleShare * Math.max(0, promise - rivals[index]);
  }
  return out;
}

/** What is known of a seat's field. */
export interface Sources {
  readonly field: Prospects;
  readonly coming: readonly number[];
}

export function writeFeatures(scene: Scene, seat: Seat, sources: Sources, out: Float64Array): void {
  const { at, outlook } = scene;
  const { unit } = outlook.profile;
  const cards = sizeOf(at.seats[seat].field);
  for (let feature = 0; feature < FEATURE_COUNT; feature++) out[feature] = sources.coming[feature];
  out[FEATURE.turnsAhead] = unit * (Number(turnIsAhead(at, seat)) - Number(at.seats[seat].losesTurn));
  out[FEATURE.cards] = unit * cards;
  out[FEATURE.cardsSquared] = (unit * cards * cards) / 16;
  out[FEATURE.rules] = unit * scene.holders[seat].ruleCount;
  addHeld(scene, seat, sources.field, out);
}

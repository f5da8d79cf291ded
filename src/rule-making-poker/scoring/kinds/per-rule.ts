import * as v from 'valibot';
import { objectSchema } from '../../deck/object-schema.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';

/** `points` for each rule held, this one included. */
export type PerRuleScore = {
  readonly kind: 'per-rule';
  readonly points: number;
};

export const perRule: ScoreKind<PerRuleScore> = {
  schema: objectSchema<PerRuleScore>({ kind: v.literal('per-rule'), points: pointsSchema }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(({ ruleCount }) => due(points, ruleCount)),
};

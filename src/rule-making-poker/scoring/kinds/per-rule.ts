import * as v from 'valibot';
import { objectSchema } from '../../model/object-schema.js';
import type { PerRuleScore } from '../../model/scores.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';

export const perRule: ScoreKind<PerRuleScore> = {
  schema: objectSchema<PerRuleScore>({ kind: v.literal('per-rule'), points: pointsSchema }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(({ ruleCount }) => due(points, ruleCount)),
};

import * as v from 'valibot';
import { objectSchema } from '../../model/object-schema.js';
import type { PerRuleScore } from '../../model/scores.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';
import { whenSchema } from '../when.js';

export const perRule: ScoreKind<PerRuleScore> = {
  schema: objectSchema<PerRuleScore>({
    kind: v.literal('per-rule'),
    points: pointsSchema,
    giveAway: v.optional(v.boolean()),
    when: v.optional(whenSchema),
  }),
  key: ({ kind, points, giveAway }) => ({ kind, points, giveAway: giveAway ? 'giveAway' : undefined }),
  whyNeverScores: () => null,
  compile: ({ points, giveAway }) =>
    plainPart((scene) => due(points, giveAway ? scene.countRedRules() : scene.ruleCount)),
};

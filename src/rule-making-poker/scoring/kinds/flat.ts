import * as v from 'valibot';
import { objectSchema } from '../../model/object-schema.js';
import type { FlatScore } from '../../model/scores.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';
import { whenSchema } from '../when.js';

export const flat: ScoreKind<FlatScore> = {
  schema: objectSchema<FlatScore>({
    kind: v.literal('flat'),
    points: pointsSchema,
    when: v.optional(whenSchema),
  }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(() => due(points, 1)),
};

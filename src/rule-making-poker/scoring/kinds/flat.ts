import * as v from 'valibot';
import { objectSchema } from '../../deck/object-schema.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';

/** `points`, once. */
export type FlatScore = {
  readonly kind: 'flat';
  readonly points: number;
};

export const flat: ScoreKind<FlatScore> = {
  schema: objectSchema<FlatScore>({ kind: v.literal('flat'), points: pointsSchema }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(() => due(points, 1)),
};

import * as v from 'valibot';
import { objectSchema } from '../../deck/object-schema.js';
import { idSchema } from '../../schemas.js';
import type { ScoreKind } from '../kind.js';

/** What the custom score of this `name` returns. */
export type NamedScore = {
  readonly kind: 'custom';
  readonly name: string;
};

export const custom: ScoreKind<NamedScore> = {
  schema: objectSchema<NamedScore>({ kind: v.literal('custom'), name: idSchema }),
  key: ({ kind, name }) => ({ kind, name }),
  whyNeverScores: () => null,
  compile: ({ name }) => ({
    points: (scene) => scene.readCustom(name).points,
    explain: (scene) => scene.readCustom(name),
  }),
};

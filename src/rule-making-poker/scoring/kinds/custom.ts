import * as v from 'valibot';
import { objectSchema } from '../../model/object-schema.js';
import { idSchema } from '../../model/schemas.js';
import type { NamedScore } from '../../model/scores.js';
import type { ScoreKind } from '../kind.js';
import { whenSchema } from '../when.js';

export const custom: ScoreKind<NamedScore> = {
  schema: objectSchema<NamedScore>({
    kind: v.literal('custom'),
    name: idSchema,
    when: v.optional(whenSchema),
  }),
  key: ({ kind, name }) => ({ kind, name }),
  whyNeverScores: () => null,
  compile: ({ name }) => ({
    points: (scene) => scene.readCustom(name).points,
    explain: (scene) => scene.readCustom(name),
  }),
};

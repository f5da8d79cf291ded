import * as v from 'valibot';
import { integer } from '../../../core/schema.js';
import { keyOf, objectSchema } from '../../model/object-schema.js';
import type { MultiplyScore } from '../../model/scores.js';
import type { ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';

const MAX_FACTOR = 10;

const COMBINE: Readonly<Record<MultiplyScore['of'], (a: number, b: number) => number>> = {
  total: (a, b) => a + b,
  'best-rule': (a, b) => Math.max(a, b),
};

export const multiply: ScoreKind<MultiplyScore> = {
  schema: objectSchema<MultiplyScore>({
    kind: v.literal('multiply'),
    of: keyOf(COMBINE),
    factor: integer(-MAX_FACTOR, MAX_FACTOR),
  }),
  key: ({ kind, of, factor }) => ({ kind, of, factor }),
  whyNeverScores: () => null,
  readsOtherRules: true,
  compile({ of, factor }) {
    const combine = COMBINE[of];
    return plainPart((scene) => {
      let combined: number | null = null;
      for (let position = 0; position < scene.ruleCount; position++) {
        if (position === scene.position) continue;
        const points = scene.basePoints(position);
        combined = combined === null ? points : combine(combined, points);
      }
      return due(combined ?? 0, factor - 1);
    });
  },
};

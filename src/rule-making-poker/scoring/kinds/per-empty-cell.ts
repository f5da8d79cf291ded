import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { CELLS } from '../../model/field/placement.js';
import { objectSchema } from '../../model/object-schema.js';
import type { PerEmptyCellScore } from '../../model/scores.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';
import { whenSchema } from '../when.js';
import { whoseSchema } from '../whose.js';

export const perEmptyCell: ScoreKind<PerEmptyCellScore> = {
  schema: objectSchema<PerEmptyCellScore>({
    kind: v.literal('per-empty-cell'),
    points: pointsSchema,
    when: v.optional(whenSchema),
    whose: v.optional(whoseSchema),
  }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(({ grid }) => due(points, CELLS - countBits(grid.cells))),
};

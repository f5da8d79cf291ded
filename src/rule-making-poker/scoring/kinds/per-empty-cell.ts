import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { CELLS } from '../../model/field/placement.js';
import { objectSchema } from '../../model/object-schema.js';
import type { PerEmptyCellScore } from '../../model/scores.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';

export const perEmptyCell: ScoreKind<PerEmptyCellScore> = {
  schema: objectSchema<PerEmptyCellScore>({ kind: v.literal('per-empty-cell'), points: pointsSchema }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(({ grid }) => due(points, CELLS - countBits(grid.cells))),
};

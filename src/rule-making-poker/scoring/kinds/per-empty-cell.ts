import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { objectSchema } from '../../deck/object-schema.js';
import { CELLS } from '../../field/placement.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { due, plainPart } from '../part.js';

/** `points` for each of the 16 cells without a card. */
export type PerEmptyCellScore = {
  readonly kind: 'per-empty-cell';
  readonly points: number;
};

export const perEmptyCell: ScoreKind<PerEmptyCellScore> = {
  schema: objectSchema<PerEmptyCellScore>({ kind: v.literal('per-empty-cell'), points: pointsSchema }),
  key: ({ kind, points }) => ({ kind, points }),
  whyNeverScores: () => null,
  compile: ({ points }) => plainPart(({ grid }) => due(points, CELLS - countBits(grid.cells))),
};

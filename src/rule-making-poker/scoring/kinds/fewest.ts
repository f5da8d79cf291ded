import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { objectSchema } from '../../deck/object-schema.js';
import { CELLS } from '../../field/placement.js';
import { countingPart, opponentsHave } from '../counting.js';
import { type Filter, filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';

/** `points` once, if no opponent has fewer passing cards. */
export type FewestScore = {
  readonly kind: 'fewest';
  readonly points: number;
  readonly cards?: Filter;
};

export const fewest: ScoreKind<FewestScore> = {
  schema: objectSchema<FewestScore>({
    kind: v.literal('fewest'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
  }),
  key: ({ kind, points, cards }) => ({ kind, points, cards: filterKey(cards) }),
  whyNeverScores: () => null,
  compile: (score) =>
    countingPart(score, (cells, scene, test) =>
      Number(opponentsHave(scene, test, countBits(cells), CELLS, score.points < 0)),
    ),
};

import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { objectSchema } from '../../deck/object-schema.js';
import { countingPart, opponentsHave } from '../counting.js';
import { type Filter, filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';

/** `points` once, if the holder has a passing card and no opponent has more. */
export type MostScore = {
  readonly kind: 'most';
  readonly points: number;
  readonly cards?: Filter;
};

export const most: ScoreKind<MostScore> = {
  schema: objectSchema<MostScore>({
    kind: v.literal('most'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
  }),
  key: ({ kind, points, cards }) => ({ kind, points, cards: filterKey(cards) }),
  whyNeverScores: () => null,
  compile: (score) =>
    countingPart(score, (cells, scene, test) =>
      Number(cells !== 0 && opponentsHave(scene, test, 0, countBits(cells), score.points < 0)),
    ),
};

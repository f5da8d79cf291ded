import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { objectSchema } from '../../model/object-schema.js';
import type { MostScore } from '../../model/scores.js';
import { countingPart, opponentsHave } from '../counting.js';
import { filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { whenSchema } from '../when.js';

export const most: ScoreKind<MostScore> = {
  schema: objectSchema<MostScore>({
    kind: v.literal('most'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
    when: v.optional(whenSchema),
  }),
  key: ({ kind, points, cards }) => ({ kind, points, cards: filterKey(cards) }),
  whyNeverScores: () => null,
  compile: (score) =>
    countingPart(score, (cells, scene, test) =>
      Number(cells !== 0 && opponentsHave(scene, test, 0, countBits(cells), score.points < 0)),
    ),
};

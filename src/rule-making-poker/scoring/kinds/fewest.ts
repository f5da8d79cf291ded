import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { CELLS } from '../../model/field/placement.js';
import { objectSchema } from '../../model/object-schema.js';
import type { FewestScore } from '../../model/scores.js';
import { countingPart, opponentsHave } from '../counting.js';
import { filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { whenSchema } from '../when.js';

export const fewest: ScoreKind<FewestScore> = {
  schema: objectSchema<FewestScore>({
    kind: v.literal('fewest'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
    when: v.optional(whenSchema),
  }),
  key: ({ kind, points, cards }) => ({ kind, points, cards: filterKey(cards) }),
  whyNeverScores: () => null,
  compile: (score) =>
    countingPart(score, (cells, scene, test) =>
      Number(opponentsHave(scene, test, countBits(cells), CELLS, score.points < 0)),
    ),
};

import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { integer } from '../../../core/schema.js';
import { CELLS } from '../../model/field/placement.js';
import { objectSchema } from '../../model/object-schema.js';
import type { CountScore } from '../../model/scores.js';
import { countingPart } from '../counting.js';
import { CardTest, filterKey, filterSchema, passingCards } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { MAX_BOUND, rangeKey } from '../range.js';

export const count: ScoreKind<CountScore> = {
  schema: objectSchema<CountScore>({
    kind: v.literal('count'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
    min: v.optional(integer(0, MAX_BOUND)),
    max: v.optional(integer(0, MAX_BOUND)),
  }),
  key(score) {
    const { kind, points, cards } = score;
    // One entry holds both bounds.
    return { kind, points, cards: filterKey(cards), min: rangeKey(score), max: undefined };
  },
  whyNeverScores({ min = 0, max = CELLS, cards }) {
    const most = Math.min(max, CELLS, passingCards(new CardTest(cards)).length);
    return min > most ? { key: 'min', message: `no more than ${most} cards can count` } : null;
  },
  compile(score) {
    const { min = 0, max = CELLS } = score;
    return countingPart(score, (cells) => Number(countBits(cells) >= min && countBits(cells) <= max));
  },
};

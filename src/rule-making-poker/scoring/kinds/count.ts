import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { integer } from '../../../core/schema.js';
import { objectSchema } from '../../deck/object-schema.js';
import { CELLS } from '../../field/placement.js';
import { countingPart } from '../counting.js';
import { CardTest, type Filter, filterKey, filterSchema, passingCards } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { MAX_BOUND, type Range, rangeKey } from '../range.js';

/** `points` once, if the number of passing cards is within the bounds. */
export type CountScore = {
  readonly kind: 'count';
  readonly points: number;
  readonly cards?: Filter;
} & Range;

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

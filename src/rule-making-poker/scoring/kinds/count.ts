import * as v from 'valibot';
import { countBits, listBits } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import { rankOf } from '../../model/cards.js';
import { CELLS } from '../../model/field/placement.js';
import { objectSchema } from '../../model/object-schema.js';
import type { CountScore } from '../../model/scores.js';
import { countingPart } from '../counting.js';
import { CardTest, filterKey, filterSchema, mostPassing, passingCards } from '../filter.js';
import { HIGHEST_VALUE, sumRange, valueOfRank } from '../groups/conditions.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import type { Part } from '../part.js';
import { boundSchema, isWithin, rangeKey, sumSchema } from '../range.js';
import { tallyPart } from '../tally.js';
import { whenSchema, whyNeverSoMany } from '../when.js';
import { whoseSchema } from '../whose.js';

/** Whether some cards of one pack are as many as the score asks for, and have its sum. */
function canHaveSum(score: CountScore): boolean {
  const test = new CardTest(score.cards);
  // For each sum, a bit for each number of cards that can add up to it.
  const counts = times(CELLS * HIGHEST_VALUE + 1, (total): number => (total === 0 ? 1 : 0));
  for (const faces of passingCards(test)) {
    for (let total = counts.length - 1; total > 0; total--) {
      for (const face of faces) counts[total] |= (counts[total - valueOfRank(rankOf(face))] ?? 0) << 1;
    }
  }
  const most = mostPassing(test);
  const isAllowed = (number: number): boolean => number <= most && isWithin(number, score);
  return counts.some(
    (numbers, total) => isWithin(total, sumRange(score)) && listBits(numbers).some(isAllowed),
  );
}

/** One number holds the count of the cards, and in steps of this much their sum. */
const SUM_STEP = CELLS + 1;

function withSum(score: CountScore): Part {
  const sums = sumRange(score);
  return tallyPart(score, {
    markOf: (face) => 1 + SUM_STEP * valueOfRank(rankOf(face)),
    add: (total, mark) => total + mark,
    timesDue: (total) =>
      Number(isWithin(total % SUM_STEP, score) && isWithin(Math.floor(total / SUM_STEP), sums)),
    show: (cells) => [cells],
  });
}

export const count: ScoreKind<CountScore> = {
  schema: objectSchema<CountScore>({
    kind: v.literal('count'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
    min: v.optional(boundSchema),
    max: v.optional(boundSchema),
    sum: v.optional(sumSchema),
    when: v.optional(whenSchema),
    whose: v.optional(whoseSchema),
  }),
  key: (score) => ({
    kind: score.kind,
    points: score.points,
    cards: filterKey(score.cards),
    // One entry holds both bounds.
    min: rangeKey(score),
    max: undefined,
    sum: score.sum === undefined ? undefined : rangeKey(sumRange(score)),
  }),
  whyNeverScores(score) {
    const obstacle = whyNeverSoMany(score);
    if (obstacle || score.sum === undefined || canHaveSum(score)) return obstacle;
    return { key: 'sum', message: 'no such cards have this sum' };
  },
  compile(score) {
    if (score.sum !== undefined) return withSum(score);
    const { min = 0, max = CELLS } = score;
    return countingPart(score, (cells) => Number(countBits(cells) >= min && countBits(cells) <= max));
  },
};

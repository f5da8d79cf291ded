import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { firstComponent } from '../../model/field/cell-set.js';
import { objectSchema } from '../../model/object-schema.js';
import type { LargestScore } from '../../model/scores.js';
import { countingPart } from '../counting.js';
import { filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { whenSchema } from '../when.js';
import { whoseSchema } from '../whose.js';

function largestComponent(cells: number): number {
  let largest = 0;
  for (let rest = cells; countBits(rest) > countBits(largest); ) {
    const component = firstComponent(rest);
    if (countBits(component) > countBits(largest)) largest = component;
    rest ^= component;
  }
  return largest;
}

export const largest: ScoreKind<LargestScore> = {
  schema: objectSchema<LargestScore>({
    kind: v.literal('largest'),
    points: pointsSchema,
    cards: v.optional(filterSchema),
    when: v.optional(whenSchema),
    whose: v.optional(whoseSchema),
  }),
  key: ({ kind, points, cards }) => ({ kind, points, cards: filterKey(cards) }),
  whyNeverScores: () => null,
  compile: (score) =>
    countingPart(
      score,
      (cells) => countBits(largestComponent(cells)),
      (cells) => [largestComponent(cells)],
    ),
};

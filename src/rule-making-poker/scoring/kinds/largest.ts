import * as v from 'valibot';
import { countBits } from '../../../core/bits.js';
import { objectSchema } from '../../deck/object-schema.js';
import { firstComponent } from '../../field/cell-set.js';
import { countingPart } from '../counting.js';
import { type Filter, filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';

/** `points` for each card in the largest connected group of passing cards. */
export type LargestScore = {
  readonly kind: 'largest';
  readonly points: number;
  readonly cards?: Filter;
};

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

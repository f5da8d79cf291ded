import * as v from 'valibot';
import { countBits, listBits } from '../../../core/bits.js';
import { type FaceId, rankOf, suitOf } from '../../model/cards.js';
import { keyOf, objectSchema } from '../../model/object-schema.js';
import type { DistinctScore } from '../../model/scores.js';
import { filterKey, filterSchema } from '../filter.js';
import { pointsSchema, type ScoreKind } from '../kind.js';
import { tallyPart } from '../tally.js';
import { whenSchema } from '../when.js';
import { whoseSchema } from '../whose.js';

const TRAITS: Readonly<Record<DistinctScore['of'], (face: FaceId) => number>> = {
  rank: rankOf,
  suit: suitOf,
};

export const distinct: ScoreKind<DistinctScore> = {
  schema: objectSchema<DistinctScore>({
    kind: v.literal('distinct'),
    of: keyOf(TRAITS),
    points: pointsSchema,
    cards: v.optional(filterSchema),
    when: v.optional(whenSchema),
    whose: v.optional(whoseSchema),
  }),
  key: ({ kind, of, points, cards }) => ({ kind, of, points, cards: filterKey(cards) }),
  whyNeverScores: () => null,
  compile(score) {
    const traitOf = TRAITS[score.of];
    return tallyPart(score, {
      markOf: (face) => 1 << traitOf(face),
      add: (traits, trait) => traits | trait,
      timesDue: countBits,
      // The first card of each rank or suit stands for it.
      show(passing, { cards }) {
        const cells = listBits(passing);
        const traits = cells.map((cell) => traitOf(cards[cell]));
        return cells.filter((_, index) => traits.indexOf(traits[index]) === index).map((cell) => 1 << cell);
      },
    });
  },
};

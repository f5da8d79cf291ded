/** The key `when`: a score that counts only if its holder has so many cards of some kind. */
import * as v from 'valibot';
import { countBits } from '../../core/bits.js';
import type { Json } from '../../core/json.js';
import { notArray, type Schema } from '../../core/schema.js';
import { CELLS } from '../model/field/placement.js';
import { listKey } from '../model/key.js';
import { objectSchema } from '../model/object-schema.js';
import type { PartResult } from '../model/results.js';
import type { When } from '../model/scores.js';
import { CardTest, filterKey, filterSchema, mostPassing } from './filter.js';
import type { Obstacle } from './kind.js';
import type { Part, Scene } from './part.js';
import { boundSchema, rangeKey } from './range.js';

/** With no bound the condition would always hold, which is never what its author means. */
function checkBounds({ dataset, addIssue }: v.RawCheckContext<When>): void {
  if (!dataset.typed || dataset.value.min !== undefined || dataset.value.max !== undefined) return;
  const input = { ...dataset.value };
  addIssue({
    input: undefined,
    path: [{ type: 'object', origin: 'value', input, key: 'min', value: undefined }],
  });
}

export const whenSchema: Schema<When> = notArray(
  v.pipe(
    objectSchema<When>({
      cards: v.optional(filterSchema),
      min: v.optional(boundSchema),
      max: v.optional(boundSchema),
    }),
    v.rawCheck(checkBounds),
  ),
);

export function whenKey(when: When): Json {
  // One entry holds both bounds.
  return listKey<When>({ cards: filterKey(when.cards), min: rangeKey(when), max: undefined });
}

/** Why no field has that many such cards, or `null` if one has. */
export function whyNeverSoMany({ cards, min = 0, max = CELLS }: When): Obstacle | null {
  const most = Math.min(max, mostPassing(new CardTest(cards)));
  return min > most ? { key: 'min', message: `no more than ${most} cards can count` } : null;
}

/** Ruling: if the jokers can make the condition both hold and fail, the holder gets a bonus and is spared a penalty. */
export function onlyWhen({ cards, min = 0, max = CELLS }: When, part: Part<PartResult>): Part<PartResult> {
  const test = new CardTest(cards);

  const judge = ({ grid }: Scene): 'holds' | 'fails' | 'either' => {
    const passing = test.passing(grid);
    const most = countBits(passing);
    const fewest = countBits(passing & ~test.canFail(grid));
    if (Math.max(fewest, min) > Math.min(most, max)) return 'fails';
    return fewest >= min && most <= max ? 'holds' : 'either';
  };

  return {
    points(scene) {
      const verdict = judge(scene);
      if (verdict === 'fails') return 0;
      return verdict === 'holds' ? part.points(scene) : Math.max(part.points(scene), 0);
    },
    explain(scene) {
      const verdict = judge(scene);
      const result = verdict === 'fails' ? null : part.explain(scene);
      return result && (verdict === 'holds' || result.points >= 0)
        ? result
        : { points: 0, groups: [], faces: {} };
    },
  };
}

import * as v from 'valibot';
import { countBits, listBits } from '../../../core/bits.js';
import { integer, notArray, type Schema } from '../../../core/schema.js';
import { RANKS } from '../../model/cards.js';
import { either, keyOf, type ObjectSchema, objectSchema } from '../../model/object-schema.js';
import type { GroupsScore, Pattern, Range } from '../../model/scores.js';
import { countingPart } from '../counting.js';
import { filterKey, filterSchema } from '../filter.js';
import { bonusPart } from '../groups/bonus.js';
import { type Conditions, sumRange, valueOfRank } from '../groups/conditions.js';
import { PATTERNS, recipesOf } from '../groups/patterns.js';
import { penaltyPart } from '../groups/penalty.js';
import { someGroupExists } from '../groups/possible.js';
import { SHAPES, setsWithShape } from '../groups/shapes.js';
import { type Obstacle, pointsSchema, type ScoreKind } from '../kind.js';
import type { Part } from '../part.js';
import { isWithin, MAX_BOUND, rangeKey } from '../range.js';

export const MAX_GROUP_SIZE = 5;
export const PATTERNS_WITH_ORDER: readonly Pattern[] = ['run', 'same-suit-run'];

/** Only a run in a line has an order. */
function checkOrder({ dataset, addIssue }: v.RawCheckContext<GroupsScore>): void {
  if (!dataset.typed || !dataset.value.inOrder) return;
  const input = dataset.value;
  if (input.shape === 'line' && PATTERNS_WITH_ORDER.some((pattern) => pattern === input.pattern)) return;
  addIssue({
    input: true,
    expected: 'false | { pattern: "run" | "same-suit-run", shape: "line" }',
    path: [{ type: 'object', origin: 'value', input, key: 'inOrder', value: true }],
  });
}

export function groupsSchema(points: Schema<number>): ObjectSchema<GroupsScore> {
  const total = integer(0, MAX_BOUND);
  const totals = notArray(objectSchema<Range>({ min: v.optional(total), max: v.optional(total) }));
  const schema = objectSchema<GroupsScore>({
    kind: v.literal('groups'),
    points,
    size: integer(1, MAX_GROUP_SIZE) as Schema<GroupsScore['size']>,
    cards: v.optional(filterSchema),
    pattern: v.optional(keyOf(PATTERNS)),
    sum: v.optional(either((input) => typeof input !== 'object', total, totals)),
    shape: v.optional(keyOf(SHAPES)),
    inOrder: v.optional(v.boolean()),
  });
  return v.pipe(schema, v.rawCheck(checkOrder));
}

/** The pattern or shape that no cards could form at this size, or `null`. */
export function sizeObstacle({ size, pattern, shape = 'anywhere' }: Conditions): Obstacle | null {
  const refusal = (key: string, name: unknown): Obstacle => ({
    key,
    message: `"${name}" cannot have a size of ${size}`,
  });
  if (recipesOf(pattern, size).length === 0) return refusal('pattern', pattern);
  return setsWithShape(shape, size)?.length === 0 ? refusal('shape', shape) : null;
}

/** Groups of one card need no search, and their sum is one more filter on the rank. */
function singleCards(score: GroupsScore): Part {
  const ranks = (score.cards?.ranks ?? RANKS).filter((rank) =>
    isWithin(valueOfRank(RANKS.indexOf(rank)), sumRange(score)),
  );
  const eachAlone = (cells: number): number[] => listBits(cells).map((cell) => 1 << cell);
  return countingPart({ points: score.points, cards: { ...score.cards, ranks } }, countBits, eachAlone);
}

/** Even for 0 points, the explanation shows the most groups. */
function worthlessGroups(score: GroupsScore): Part {
  const counter = bonusPart([{ ...score, points: 1 }]);
  return { points: () => 0, explain: (scene) => ({ ...counter.explain(scene), points: 0 }) };
}

export const groups: ScoreKind<GroupsScore> = {
  schema: groupsSchema(pointsSchema),
  key: (score) => ({
    kind: score.kind,
    points: score.points,
    cards: filterKey(score.cards),
    size: score.size,
    pattern: score.pattern ?? null,
    sum: rangeKey(sumRange(score)),
    shape: score.shape ?? 'anywhere',
    inOrder: score.inOrder ? 'inOrder' : undefined,
  }),
  whyNeverScores(score) {
    const obstacle = sizeObstacle(score);
    if (obstacle || someGroupExists(score)) return obstacle;
    return someGroupExists({ ...score, sum: {} })
      ? { key: 'sum', message: 'no such group has this sum' }
      : { key: 'cards', message: 'the cards that pass cannot form such a group' };
  },
  compile(score) {
    if (score.size === 1 && !sizeObstacle(score)) return singleCards(score);
    if (score.points === 0) return worthlessGroups(score);
    return score.points < 0 ? penaltyPart(score) : bonusPart([score]);
  },
};

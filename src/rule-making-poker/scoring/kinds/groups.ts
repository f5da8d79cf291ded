import * as v from 'valibot';
import { countBits, listBits } from '../../../core/bits.js';
import { isRecord, type Json } from '../../../core/json.js';
import { integer, list, type Schema } from '../../../core/schema.js';
import { RANKS } from '../../model/cards.js';
import { type Entries, keyOf, type ObjectSchema, objectSchema } from '../../model/object-schema.js';
import {
  type Filter,
  type Groups,
  type GroupsScore,
  groupSize,
  type Pattern,
  type Shape,
} from '../../model/scores.js';
import { countingPart } from '../counting.js';
import { filterKey, filterSchema } from '../filter.js';
import { bonusPart } from '../groups/bonus.js';
import { type Conditions, sumRange, valueOfRank } from '../groups/conditions.js';
import { PATTERNS, recipesOf } from '../groups/patterns.js';
import { someGroupExists } from '../groups/possible.js';
import { SHAPES, setsWithShape } from '../groups/shapes.js';
import { worstPart } from '../groups/worst.js';
import { type Obstacle, pointsSchema, type ScoreKind } from '../kind.js';
import type { Part } from '../part.js';
import { isWithin, rangeKey, sumSchema } from '../range.js';
import { whenSchema } from '../when.js';
import { whoseSchema } from '../whose.js';

export const MAX_GROUP_SIZE = 5;
export const PATTERNS_WITH_ORDER: readonly Pattern[] = ['run', 'same-suit-run'];
export const SHAPES_WITH_ORDER: readonly Shape[] = ['line', 'diagonal'];

/** What the keys must have to do with each other. */
function checkKeys<T extends Groups>({ dataset, addIssue }: v.RawCheckContext<T>): void {
  const input: unknown = dataset.value;
  if (!isRecord(input)) return;
  const refuseKey = (key: string, expected: string): void => {
    const value = input[key];
    addIssue({ input: value, expected, path: [{ type: 'object', origin: 'value', input, key, value }] });
  };
  if (input.size === undefined && input.members === undefined) refuseKey('size', 'number');
  if (!dataset.typed) return;
  const { size, members, inOrder, pattern, shape } = dataset.value;
  if (members && size !== undefined && size !== members.length) refuseKey('size', String(members.length));
  const hasOrder =
    PATTERNS_WITH_ORDER.some((one) => one === pattern) && SHAPES_WITH_ORDER.some((one) => one === shape);
  if (inOrder && !hasOrder) {
    refuseKey('inOrder', 'false | { pattern: "run" | "same-suit-run", shape: "line" | "diagonal" }');
  }
}

export function withGroupChecks<T extends Groups>(schema: ObjectSchema<T>): ObjectSchema<T> {
  return v.pipe(schema, v.rawCheck(checkKeys));
}

export function groupsEntries(points: Schema<number>): Entries<Groups> {
  return {
    kind: v.literal('groups'),
    points,
    size: v.optional(integer(1, MAX_GROUP_SIZE) as Schema<Groups['size']>),
    cards: v.optional(filterSchema),
    members: v.optional(list(filterSchema, 1, MAX_GROUP_SIZE)),
    pattern: v.optional(keyOf(PATTERNS)),
    sum: v.optional(sumSchema),
    shape: v.optional(keyOf(SHAPES)),
    inOrder: v.optional(v.boolean()),
  };
}

/** Their order does not matter. */
function membersKey(members: readonly Filter[]): Json {
  return members.map((member) => JSON.stringify(filterKey(member))).sort();
}

/** The pattern or shape that no cards could form at this size, or `null`. */
export function sizeObstacle(conditions: Conditions): Obstacle | null {
  const { pattern, shape = 'anywhere' } = conditions;
  const size = groupSize(conditions);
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
  schema: withGroupChecks(
    objectSchema<GroupsScore>({
      ...groupsEntries(pointsSchema),
      when: v.optional(whenSchema),
      whose: v.optional(whoseSchema),
    }),
  ),
  key: (score) => ({
    kind: score.kind,
    points: score.points,
    cards: filterKey(score.cards),
    size: groupSize(score),
    pattern: score.pattern ?? null,
    sum: rangeKey(sumRange(score)),
    shape: score.shape ?? 'anywhere',
    inOrder: score.inOrder ? 'inOrder' : undefined,
    members: score.members && membersKey(score.members),
  }),
  whyNeverScores(score) {
    // The schema reports a missing size.
    if (groupSize(score) === 0) return null;
    const obstacle = sizeObstacle(score);
    if (obstacle || someGroupExists(score)) return obstacle;
    if (score.sum !== undefined && someGroupExists({ ...score, sum: {} }))
      return { key: 'sum', message: 'no such group has this sum' };
    return {
      key: score.members ? 'members' : 'cards',
      message: 'the cards that pass cannot form such a group',
    };
  },
  compile(score) {
    if (score.size === 1 && !score.members && !sizeObstacle(score)) return singleCards(score);
    if (score.points === 0) return worthlessGroups(score);
    return score.points < 0 ? worstPart([{ ...score, points: 1 }], score.points) : bonusPart([score]);
  },
};

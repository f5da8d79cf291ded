import * as v from 'valibot';
import { integer, list } from '../../../core/schema.js';
import { listKey } from '../../model/key.js';
import { objectSchema } from '../../model/object-schema.js';
import type { ExclusiveScore, Groups } from '../../model/scores.js';
import { bonusPart } from '../groups/bonus.js';
import { worstPart } from '../groups/worst.js';
import { MAX_POINTS, type ScoreKind } from '../kind.js';
import { whenSchema } from '../when.js';
import { whoseSchema } from '../whose.js';
import { groups, groupsEntries, withGroupChecks } from './groups.js';

export const exclusive: ScoreKind<ExclusiveScore> = {
  schema: objectSchema<ExclusiveScore>({
    kind: v.literal('exclusive'),
    parts: list(withGroupChecks(objectSchema<Groups>(groupsEntries(integer(1, MAX_POINTS)))), 2, 8),
    when: v.optional(whenSchema),
    whose: v.optional(whoseSchema),
  }),
  key: ({ kind, parts }) => ({ kind, parts: parts.map((part) => listKey<Groups>(groups.key(part))) }),
  // `parseDeck` checks each of the parts as a score of its own.
  whyNeverScores: () => null,
  compile: ({ parts }) => bonusPart(parts),
  compileWorst: ({ parts }) => worstPart(parts, 1),
};

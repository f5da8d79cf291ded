import * as v from 'valibot';
import { integer, list } from '../../../core/schema.js';
import { listKey } from '../../model/key.js';
import { objectSchema } from '../../model/object-schema.js';
import type { ExclusiveScore, GroupsScore } from '../../model/scores.js';
import { bonusPart } from '../groups/bonus.js';
import { MAX_POINTS, type ScoreKind } from '../kind.js';
import { groups, groupsSchema } from './groups.js';

export const exclusive: ScoreKind<ExclusiveScore> = {
  schema: objectSchema<ExclusiveScore>({
    kind: v.literal('exclusive'),
    parts: list(groupsSchema(integer(1, MAX_POINTS)), 2, 8),
  }),
  key: ({ kind, parts }) => ({ kind, parts: parts.map((part) => listKey<GroupsScore>(groups.key(part))) }),
  // `parseDeck` checks each of the parts as a score of its own.
  whyNeverScores: () => null,
  compile: ({ parts }) => bonusPart(parts),
};

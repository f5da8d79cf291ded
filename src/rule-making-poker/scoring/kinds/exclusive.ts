import * as v from 'valibot';
import { integer, list } from '../../../core/schema.js';
import { listKey } from '../../deck/key.js';
import { objectSchema } from '../../deck/object-schema.js';
import { bonusPart } from '../groups/bonus.js';
import { MAX_POINTS, type ScoreKind } from '../kind.js';
import { type GroupsScore, groups, groupsSchema } from './groups.js';

/**
 * The best total of several `groups` scores that share the cards. No card is in two groups, whichever parts they
 * belong to, and each joker has one face.
 */
export type ExclusiveScore = {
  readonly kind: 'exclusive';
  /** From 2 to 8, each with positive points. */
  readonly parts: readonly GroupsScore[];
};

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

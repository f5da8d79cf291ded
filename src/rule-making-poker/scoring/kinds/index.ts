/** The table of the kinds of score. A kind is one file in this folder, and an entry in `Score` and in `SCORE_KINDS`. */
import * as v from 'valibot';
import type { Schema } from '../../../core/schema.js';
import type { ScoreKind } from '../kind.js';
import { type CountScore, count } from './count.js';
import { custom, type NamedScore } from './custom.js';
import { type ExclusiveScore, exclusive } from './exclusive.js';
import { type FewestScore, fewest } from './fewest.js';
import { type FlatScore, flat } from './flat.js';
import { type GroupsScore, groups } from './groups.js';
import { type LargestScore, largest } from './largest.js';
import { type MostScore, most } from './most.js';
import { type MultiplyScore, multiply } from './multiply.js';
import { type PerEmptyCellScore, perEmptyCell } from './per-empty-cell.js';
import { type PerRuleScore, perRule } from './per-rule.js';

/** One way that a rule scores. `points` is an integer and may be negative. Later releases may add kinds. */
export type Score =
  | GroupsScore
  | ExclusiveScore
  | LargestScore
  | MostScore
  | FewestScore
  | CountScore
  | PerRuleScore
  | PerEmptyCellScore
  | FlatScore
  | MultiplyScore
  | NamedScore;

export const SCORE_KINDS: { readonly [Kind in Score['kind']]: ScoreKind<Extract<Score, { kind: Kind }>> } = {
  groups,
  exclusive,
  largest,
  most,
  fewest,
  count,
  'per-rule': perRule,
  'per-empty-cell': perEmptyCell,
  flat,
  multiply,
  custom,
};

export function kindOf(score: Score): ScoreKind<Score> {
  return SCORE_KINDS[score.kind];
}

// Each schema is an object whose `kind` is a literal, as `variant` needs.
const options = Object.values(SCORE_KINDS).map(({ schema }) => schema) as unknown as v.VariantOptions<'kind'>;

export const scoreSchema: Schema<Score> = v.variant('kind', options) as Schema<unknown> as Schema<Score>;

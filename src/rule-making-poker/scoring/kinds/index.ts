/** The table of the kinds of score. A kind is one file in this folder, and an entry in `Score` and in `SCORE_KINDS`. */

import * as v from 'valibot';
import type { Schema } from '../../../core/schema.js';
import type { Score } from '../../model/scores.js';
import type { ScoreKind } from '../kind.js';
import { count } from './count.js';
import { custom } from './custom.js';
import { distinct } from './distinct.js';
import { exclusive } from './exclusive.js';
import { fewest } from './fewest.js';
import { flat } from './flat.js';
import { groups } from './groups.js';
import { largest } from './largest.js';
import { most } from './most.js';
import { multiply } from './multiply.js';
import { perEmptyCell } from './per-empty-cell.js';
import { perRule } from './per-rule.js';

export const SCORE_KINDS: { readonly [Kind in Score['kind']]: ScoreKind<Extract<Score, { kind: Kind }>> } = {
  groups,
  exclusive,
  largest,
  most,
  fewest,
  count,
  distinct,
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

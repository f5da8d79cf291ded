import * as v from 'valibot';
import type { Json } from '../../core/json.js';
import { exact, integer, type Schema } from '../../core/schema.js';
import { idSchema } from '../schemas.js';
import type { Ability } from './types.js';

export const MAX_REVEALED = 54;

const reusable = v.optional(v.boolean());

export const abilitySchema: Schema<unknown> = v.variant('kind', [
  exact({ kind: v.literal('seize-turn'), reusable: v.optional(v.literal(false)) }),
  exact({
    kind: v.picklist([
      'draw-rule',
      'steal-rule',
      'trade-rule',
      'discard-rule',
      'move-card',
      'swap-cards',
      'replace-card',
    ]),
    reusable,
  }),
  exact({ kind: v.literal('reveal-cards'), count: integer(1, MAX_REVEALED), reusable }),
  exact({ kind: v.literal('custom'), name: idSchema, reusable }),
]);

export function abilityKey(ability: Ability): Json {
  const detail =
    ability.kind === 'custom' ? ability.name : ability.kind === 'reveal-cards' ? ability.count : null;
  return [ability.kind, detail, ability.reusable ?? false];
}

/** An ability as a part of a deck: its schema and its fingerprint, both made from the keys that its file lists. */
import * as v from 'valibot';
import type { Json } from '../../core/json.js';
import { exact, type Schema } from '../../core/schema.js';
import type { Ability } from '../model/abilities.js';
import { idSchema } from '../model/schemas.js';
import { type AbilityOf, FLAGS, type KeySchemas } from './definition.js';
import { ABILITIES } from './kinds.js';

const CUSTOM_KEYS: KeySchemas<AbilityOf<'custom'>> = { name: idSchema, ...FLAGS };
const KINDS = { ...ABILITIES, custom: { keys: CUSTOM_KEYS } };

// The cast is safe, since `Definition` ties each kind's keys to its type.
export const abilitySchema = v.variant(
  'kind',
  Object.entries(KINDS).map(([kind, { keys }]) => exact({ kind: v.literal(kind), ...keys })),
) as Schema<unknown> as Schema<Ability>;

/**
 * What an ability adds to its deck's fingerprint. Stored games depend on the first three items: the kind, its first
 * parameter and `reusable`. Any other key follows with its name, and only where it is set.
 */
export function abilityKey(ability: Ability): Json {
  const values: Readonly<Record<string, Json | undefined>> = ability;
  const keys = Object.keys(KINDS[ability.kind].keys);
  const parameter = keys.find((key) => !(key in FLAGS));
  const others = keys
    .filter((key) => key !== parameter && key !== 'reusable')
    .map((key): Json[] => [key, values[key] ?? false])
    .filter(([, value]) => value !== false);
  return [ability.kind, (parameter && values[parameter]) ?? null, ability.reusable ?? false, ...others];
}

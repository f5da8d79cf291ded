import { isInteger, isRecord } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { MAX_RULES } from './schema.js';

/** The `copies` of a raw rule, or `null` if it has none that the schema accepts. */
export function copiesOf(rule: unknown): number | null {
  const copies = isRecord(rule) ? rule.copies : undefined;
  return isInteger(copies) && copies >= 1 && copies <= MAX_RULES ? copies : null;
}

/** The ids that a raw rule has once the deck is read. */
export function idsOf(rule: { readonly id?: unknown }): string[] {
  const { id } = rule;
  if (typeof id !== 'string') return [];
  const copies = copiesOf(rule);
  return copies === null ? [id] : times(copies, (index) => `${id}-${index + 1}`);
}

import * as v from 'valibot';
import { isJson, isRecord, type Json } from '../../core/json.js';
import { exact, integer, list, notArray, type Schema, text } from '../../core/schema.js';
import { abilitySchema } from '../abilities/schema.js';
import { idSchema } from '../schemas.js';
import { scoreSchema } from '../scoring/kinds/index.js';
import { either, objectSchema } from './object-schema.js';
import type { Deck, RuleCard, Translations } from './types.js';

export const MAX_RULES = 1000;
export const MAX_VALUES = 200_000;
const MAX_PARTS = 16;

/** A language, and perhaps a script, a region and so on: `ja`, `pt-BR`, `zh-Hant-TW`. */
export const LANGUAGE_TAG = /^([A-Za-z]{2,3}|[IXix]-[A-Za-z0-9]{1,8})(-[A-Za-z0-9]{1,8}){0,8}$/;

/** Valibot's `record` would drop a key such as `constructor` in silence, so each object gets a schema of its own. */
function translations(maxLength: number): Schema<Translations> {
  const words = v.optional(text(1, maxLength));
  return v.lazy((input) => {
    if (input === undefined) return v.record(v.pipe(v.string(), v.regex(LANGUAGE_TAG)), words);
    const tags = isRecord(input) ? Object.keys(input).filter((key) => LANGUAGE_TAG.test(key)) : [];
    return notArray(exact({ en: words, ko: words, ...Object.fromEntries(tags.map((tag) => [tag, words])) }));
  }) as Schema<Translations>;
}

const flag = v.optional(v.boolean());

/** The shape of one rule card. `parseDeck` also checks that the rule can work. */
export const ruleSchema: Schema<RuleCard> = objectSchema<RuleCard>({
  id: idSchema,
  name: v.optional(translations(200)),
  text: v.optional(translations(2000)),
  score: v.optional(either(Array.isArray, list(scoreSchema, 1, MAX_PARTS), scoreSchema)),
  ability: v.optional(abilitySchema),
  winsOnTie: flag,
  giveAway: flag,
  protects: flag,
  lowestWins: flag,
  textOnly: flag,
  copies: v.optional(integer(1, MAX_RULES)),
  meta: v.optional(v.custom<Json>(isJson, 'JSON')),
});

/** The shape of a deck. The published JSON Schema is generated from it. */
export const deckSchema: Schema<Deck> = objectSchema<Deck & { readonly $schema?: string }>({
  $schema: v.optional(v.string()),
  id: idSchema,
  rules: list(ruleSchema, 1, MAX_RULES),
});

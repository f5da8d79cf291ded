import * as v from 'valibot';
import { isJson, isRecord, type Json } from '../../core/json.js';
import { LANGUAGE_TAG } from '../../core/language-tag.js';
import { integer, list, notArray, type Schema, text } from '../../core/schema.js';
import { abilitySchema } from '../abilities/schema.js';
import { either, objectSchema } from '../model/object-schema.js';
import type { Deck, RuleCard, Translations } from '../model/rule-card.js';
import { idSchema } from '../model/schemas.js';
import { scoreSchema } from '../scoring/kinds/index.js';

export const MAX_RULES = 1000;
export const MAX_VALUES = 200_000;
export const MAX_TEXT_LENGTH = 8_000_000;
const MAX_PARTS = 16;

/** Reports a key as `exact` reports one that it does not know. */
function notATag(key: string): v.RawCheckIssueInfo<Translations> {
  return {
    expected: 'never',
    message: 'en | ko | pt-BR | …',
    path: [{ type: 'object', origin: 'key', input: { [key]: null }, key, value: null }],
  };
}

function translations(maxLength: number): Schema<Translations> {
  const words = v.optional(text(1, maxLength));
  const record: Schema<Translations> = notArray(v.record(v.string(), words));
  return v.lazy((input) => {
    // The JSON Schema generator asks without an input.
    if (input === undefined) return v.record(v.pipe(v.string(), v.regex(LANGUAGE_TAG)), words);
    // The keys are read from the input, because `record` drops one such as `constructor` in silence.
    const others = isRecord(input) ? Object.keys(input).filter((key) => !LANGUAGE_TAG.test(key)) : [];
    if (others.length === 0) return record;
    return v.pipe(
      record,
      v.rawCheck(({ addIssue }) => others.map(notATag).forEach(addIssue)),
    );
  });
}

const flag = v.optional(v.boolean());

const ruleShape: Schema<RuleCard> = objectSchema<RuleCard>({
  id: idSchema,
  name: v.optional(translations(200)),
  text: v.optional(translations(2000)),
  score: v.optional(either(Array.isArray, list(scoreSchema, 1, MAX_PARTS), scoreSchema)),
  reuseCards: flag,
  ability: v.optional(abilitySchema),
  winsWhen: v.optional(scoreSchema),
  winsOnTie: flag,
  giveAway: flag,
  protects: flag,
  lowestWins: flag,
  passesLeft: flag,
  textOnly: flag,
  copies: v.optional(integer(1, MAX_RULES)),
  meta: v.optional(v.custom<Json>(isJson, 'JSON')),
});

/** The frozen rules of decks that were read. Their copies share their texts, which need not be checked for each. */
export const CHECKED_RULES: WeakSet<object> = new WeakSet();

const checkedRule: Schema<RuleCard> = v.any();

/** The shape of one rule card. `checkDeck` also checks that the rule can work. */
export const ruleSchema: Schema<RuleCard> = v.lazy((input) =>
  isRecord(input) && CHECKED_RULES.has(input) ? checkedRule : ruleShape,
);

/** The shape of a deck. The published JSON Schema is generated from it. */
export const deckSchema: Schema<Deck> = objectSchema<Deck & { readonly $schema?: string }>({
  $schema: v.optional(v.string()),
  id: idSchema,
  rules: list(ruleSchema, 1, MAX_RULES),
});

import * as v from 'valibot';
import { isRecord } from '../../core/json.js';
import { exact, integer, list, notArray, type Schema, text } from '../../core/schema.js';
import { abilitySchema } from '../abilities/schema.js';
import { RANKS, SUITS } from '../cards.js';
import { idSchema } from '../schemas.js';
import type { RuleCard, Translations } from './types.js';

export const MAX_RULES = 1000;
const MAX_POINTS = 1_000_000;
const MAX_PARTS = 16;

/** A union that picks its branch by the input's type, so that a fault inside the branch keeps its path. */
function either(
  isFirst: (input: unknown) => boolean,
  first: Schema<unknown>,
  second: Schema<unknown>,
): Schema<unknown> {
  // The JSON Schema generator asks without an input, and gets both.
  return v.lazy((input) =>
    input === undefined ? v.union([first, second]) : isFirst(input) ? first : second,
  );
}

const points = integer(-MAX_POINTS, MAX_POINTS);
const cards = v.optional(
  notArray(
    exact({
      suits: v.optional(list(v.picklist(SUITS), 1, SUITS.length)),
      ranks: v.optional(list(v.picklist(RANKS), 1, RANKS.length)),
    }),
  ),
);
const total = integer(0, 1000);
const count = v.optional(integer(0, 1000));

export const scoreSchema: Schema<unknown> = v.variant('kind', [
  exact({
    kind: v.literal('groups'),
    points,
    size: integer(1, 5),
    cards,
    pattern: v.optional(
      v.picklist([
        'same-rank',
        'same-suit',
        'same-color',
        'different-suits',
        'run',
        'same-suit-run',
        'two-pair',
        'full-house',
      ]),
    ),
    sum: v.optional(
      either(
        (input) => typeof input !== 'object',
        total,
        notArray(exact({ min: v.optional(total), max: v.optional(total) })),
      ),
    ),
    shape: v.optional(v.picklist(['anywhere', 'connected', 'line', 'square'])),
  }),
  exact({ kind: v.picklist(['largest', 'most', 'fewest']), points, cards }),
  exact({ kind: v.literal('count'), points, cards, min: count, max: count }),
  exact({ kind: v.picklist(['per-rule', 'per-empty-cell', 'flat']), points }),
  exact({ kind: v.literal('custom'), name: idSchema }),
]);

/** A language, and perhaps a script, a region and so on: `ja`, `pt-BR`, `zh-Hant-TW`. */
export const LANGUAGE_TAG = /^([A-Za-z]{2,3}|[IXix](?=-))(-[A-Za-z0-9]{1,8}){0,8}$/;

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
export const ruleSchema: Schema<RuleCard> = exact({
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
  meta: v.optional(v.unknown()),
}) as Schema<RuleCard>;

/** The shape of a deck. The published JSON Schema is generated from it. */
export const deckSchema: Schema<unknown> = exact({
  $schema: v.optional(v.string()),
  id: idSchema,
  rules: list(ruleSchema, 1, MAX_RULES),
});

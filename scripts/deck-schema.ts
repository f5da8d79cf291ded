/**
 * The JSON Schema of a deck, which the build writes to dist/deck.schema.json. The shapes are generated from those that
 * `parseDeck` checks. What it checks across keys is stated again here, and a property test keeps the two together.
 */
import { toJsonSchema } from '@valibot/to-json-schema';
import { range } from '../src/core/lists.js';
import { deckSchema, MAX_RULES } from '../src/rule-making-poker/deck/schema.js';
import { CELLS } from '../src/rule-making-poker/model/field/placement.js';
import { ACTING_FLAGS, ACTING_KEYS } from '../src/rule-making-poker/model/rule-card.js';
import { MAX_ID_LENGTH } from '../src/rule-making-poker/model/schemas.js';
import type { Pattern, Shape } from '../src/rule-making-poker/model/scores.js';
import { filterSchema } from '../src/rule-making-poker/scoring/filter.js';
import { HIGHEST_VALUE } from '../src/rule-making-poker/scoring/groups/conditions.js';
import { PATTERNS } from '../src/rule-making-poker/scoring/groups/patterns.js';
import { SHAPES } from '../src/rule-making-poker/scoring/groups/shapes.js';
import {
  MAX_GROUP_SIZE,
  PATTERNS_WITH_ORDER,
  SHAPES_WITH_ORDER,
  sizeObstacle,
} from '../src/rule-making-poker/scoring/kinds/groups.js';
import { scoreSchema } from '../src/rule-making-poker/scoring/kinds/index.js';
import {
  RANK_SPELLINGS,
  rankSchema,
  SUIT_SPELLINGS,
  suitSchema,
} from '../src/rule-making-poker/scoring/spellings.js';
import { whenSchema } from '../src/rule-making-poker/scoring/when.js';

type Keys = Record<string, object | boolean>;

/** An object that may have these keys. */
const may = (properties: Keys): object => ({ type: 'object', properties });
/** An object that has them all. */
const has = (properties: Keys): object => ({ ...may(properties), required: Object.keys(properties) });
// biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
const implies = (condition: object, result: object): object => ({ if: condition, then: result });
const atLeast = (minimum: number): object => ({ type: 'number', minimum });
const atMost = (maximum: number): object => ({ type: 'number', maximum });
const listOf = (length: number): object => ({ type: 'array', minItems: length, maxItems: length });
const TRUE = { const: true };

function groupsOfSize(size: number): object {
  const highest = size * HIGHEST_VALUE;
  return implies(
    { anyOf: [has({ size: { const: size } }), has({ members: listOf(size) })] },
    may({
      size: { const: size },
      members: listOf(size),
      pattern: {
        enum: Object.keys(PATTERNS).filter((name) => !sizeObstacle({ size, pattern: name as Pattern })),
      },
      shape: { enum: Object.keys(SHAPES).filter((name) => !sizeObstacle({ size, shape: name as Shape })) },
      sum: {
        anyOf: [{ ...atLeast(size), ...atMost(highest) }, may({ min: atMost(highest), max: atLeast(size) })],
      },
    }),
  );
}

const ONLY_JOKERS = has({ cards: has({ jokers: { const: 'only' } }) });

const SCORE_CONDITIONS: Record<string, object[]> = {
  groups: [
    { anyOf: [has({ size: true }), has({ members: true })] },
    ...range(MAX_GROUP_SIZE).map((index) => groupsOfSize(index + 1)),
    implies(
      has({ inOrder: TRUE }),
      has({ pattern: { enum: PATTERNS_WITH_ORDER }, shape: { enum: SHAPES_WITH_ORDER } }),
    ),
    implies(ONLY_JOKERS, may({ size: atMost(2) })),
  ],
  count: [may({ min: atMost(CELLS) }), implies(ONLY_JOKERS, may({ min: atMost(2) }))],
};

const CUSTOM = has({ kind: { const: 'custom' } });
const NOT_TRUE = { const: false };

const RULE_CONDITIONS: object[] = [
  {
    anyOf: [
      ...ACTING_KEYS.map((key) => has({ [key]: true })),
      ...ACTING_FLAGS.map((flag) => has({ [flag]: TRUE })),
    ],
  },
  implies(
    {
      anyOf: [
        has({ score: { anyOf: [CUSTOM, { type: 'array', contains: CUSTOM }] } }),
        has({ ability: CUSTOM }),
        has({ winsWhen: CUSTOM }),
        has({ textOnly: TRUE }),
      ],
    },
    has({ text: { type: 'object', minProperties: 1 } }),
  ),
  implies(
    has({ textOnly: TRUE }),
    may({
      ...Object.fromEntries(ACTING_FLAGS.map((flag) => [flag, NOT_TRUE])),
      textOnly: true,
      ...Object.fromEntries(ACTING_KEYS.map((key) => [key, false])),
    }),
  ),
  implies(has({ giveAway: TRUE }), may({ ability: may({ forced: NOT_TRUE }) })),
  implies(has({ reuseCards: TRUE }), has({ score: true })),
  may({ winsWhen: may({ kind: { not: { const: 'multiply' } }, points: atLeast(1) }) }),
  // The id of the last copy must fit too.
  ...range(String(MAX_RULES).length).map((zeros) =>
    implies(
      has({ copies: atLeast(10 ** zeros) }),
      may({ id: { type: 'string', maxLength: MAX_ID_LENGTH - `-${10 ** zeros}`.length } }),
    ),
  ),
];

const WHEN_CONDITIONS: object[] = [
  { anyOf: [has({ min: true }), has({ max: true })] },
  may({ min: atMost(CELLS) }),
];

/** Each spelling in the usual letter cases, as an emoji and as a number. `parseDeck` reads some odd ones besides. */
function spelled(spellings: ReadonlyMap<string, string>): object {
  const forms = [...spellings.keys()].flatMap((word) => [
    word,
    word.toUpperCase(),
    word[0].toUpperCase() + word.slice(1),
    ...(/^[♣♦♥♠❤]$/.test(word) ? [`${word}\uFE0F`] : []),
    ...(/^\d+$/.test(word) ? [Number(word)] : []),
  ]);
  return { enum: [...new Set([...spellings.values(), ...forms])] };
}

export function deckJsonSchema(): object {
  const { $defs, ...schema } = toJsonSchema(deckSchema, {
    target: 'draft-07',
    typeMode: 'output',
    definitions: {
      rank: rankSchema,
      suit: suitSchema,
      filter: filterSchema,
      when: whenSchema,
      score: scoreSchema,
    },
    // Draft 7 calls them `definitions`.
    overrideRef: ({ referenceId }) => `#/definitions/${referenceId}`,
    overrideAction({ valibotAction, jsonSchema }) {
      const { type, requirement } = valibotAction as { type: string; requirement?: number };
      // JSON Schema counts the length of a string in code points.
      if (type === 'min_code_points') return { ...jsonSchema, minLength: requirement };
      if (type === 'max_code_points') return { ...jsonSchema, maxLength: requirement };
      // The conditions above state these checks.
      return type === 'raw_check' ? jsonSchema : undefined;
    },
    overrideSchema({ valibotSchema, jsonSchema }) {
      // Whatever a JSON file holds will do for `meta`. Ranks and suits are custom too, and are replaced below.
      if (valibotSchema.type === 'custom') return { description: 'Any JSON' };
      if (valibotSchema.type !== 'strict_object') return undefined;
      const { kind, id, score, cards } = jsonSchema.properties as Record<string, { const?: string }>;
      if (id && score) return { ...jsonSchema, allOf: RULE_CONDITIONS };
      const allOf = kind ? SCORE_CONDITIONS[kind.const ?? ''] : cards && WHEN_CONDITIONS;
      return allOf && { ...jsonSchema, allOf };
    },
  });
  const definitions = { ...$defs, rank: spelled(RANK_SPELLINGS), suit: spelled(SUIT_SPELLINGS) };
  return { title: 'Rule Making Poker deck', ...schema, definitions };
}

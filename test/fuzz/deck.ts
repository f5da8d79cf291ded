/**
 * Feeds parseDeck damaged text, bytes and values. It must refuse each with `invalid-deck`, or return a deck that reads
 * back the same, fits the JSON Schema, and can be described and scored. Arguments: seconds, and a seed.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import * as fc from 'fast-check';
import { deckJsonSchema } from '../../scripts/deck-schema.js';
import { RulesError } from '../../src/index.js';
import {
  type Deck,
  parseDeck,
  parseField,
  ruleColor,
  scoreTable,
  standardDeck,
} from '../../src/rule-making-poker/index.js';
import { describeError, describeRule } from '../../src/text/index.js';
import { damaged, hostile } from '../support/damage.js';
import { anyDeck } from '../support/decks.js';

const seconds = Number(process.argv[2] ?? 600);
const seed = Number(process.argv[3] ?? Date.now() % 2 ** 31);

const fitsSchema = new Ajv().compile(deckJsonSchema());
const field = parseField('9c 2c 4h Ah / 3h 2d 2h Kd / Kc Ad RJ BJ');
const comicRules = JSON.parse(readFileSync('docs/examples/comic-deck.json', 'utf8')).rules;
const decks = fc.oneof(
  anyDeck,
  fc
    .subarray([...comicRules, ...standardDeck.rules], { minLength: 1, maxLength: 3 })
    .map((rules) => ({ id: 'fuzz', rules })),
);

const TOKENS = [
  ...'{}[],:"\\/*\'-+.eE0 \t\r\n\v\f\0\u007f\u0085\u00a0\u2028\u3000\ufeff😀\ud800',
  ...[
    '},{',
    '//',
    '/**/',
    '\\u',
    '\\u00',
    '\\ud83d',
    '1e999',
    '-0',
    '01',
    'null',
    'true',
    'NaN',
    '"id":"x",',
    '"__proto__":1,',
  ],
];

/** Up to three edits, each of which cuts some items out and puts others in. */
function edited(originals, inserts) {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 0, 1, 1, 3, 40), inserts);
  return fc
    .tuple(originals, fc.array(edit, { maxLength: 3 }))
    .map(([original, edits]) =>
      edits.reduce(
        (items, [at, cut, insert]) => items.toSpliced(at % (items.length + 1), cut, ...insert),
        [...original],
      ),
    );
}

const texts = fc
  .tuple(decks, fc.constantFrom(0, 1))
  .map(([deck, indent]) => JSON.stringify(deck, null, indent));
const files = texts.chain((text) =>
  fc.constantFrom(
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ),
);
const inputs = fc.oneof(
  edited(texts, fc.array(fc.constantFrom(...TOKENS), { maxLength: 2 })).map((pieces) => pieces.join('')),
  edited(files, fc.uint8Array({ maxLength: 2 })).map((bytes) => Uint8Array.from(bytes)),
  damaged(decks).map((deck) => JSON.stringify(deck)),
  hostile(damaged(decks)),
);

/** What the engine's own decoder and parser make of an input, or `undefined` if they refuse it. */
function plainValue(input) {
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) return input;
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[`${input[0]},${input[1]}`] ?? 'utf-8';
  try {
    const text = typeof input === 'string' ? input : new TextDecoder(encoding, { fatal: true }).decode(input);
    return JSON.parse(text.replace(/^\ufeff+/, ''));
  } catch {
    return undefined;
  }
}

function checkRefusal(error, value) {
  if (!(error instanceof RulesError)) throw error;
  assert.equal(error.code, 'invalid-deck');
  assert.equal(error.fault.issues[0].reason === 'not-json', value === undefined, error.message);
  assert.ok(error.message.length < 20_000);
  for (const language of ['en', 'ko']) assert.ok(describeError(error, language));
}

function checkDeck(deck, value) {
  assert.ok(fitsSchema(value));
  assert.deepEqual(parseDeck(value), deck);
  assert.deepEqual(parseDeck(JSON.stringify(deck)), deck);
  const rules = deck.rules.slice(0, 3);
  for (const rule of rules)
    assert.ok(ruleColor(rule) && describeRule(rule, 'en') && describeRule(rule, 'ko'));
  const names = rules.flatMap(({ score = [] }) => score).map(({ name }) => name);
  const scores = Object.fromEntries(names.map((name) => [name, () => 1]));
  assert.ok(Number.isSafeInteger(scoreTable([{ field, rules }], { scores })[0].total));
}

const counts = { read: 0, refused: 0 };
const property = fc.property(inputs, (input) => {
  let deck: Deck;
  try {
    deck = parseDeck(input);
  } catch (error) {
    counts.refused++;
    return checkRefusal(error, plainValue(input));
  }
  counts.read++;
  return checkDeck(deck, plainValue(input));
});

console.log(`parseDeck, seed ${seed}`);
fc.assert(property, { seed, numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: 1000 * seconds });
console.log(`${counts.read} decks read and ${counts.refused} refused`);

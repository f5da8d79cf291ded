import { createRequire } from 'node:module';
import Ajv from 'ajv';
import * as fc from 'fast-check';
import { parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { expect, test } from 'vitest';
import comicDeck from '../../docs/examples/comic-deck.json';
import { houseDeck } from '../../docs/examples/house-deck.js';
import { damaged } from '../support/damage.js';
import { anyDeck } from '../support/decks.js';
import { storedDeck } from '../support/stored.js';

const schema = createRequire(import.meta.url)('tablerules/deck.schema.json');
// Ajv's default class knows draft 7 alone. In strict mode it refuses unknown keywords, but `$defs` it lets pass.
const validate = new Ajv({ strictTypes: true }).compile(schema);

/** JSON Schema cannot compare two values or add them up, so `parseDeck` alone finds these. */
const isBeyondSchema = ({ path, reason }) =>
  reason === 'duplicate' ||
  (reason === 'never-scores' && /\.(sum|cards|members|min)$/.test(path)) ||
  (reason === 'too-large' && path === 'rules');

function issuesIn(deck) {
  try {
    parseDeck(JSON.stringify(deck));
    return [];
  } catch (error) {
    return error.fault.issues;
  }
}

test('the JSON Schema is of the draft that it names', () => {
  expect(schema.$schema).toBe('http://json-schema.org/draft-07/schema#');
  expect(JSON.stringify(schema)).not.toContain('$defs');
});

test('the JSON Schema accepts the decks that we have', () => {
  expect([standardDeck, houseDeck, comicDeck, storedDeck].filter((deck) => !validate(deck))).toEqual([]);
});

const someComicRules = fc
  .subarray(comicDeck.rules, { minLength: 1, maxLength: 2 })
  .map((rules) => ({ id: 'some', rules }));

test.each([
  [
    'damaged decks',
    damaged(fc.constantFrom(storedDeck, { ...houseDeck, rules: houseDeck.rules.slice(-4) })),
    2000,
  ],
  ['damaged comic cards', damaged(someComicRules), 1000],
  ['rules with any mix of keys', anyDeck, 2000],
])('the JSON Schema and parseDeck agree on %s', (_, decks, numRuns) => {
  const verdicts = new Set();
  const property = fc.property(decks, (deck) => {
    const issues = issuesIn(deck);
    const fits = validate(deck);
    if (fits) expect(issues.filter((issue) => !isBeyondSchema(issue))).toEqual([]);
    else expect(issues).not.toEqual([]);
    verdicts.add(fits);
  });
  fc.assert(property, { numRuns });
  expect(verdicts.size).toBe(2);
});

const groups = (size, more) => ({ score: { kind: 'groups', points: 1, size, ...more } });

test.each([
  [{ id: '😀'.repeat(100), winsOnTie: true }, true],
  [{ id: '😀'.repeat(101), winsOnTie: true }, false],
  [{ id: '😀'.repeat(97), winsOnTie: true, copies: 99 }, true],
  [{ id: '😀'.repeat(97), winsOnTie: true, copies: 100 }, false],
  [{ name: { ja: '😀'.repeat(200) }, winsOnTie: true }, true],
  [groups(2, { sum: 26 }), true],
  [groups(2, { sum: 27 }), false],
  [groups(2, { sum: { max: 1 } }), false],
  [groups(3, { cards: { jokers: 'only' } }), false],
  [{ score: { kind: 'count', points: 1, min: 17 } }, false],
  [groups(1, { cards: { ranks: [10, '10', 7, 'k', 'Kings'], suits: ['♥', '♦️', 'hearts'] } }), true],
  [groups(1, { cards: { ranks: [14] } }), false],
  [groups(undefined, { members: [{}, {}] }), true],
  [groups(undefined), false],
  [groups(3, { members: [{}, {}] }), false],
  [groups(1, { when: {} }), false],
  [{ score: { kind: 'multiply', of: 'penalties', factor: 0.5 } }, true],
  [{ score: { kind: 'multiply', of: 'total', factor: 0.2 } }, false],
])('both give rule %# the same verdict', (rule, fits) => {
  const deck = { id: 'test', rules: [{ id: 'rule', ...rule }] };
  expect([validate(deck), issuesIn(deck).length === 0]).toEqual([fits, fits]);
});

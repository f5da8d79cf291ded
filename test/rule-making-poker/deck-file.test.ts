import { runInNewContext } from 'node:vm';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createRuleMakingPoker, parseDeck } from '../../src/rule-making-poker/index.js';
import { describeError } from '../../src/text/index.js';
import { faultOf, issueOf } from '../support/checks.js';

const deck = { id: 'é', rules: [{ id: '😀', name: { ko: '동점' }, winsOnTie: true }] };
const text = JSON.stringify(deck, null, 2);
const utf16 = (string) => Buffer.from(string, 'utf16le');

describe('bytes', () => {
  const utf8 = Buffer.from(text);

  test.each([
    ['UTF-8', utf8],
    ['UTF-8 with its mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16, little end first', utf16(`\uFEFF${text}`)],
    ['UTF-16, big end first', utf16(`\uFEFF${text}`).swap16()],
    ['UTF-16 at an odd offset', Buffer.concat([Buffer.of(0), utf16(`\uFEFF${text}`)]).subarray(1)],
    ['an ArrayBuffer', new Uint8Array(utf8).buffer],
    ['a DataView', new DataView(new Uint8Array([0, ...utf8, 0]).buffer, 1, utf8.length)],
    ['a buffer of another realm', runInNewContext('new Uint8Array(utf8).buffer', { utf8 })],
  ])('%s is read', (_, bytes) => {
    expect(parseDeck(bytes)).toEqual(deck);
  });

  test.each([
    [Buffer.from(text, 'latin1'), 'not-utf8 | it is not UTF-8 (line 2, column 10)'],
    [utf16(`\uFEFF${text}`).subarray(0, -1), 'not-utf8 | it is not UTF-8 (line 12,'],
    [utf16(`\uFEFF${text.replace('😀', '\ud83d')}`), 'not-utf8 | it is not UTF-8 (line 5,'],
    [
      utf16(text.replace(/[^ -~\n]/g, 'x')),
      'not-json | it is not JSON (line 1, column 2: the character U+0000',
    ],
    [new Uint8Array(0), 'not-json | it is not JSON (line 1, column 1: the text ends too early)'],
    [new Uint8Array(24_000_001), 'too-large | it is longer than 24000000 bytes'],
  ])('bytes %# are refused', (bytes, issue) => {
    expect(issueOf(() => parseDeck(bytes))).toContain(`invalid-deck |  | ${issue}`);
  });

  test('a file in CP949 is refused in both languages, with its line', () => {
    const [before, after] = text.replace('é', 'e').replace('😀', 'a').split('동점');
    const bytes = Buffer.concat([Buffer.from(before), Buffer.from('b5bfc1a1', 'hex'), Buffer.from(after)]);
    const fault = faultOf(() => parseDeck(bytes));
    expect(fault.issues).toMatchObject([{ reason: 'not-utf8', line: 7, column: 16 }]);
    expect(describeError(fault, 'en')).toMatch(/not UTF-8.*line 7/);
    expect(describeError(fault, 'ko')).toMatch(/7번째 줄.*UTF-8/);
  });

  test('a game takes no file, and says what does', () => {
    for (const file of [text, utf8])
      expect(issueOf(() => createRuleMakingPoker(file))).toContain('parseDeck');
  });
});

test('every fault in a text has its line and column, or those of the object that lacks a key', () => {
  const lines = [
    '{ "id": "d", "rules": [',
    '  { "id": "a", "winsOnTie": true, "name": { "e n": "x" } },',
    '  { "id": "b",',
    '    "score": [{ "kind": "flat", "points": 1 }, { "kind": "flat" }] },',
    '  { "id": "a", "winsOnTie": 1 } ] }',
  ];
  const { issues } = faultOf(() => parseDeck(lines.join('\r\n')));
  expect(issues.map(({ path, line, column }) => `${path} ${line}:${column}`)).toEqual([
    'rules[0].name["e n"] 2:45',
    'rules[1].score[1].points 4:48',
    'rules[2].winsOnTie 5:16',
    'rules[2].id 5:5',
  ]);
});

test('the copies of a rule share its texts, also when the deck is read again', () => {
  const tags = Array.from({ length: 190 }, (_, i) => `x-${i}`);
  const text = Object.fromEntries(tags.map((tag) => [tag, '😀'.repeat(2000)]));
  const read = parseDeck(
    JSON.stringify({ id: 'big', rules: [{ id: 'a', textOnly: true, text, copies: 1000 }] }),
  );
  const { rules } = createRuleMakingPoker({ ...read, rules: read.rules.slice(1) }).deck;
  expect(rules).toHaveLength(999);
  expect(new Set(rules.map((rule) => rule.text)).size).toBe(1);
  expect(rules[998]).toEqual({ id: 'a-1000', textOnly: true, text });
});

test.each([
  ['{\n  "id": "a",\n}', 3, 1, 'a comma cannot come before "}"'],
  ['\uFEFF{\r\n"rules": [1,]}', 2, 13, 'a comma cannot come before "]"'],
  ['{ "id": "a" "rules": [] }', 1, 13, 'comma expected'],
  ['{ // mine\n}', 1, 3, 'JSON has no comments'],
  ["{ 'id': 1 }", 1, 3, 'JSON needs double quotes'],
  ['{ “id”: 1 }', 1, 3, 'the character U+201C cannot stand outside a string'],
  ['{\u00a0}', 1, 2, 'the character U+00A0 cannot stand outside a string'],
  ['[1, NaN]', 1, 5, '"NaN" is not a JSON value'],
  ['{}\n{}', 2, 1, 'end of file expected'],
  ['{ "id": ', 1, 9, 'the text ends too early'],
])('the syntax error in %j has a line and a column', (input, line, column, cause) => {
  expect(faultOf(() => parseDeck(input)).issues).toEqual([
    {
      path: '',
      reason: 'not-json',
      line,
      column,
      message: `it is not JSON (line ${line}, column ${column}: ${cause})`,
    },
  ]);
});

test('text that is nested too deeply, or holds too much, is refused before it is parsed', () => {
  expect(issueOf(() => parseDeck('['.repeat(1_000_000)))).toContain(
    'too-large | it is nested more than 32 deep',
  );
  expect(issueOf(() => parseDeck(`[${'0,'.repeat(200_001)}`))).toContain(
    'too-large | it holds more than 200000',
  );
});

test('a repeated key is refused, though a parsed deck keeps the meaning that it has', () => {
  const merged =
    '{ "id": "d", "rules": [{\n"id": "a", "winsOnTie": true,\n"\\u0069d": "b", "protects": true }] }';
  expect(faultOf(() => parseDeck(merged)).issues).toEqual([
    {
      path: 'rules[0].id',
      rule: 'b',
      reason: 'duplicate',
      line: 3,
      column: 1,
      message: 'the key comes a second time at line 3, column 1',
    },
  ]);
  expect(parseDeck(JSON.parse(merged)).rules).toEqual([{ id: 'b', winsOnTie: true, protects: true }]);
});

test("a host's global valibot settings and messages change nothing", () => {
  const rules = [
    {
      id: '',
      name: { english: 'x' },
      score: { kind: 'groups', size: 3.5, points: 1e7 + 0.5 },
      meta: Number.NaN,
    },
    { id: 'b', score: { kind: 'groups', size: 3, shape: 'square', inOrder: true, points: 1 }, colour: 1 },
    { id: 'c', score: { kind: 'nothing' }, text: [] },
  ];
  const report = () => faultOf(() => parseDeck({ id: 'test', rules }));
  const plain = report();
  expect(plain.issues.length).toBeGreaterThan(9);
  try {
    v.setGlobalConfig({ abortEarly: true, abortPipeEarly: true, lang: 'ko', message: 'config' });
    v.setGlobalMessage('global');
    v.setSchemaMessage('schema');
    v.setSpecificMessage(v.custom, 'specific');
    expect(report()).toEqual(plain);
  } finally {
    v.deleteGlobalConfig();
    v.deleteGlobalMessage();
    v.deleteSchemaMessage();
    v.deleteSpecificMessage(v.custom);
  }
});

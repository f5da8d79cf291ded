import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { parseDeck } from '../../src/rule-making-poker/index.js';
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
    [Buffer.from(text, 'latin1'), 'not-json | line 2 is not valid UTF-8'],
    [utf16(`\uFEFF${text}`).subarray(0, -1), 'not-json | line 12 is not valid UTF-16'],
    [utf16(`\uFEFF${text.replace('😀', '\ud83d')}`), 'not-json | line 5 is not valid UTF-16'],
    [
      utf16(text.replace(/[^ -~\n]/g, 'x')),
      'not-json | it is not JSON (line 1, column 1: it looks like UTF-16',
    ],
    [new Uint8Array(0), 'not-json | it is not JSON (line 1, column 1: the text ends too early)'],
    [new Uint8Array(24_000_001), 'too-large | it is longer than 24000000 bytes'],
  ])('bytes %# are refused', (bytes, issue) => {
    expect(issueOf(() => parseDeck(bytes))).toContain(`invalid-deck |  | ${issue}`);
  });

  test("UTF-8 is read and refused as by Node's strict decoder", () => {
    const edges = fc.constantFrom(
      0x41,
      0x80,
      0x8f,
      0x90,
      0x9f,
      0xa0,
      0xbf,
      0xc0,
      0xc2,
      0xe0,
      0xed,
      0xef,
      0xf0,
      0xf4,
      0xf5,
    );
    const character = fc
      .integer({ min: 0x80, max: 0x10ffff })
      .map((code) => [...Buffer.from(String.fromCodePoint(code))]);
    const verdicts = new Set();
    const property = fc.property(fc.array(fc.oneof(edges, character), { maxLength: 4 }), (pieces) => {
      const bytes = Buffer.concat(
        ['{"id":"x', pieces.flat(), '","rules":[{"id":"a","winsOnTie":true}]}'].map((part) =>
          Buffer.from(part),
        ),
      );
      const isValid = Buffer.from(bytes.toString()).equals(bytes);
      if (isValid) expect(parseDeck(bytes)).toEqual(JSON.parse(bytes.toString()));
      else expect(issueOf(() => parseDeck(bytes))).toContain('not valid UTF-8');
      verdicts.add(isValid);
    });
    fc.assert(property, { numRuns: 500 });
    expect(verdicts.size).toBe(2);
  });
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

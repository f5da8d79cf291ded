/**
 * Fuzzes the parsers of cards and fields, outside CI:
 *
 *   npx tsx test/fuzz/notation.ts [--only voodoo-card|poker-card|field] [--minutes 10] [--earlier path/to/dist]
 *
 * With `--earlier`, what that build reads must be read the same, or else be a gap that is refused as ambiguous.
 */
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as fc from 'fast-check';
import { RulesError } from '../../src/index.js';
import * as poker from '../../src/rule-making-poker/index.js';
import * as voodoo from '../../src/voodoo-prince/index.js';
import { PACK } from '../support/decks.js';
import { blankFields, plainFields, SPELLERS } from '../support/written-fields.js';

const text = { type: 'string' };
const {
  only,
  minutes = 10,
  earlier,
} = parseArgs({ options: { only: text, minutes: text, earlier: text } }).values;
const earlierEntry = (name) => earlier && import(pathToFileURL(resolve(earlier, `${name}.js`)).href);
const earlierPoker = await earlierEntry('rule-making-poker');
const earlierVoodoo = await earlierEntry('voodoo-prince');

const MARKS = [
  ...' \t\n\r,;|/.·_-–"\'`[](){}<>“”\u00a0\u3000\u3164\u200b\ufeff\ufe0f\ud800０ｓ',
  '  ',
  '    ',
  '""',
];
const POKER_WORDS =
  'a k q j t 10 0 1 2 7 s h d c b r ♠ ♡ of ace two six ten king spades heart 하트 조커 joker 🃏 🂬 null';
const VOODOO_WORDS = 'red r b g p y blue Purple 파란색 파랑 색 초록 0 1 5 05 12 15 16 of twelve six teen 🔵';

const pieceOf = (words) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...words.split(' ')) },
    { weight: 6, arbitrary: fc.constantFrom(...MARKS) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
  );

/** Good text after a few edits, or pieces in any order. */
function damaged(good, words) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.oneof(pieceOf(words), fc.constant(''))), {
    maxLength: 3,
  });
  const edited = fc.tuple(good, edits).map(([start, changes]) =>
    changes.reduce((now, [place, cut, piece]) => {
      const at = place % (now.length + 1);
      return now.slice(0, at) + piece + now.slice(at + cut);
    }, start),
  );
  return fc.oneof(
    edited,
    fc.array(pieceOf(words), { maxLength: 7 }).map((pieces) => pieces.join('')),
  );
}

/** What a parser reads, or why it refuses. Any other error is a fault. */
function attempt(parse, input) {
  try {
    return { value: parse(input) };
  } catch (error) {
    if (!(error instanceof RulesError) || error.code !== 'invalid-text') throw error;
    return { reason: error.fault.issues[0].reason };
  }
}

function checkCard(game, earlierGame, input) {
  const { value } = attempt(game.parseCard, input);
  const before = earlierGame && attempt(earlierGame.parseCard, input).value;
  if (before) assert.equal(value, before);
  if (!value) return;
  assert.equal(game.parseCard(game.formatCard(value)), value);
  assert.equal(game.parseCard(`[${input}]`), value);
}

/** Wide blanks and stray underscores may be empty cells. */
const MAY_BE_A_GAP = /\s[^\s]{0,2}\s|[\u3164\uffa0\u3000\u2001\u2003_]/;

/** Release 1.0.0 took `\v` and `\f` for spaces, and lost an underscore beside a Hangul filler. */
const WAS_MISREAD = /[\v\f]|_[\u3164\uffa0]|[\u3164\uffa0]_/;

function checkField(input) {
  const { value, reason } = attempt(poker.parseField, input);
  const before = earlierPoker && attempt(earlierPoker.parseField, input).value;
  const isGap = reason === 'ambiguous' && MAY_BE_A_GAP.test(input.replace(/\p{DI}(?<![\u3164\uffa0])/gu, ''));
  if (before && !isGap && !WAS_MISREAD.test(input)) assert.deepEqual(value, before);
  if (!value) return;
  const written = poker.formatField(value);
  assert.equal(poker.formatField(poker.parseField(written)), written);
}

const pokerCards = fc
  .tuple(fc.constantFrom(...SPELLERS), fc.constantFrom(...PACK))
  .map(([spell, card]) => spell(card));
const voodooCards = fc.constantFrom(
  'Blue 12',
  'r0',
  '15 purple',
  'green-7',
  '노란색 5',
  '["g3"]',
  'red twelve',
);
const fieldTexts = fc.oneof(plainFields, blankFields).map((written) => written.text);

const PROPERTIES = {
  'voodoo-card': fc.property(damaged(voodooCards, VOODOO_WORDS), (input) =>
    checkCard(voodoo, earlierVoodoo, input),
  ),
  'poker-card': fc.property(damaged(pokerCards, POKER_WORDS), (input) =>
    checkCard(poker, earlierPoker, input),
  ),
  field: fc.property(plainFields, blankFields, damaged(fieldTexts, POKER_WORDS), (plain, blank, input) => {
    assert.deepEqual(poker.parseField(plain.text), plain.field);
    const { value, reason } = attempt(poker.parseField, blank.text);
    if (reason !== 'ambiguous') assert.deepEqual(value, blank.field);
    checkField(input);
  }),
};

for (const name of only ? [only] : Object.keys(PROPERTIES)) {
  const end = Date.now() + minutes * 60_000;
  let runs = 0;
  while (Date.now() < end) {
    fc.assert(PROPERTIES[name], { numRuns: 1000 });
    runs += 1000;
  }
  console.log(`${name}: ${runs} cases in ${minutes} minutes, and no fault`);
}

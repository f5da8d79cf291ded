/** The text of games, with the mistakes that typing and pasting make. */
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { formatRecord, openGame, parseRecord, RulesError } from '../../src/index.js';
import { describeError } from '../../src/text/index.js';

const PIECES = [
  ...'[]{}:,/|#"“”\\ \n\r\t\0\ufeff\u200b\ud800-.09é♥😀',
  ...'Round forfeit early use it pass to trump 1: 9: -0 1e9 null RJ joker b12 fine ```'.split(' '),
  ...['[Seed 1]', '[Deals]', '[HouseRules {"__proto__":1}]', '[Format 4]', '[RuleOrder "x"]', '[Deck x]'],
];

/** Up to three edits, each of which cuts some characters out and puts a piece in. */
export function withTypos(texts) {
  const place = fc.oneof(fc.noBias(fc.nat()), fc.nat(200));
  const edit = fc.tuple(place, fc.constantFrom(0, 1, 1, 3, 30), fc.constantFrom('', ...PIECES));
  return fc
    .tuple(texts, fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce(
        (now, [at, cut, piece]) => now.slice(0, at % now.length) + piece + now.slice((at % now.length) + cut),
        text,
      ),
    );
}

/** Any text is refused with a place in it, or gives a record that comes back whole. Tells which. */
export function checkAnyText(text) {
  let opened: ReturnType<typeof openGame>;
  try {
    opened = openGame(text);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    assert(describeError(error, 'ko'));
    if (error.code === 'unsupported-format' || text.trimStart().startsWith('{')) return 'refused';
    const [{ line, column }] = error.fault.issues;
    assert(column >= 1 && column <= text.split(/\r\n?|\n/)[line - 1].length + 1, error.message);
    return 'refused';
  }
  assert.deepEqual(parseRecord(opened.game, formatRecord(opened.game, opened.record)), opened.record);
  return 'read';
}

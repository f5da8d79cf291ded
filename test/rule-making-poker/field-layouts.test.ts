import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatField, parseField } from '../../src/rule-making-poker/index.js';
import { faultOf } from '../support/checks.js';
import { blankFields, plainFields } from '../support/written-fields.js';

const cases = (table) =>
  Object.entries(table).flatMap(([result, texts]) => texts.map((text) => [text, result]));

test.each(
  cases({
    'Ah Kd': [
      'AhKd',
      'A♥️K♦️',
      '♥A♦K',
      '하트A다이아K',
      '🂱🃎',
      '[Ah Kd]',
      '[Ah] [Kd]',
      '[AhKd]',
      '["AH", "KD"]',
      "('Ah', 'Kd')",
      '{Ah, Kd}',
      '"Ah Kd"',
      '[\n  "Ah",\n  "Kd"\n]',
      'Ah;Kd',
      '| Ah | Kd |',
      'Ah      Kd',
      'Ａｈ　Ｋｄ',
    ],
    'Ah / Kd': ['[[Ah], [Kd]]', '[Ah]\n[Kd]', '"Ah"\r\n"Kd"', '  Ah\nKd', '\tAh / Kd'],
    'Th Tc BJ': ['10h10cBJ', '0H0CBJ'],
    'Ah Ad / Tc 3c': [
      'Ah  Ad\n10c 3c',
      ' Ah  Ad\n10c  3c',
      'Ah     Ad\n10c    3c',
      'Ah   Ad\nTc 3c',
      '\n    Ah Ad\n    Tc 3c\n  ',
      '\u3164Ah Ad\n\u3164Tc 3c',
      '    Ah Ad /   Tc 3c',
      'Ａｈ　Ａｄ　／　Ｔｃ　３ｃ',
      '　Ａｈ　Ａｄ\n１０ｃ　３ｃ',
      '하트 A     다이아 A\n클로버 10  클로버 3',
      'Ah Ad\vTc 3c',
      'Ah Ad;\nTc 3c;',
      "[['Ah' 'Ad']\n ['Tc' '3c']]",
      '[Ah Ad\n Tc 3c]',
      '[Ah, Ad],\n[Tc, 3c]',
      '```\nAh Ad\nTc 3c\n```',
      'Ah | Ad\nTc | 3c',
    ],
    'Ah . Ad / 2c 3c 4c': [
      'Ah,,Ad\n2c,3c,4c',
      '\ufeffsep=;\r\nAh;;Ad\r\n2c;3c;4c\r\n',
      'Ah\t\tAd\n2c\t3c\t4c',
      '"Ah","","Ad"\n"2c","3c","4c"',
      '[["Ah", null, "Ad"], ["2c", "3c", "4c"]]',
      '| **Ah** | | **Ad** |\n|---|---|---|\n| 2c | 3c | 4c |',
      '| | | |\n|-|-|-|\n| Ah | - | Ad |\n| 2c | 3c | 4c |',
      'Col 1 | Col 2 | Col 3\n--- | --- | ---\nAh | | Ad\n2c | 3c | 4c',
      '+----+----+----+\n| Ah |    | Ad |\n+----+----+----+\n| 2c | 3c | 4c |\n+----+----+----+',
      'Ah    .  Ad\n   2c 3c 4c',
    ],
    '. Ah / 2c 3c': ['_\u3164Ah\n2c 3c', ';Ah\n2c;3c', '   | Ah\n2c | 3c', '[ ] [Ah]\n[2c] [3c]'],
    'Ah Ad Ac As / 2c 3c 4c 5c': ['Ah    Ad Ac As\n      2c 3c 4c 5c'],
  }),
)('reads %j as %s', (text, field) => {
  expect(formatField(parseField(text))).toBe(field);
});

test.each(
  cases({
    'ambiguous .* has a gap': [
      'Ah    Ad\n2c 3c 4c',
      'Ah   Ad\n2c 3c 4c',
      'Ah    Ad\n2c 3c',
      'Ah    Ad / 2c 3c 4c',
      '   Ah\n2c 3c',
      '2c 3c /    Ah',
      'Ah Ad\n   2c 3c',
      'Ah\n   2c',
      'As  Ks\n2c3c4c',
      '[Ah    Ad]\n[2c 3c 4c]',
      ...['\u3164', '\u3000', '\uffa0', '\u2800'].flatMap((filler) => [
        `Ah ${filler} Ad`,
        `Ah${filler}Ad\n2c 3c 4c`,
        `${filler}Ah\n2c 3c`,
        `${filler} Ah / 2c 3c`,
        `Ah Ad ${filler} / ${filler} 2c 3c`,
        `Ah\n${filler}\n2c`,
      ]),
      'Ａｈ　　Ａｄ\n２ｃ　３ｃ　４ｃ',
      '8♠️　　　RJ\n10♥️　J♣️　6♠️',
      '__ Ah\n2c 3c',
      '_Ah\n2c 3c',
      'Ah;;Ad',
      'Ah;;Ad\n2c;3c',
      '   | Ah |\n| 2c | 3c |',
    ],
    'ambiguous .* where its rows end': [
      'Ah Ad; 2c 3c',
      'Ah,Ad;2c,3c',
      'Ah Ad | 2c 3c',
      '[Ah Ad] [2c 3c]',
      '["Ah Ad", "2c 3c"]',
      '[Ah, Ad,\n 2c, 3c]',
      '[Ah Ad,\n 2c 3c]',
    ],
    unreadable: ['cats', 'AsK', 'Ah.Kd', 'Ah10', '[Ah Kd', '"Ah Kd', '| Ax | Kx |\n|--|--|\n| 2c | 3c |'],
    duplicate: ['AsAs', '🂡 As'],
  }),
)('refuses %j as %s', (text, cause) => {
  const [{ reason, message }] = faultOf(() => parseField(text)).issues;
  expect(`${reason} ${message}`).toMatch(new RegExp(`^${cause}`));
});

test('reads every layout that marks its empty cells', () => {
  const property = fc.property(plainFields, ({ text, field }) => {
    expect(parseField(text)).toEqual(field);
  });
  fc.assert(property, { numRuns: 1000 });
});

test('never moves a card of a layout whose empty cells are blank', () => {
  const property = fc.property(blankFields, ({ text, field }) => {
    let read = null;
    try {
      read = parseField(text);
    } catch (error) {
      expect(error.fault.issues[0].reason).toBe('ambiguous');
      return;
    }
    expect(read).toEqual(field);
  });
  fc.assert(property, { numRuns: 1000 });
});

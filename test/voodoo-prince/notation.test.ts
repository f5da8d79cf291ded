import { expect, test } from 'vitest';
import { cardParts, formatCard, parseCard } from '../../src/voodoo-prince/index.js';
import { parseColor } from '../../src/voodoo-prince/notation/cards.js';
import { pack } from '../reference/voodoo-prince.js';
import { issueOf } from '../support/checks.js';

test.each([
  [
    'blue-12',
    [
      'Blue 12',
      'b12',
      'Blue 12.',
      '"Blue 12."',
      '파랑 12、',
      ' BLUE   12 ',
      '12 blue',
      '12B',
      'blue_12',
      'blue – 12',
      'ｂ１２',
      '\uFEFFblue\u00A012\r\n',
    ],
  ],
  ['blue-5', ['파란색 5', '파랑5', '5 파란 색', '파란 색 05', '파란색 5'.normalize('NFD')]],
  [
    'blue-3',
    ['[b3]', '"blue-3"', "['Blue 3']", '(3 blue)', '“blue 3”', '`b3`,', '🔵3', '\u001b[34mB3\u001b[0m'],
  ],
  ['red-14', ['red fourteen', 'Fourteen of Red', '14 of red', 'fourteen-red']],
  ['red-0', ['r0', '빨간색 0', '빨강 0']],
  ['yellow-15', ['y15', '노란색 15']],
  ['green-7', ['G 7', '초록색 7', '녹색 7']],
  ['purple-10', ['p10', '보라색 10', '10 - purple']],
])('reads %s', (card, spellings) => {
  expect(spellings.map(parseCard)).toEqual(spellings.map(() => card));
});

test.each([
  ['', 'is not a colour and a rank'],
  ['blue', 'is not a colour and a rank'],
  ['blue 1 2', 'is not a colour and a rank'],
  ['1 blue 2', 'is not a colour and a rank'],
  ['blue 1.5', 'is not a colour and a rank'],
  ['b12r3', 'is not a colour and a rank'],
  ['["b1", "r2"]', 'is not a colour and a rank'],
  ['blue one two', 'is not a colour and a rank'],
  ['[blue 3', 'names none of the colours'],
  ['blue 16', 'has a rank above 15'],
  ['black 3', 'names none of the colours red, yellow, green, blue, purple'],
  ['bl 3', 'names none of the colours'],
])('refuses %j', (text, cause) => {
  expect(issueOf(() => parseCard(text))).toContain(
    `invalid-text |  | unreadable | ${JSON.stringify(text)} ${cause}`,
  );
});

test('reads back what it writes', () => {
  expect(formatCard('blue-12')).toBe('Blue 12');
  expect(cardParts('red-0')).toEqual({ color: 'red', rank: 0 });
  expect(pack(5).map(formatCard).map(parseCard)).toEqual(pack(5));
  expect(pack(5).map(parseCard)).toEqual(pack(5));
  expect(issueOf(() => formatCard('Td'))).toContain('invalid-argument | card | invalid-value');
});

test.each(['red', ' RED\r\n', 'ｒ', '"Red"', '빨강', '빨간색', '빨간 색', '빨강'.normalize('NFD'), '🔴'])(
  'reads the colour %j',
  (text) => {
    expect(parseColor(text)).toBe('red');
  },
);

test.each(['', 'red 3', 'pink', 'constructor'])('refuses the colour %j', (text) => {
  expect(issueOf(() => parseColor(text))).toContain('invalid-text |  | unreadable');
});

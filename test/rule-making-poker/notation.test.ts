import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCard, formatField, parseCard, parseField } from '../../src/rule-making-poker/index.js';
import { issueOf } from '../support/checks.js';
import { fieldWith, JOKERS, PACK } from '../support/decks.js';

test.each([
  [
    'Td',
    [
      'Td',
      'tD',
      ' 10 d ',
      '◇10',
      '10♦',
      '10♦️',
      '♢ T',
      'D10',
      '다이아 10',
      'ten of diamonds',
      '１０ｄ',
      '10-d',
    ],
  ],
  ['As', ['AS', '♠A', 'a♤', 'Ace of Spades', '스페이드 에이스', '\uFEFFAs\r\n']],
  ['Qh', ['qh', '♡Q', '하트 퀸', 'queen hearts', '❤️Q']],
  ['Jc', ['jc', '♣j', '클로버 J', 'jack of clubs']],
  ['Tc', ['0C', '0♣', '🃚', '[Tc]', '"10c"', "['0c']", '(ten of clubs)', '‘Tc’', '\u001b[32mT♣\u001b[0m']],
  ['2h', ['two of hearts', 'Deuce of Hearts', 'heart two', '🂲']],
  ['6s', ['six of spades', 'six s', '🂦']],
  ['Qd', ['🃍', 'D12', '12♦', '【Ｄ１２】', '다이아 12']],
  ['Ad', ['D1', '1d', 'd01', '♦ 1']],
  ['red-joker', ['🂿', 'red 🃏']],
  ['Kc', ['king club', '클럽 킹']],
  ['black-joker', ['BJ', 'bj', 'Black Joker', 'black-joker', '검정 조커', '흑백조커', 'joker black']],
  ['red-joker', ['RJ', 'RED  JOKER', 'colour joker', '컬러 조커', '빨간 조커'.normalize('NFD')]],
])('reads %s, alone and in a field', (card, spellings) => {
  expect(spellings.map(parseCard)).toEqual(spellings.map(() => card));
  for (const spelling of spellings)
    expect(parseField(`2c ${spelling} 3c`)[1]).toEqual({ card, row: 0, col: 1 });
});

test.each(['joker', '조커', '🃏', '🃟', '[joker]', 'JK'])('does not guess which joker %s is', (text) => {
  expect(issueOf(() => parseCard(text))).toContain(
    `invalid-text |  | ambiguous | "${text}" could be either joker`,
  );
});

test.each([
  '',
  '10',
  '14d',
  '1 0d',
  '1 - 0d',
  '111h',
  'As Ks',
  'constructor',
  'aces',
  'tens',
  'jacks',
  'Queens',
  'kings',
  'twos',
  'AsKs',
  '00c',
  'c0',
  '🂬',
  '🂠',
  '[As',
  '[As)',
  '[]',
])('refuses the card %j', (text) => {
  expect(issueOf(() => parseCard(text))).toContain(
    `invalid-text |  | unreadable | "${text}" is not a rank with a suit`,
  );
});

test.each([
  'Td Ts / . BJ',
  'Td,Ts\n.,BJ\n,\n,\n',
  ' 10♦,10♠\r\n· 검정 조커\r\n',
  '\n◇ 10   ♠ 10/\n_ black joker /',
  '\ttd\tts,,\r\r\t.\tbj\t\t',
])('reads the field %j', (text) => {
  expect(parseField(text)).toEqual([
    { card: 'Td', row: 0, col: 0 },
    { card: 'Ts', row: 0, col: 1 },
    { card: 'black-joker', row: 1, col: 1 },
  ]);
});

test.each([
  ['Td 10♦', 'duplicate | "10♦" is there twice'],
  ['2c 3c 4c 5c 6c', 'too-large | "2c 3c 4c 5c 6c" does not fit in 4×4'],
  ['2c / . / . / . / 3c', 'too-large'],
  ['2c joker', 'ambiguous | "joker" could be either'],
  ...[
    '2c,,3c',
    '2c 3c\n, 4c',
    '2c\t\t3c',
    '\t2c\n3c\t4c',
    '2c - 3c',
    '2c 3c / – 4c',
    '2c / / 3c',
    '2c\t3c\r\n\t\r\n4c\t5c',
    '2c,3c\n,\n4c,5c',
  ].map((text) => [
    text,
    `ambiguous | ${JSON.stringify(text)} has a gap that may or may not be a cell: write "." for each empty cell`,
  ]),
  ['C1 | C2\n--- | ---\n2h | 3h', 'ambiguous'],
  ['♥７、、♠Ｋ', 'ambiguous'],
  ['2c 3 4c', 'unreadable | "3" is not a rank with a suit'],
  [' '.repeat(1001), 'too-large | it is longer than 1000 characters'],
  [7, 'invalid-value | expected string, got 7'],
])('refuses the field %#', (text, issue) => {
  expect(issueOf(() => parseField(text))).toContain(`invalid-text |  | ${issue}`);
});

test.each([
  ['S1 H13 D10 C11', 'As Kh Td Jc'],
  ['S1H13D10C11', 'As Kh Td Jc'],
  ['1s13h10d11c', 'As Kh Td Jc'],
  ['S01,H13 / D10,C07', 'As Kh / Td 7c'],
  ['♥７、♠Ｋ', '7h Ks'],
  ['『♥７』､『♠Ｋ』。', '7h Ks'],
  ['♥７、、♠Ｋ\n2c、3c、4c', '7h . Ks / 2c 3c 4c'],
  ['7h، Ks.', '7h Ks'],
])('reads the field %j as %s', (text, field) => {
  expect(formatField(parseField(text))).toBe(field);
});

test('reads back what it writes', () => {
  expect(['Td', '2c', 'Ah', 'Ks', ...JOKERS].map(formatCard).join(' ')).toBe('10♦ 2♣ A♥ K♠ BJ RJ');
  expect(PACK.map(formatCard).map(parseCard)).toEqual(PACK);
  expect([formatField([]), parseField(' '.repeat(1000))]).toEqual(['', []]);
  expect(formatField(parseField('. . / . Td Ts / . . BJ'))).toBe('Td Ts / . BJ');
  const property = fc.property(fieldWith(JOKERS, 16), (field) => {
    const [top, left] = ['row', 'col'].map((key) => Math.min(...field.map((placement) => placement[key])));
    const moved = field.map(({ card, row, col }) => ({ card, row: row - top, col: col - left }));
    expect(new Set(parseField(formatField(field)))).toEqual(new Set(moved));
  });
  fc.assert(property);
});

test('writes the field that a custom score is given', () => {
  const field = [
    { card: 'Td', row: 0, col: 0, joker: false },
    { card: 'As', row: 0, col: 1, joker: true },
  ];
  expect(formatField(field)).toBe('Td As');
});

test('refuses to write what is no card or field', () => {
  expect(issueOf(() => formatCard('red-1'))).toContain('invalid-argument | card | invalid-value');
  expect(issueOf(() => formatField([{ card: 'As' }]))).toContain('invalid-argument | [0].row | missing');
  expect(issueOf(() => formatField('As'))).toContain('invalid-argument | field | invalid-value');
  const wide = [0, 9].map((col) => ({ card: 'As', row: 0, col }));
  expect(issueOf(() => formatField(wide))).toContain('invalid-argument | field | too-large');
});

import { refuseValue } from '../core/errors.js';
import { times } from '../core/lists.js';
import { parse } from '../core/schema.js';
import { foldText, refuseText } from '../core/typed-text.js';
import {
  CARD_NOTATION,
  type Card,
  isCard,
  isJoker,
  type Joker,
  RANKS,
  type Rank,
  SUITS,
  type Suit,
} from './cards.js';
import { cellsFit, checkLayout, frameOf, type Placement } from './field/placement.js';
import { fieldSchema } from './schemas.js';

/** The first of each is the symbol that `formatCard` writes. */
const SUIT_WORDS: Readonly<Record<Suit, string>> = {
  c: '♣ ♧ c club clubs 클로버 클럽',
  d: '♦ ♢ ◇ ◆ d diamond diamonds 다이아몬드 다이아',
  h: '♥ ♡ ❤ h heart hearts 하트',
  s: '♠ ♤ s spade spades 스페이드',
};

const RANK_WORDS: Readonly<Partial<Record<Rank, string>>> = {
  A: 'ace 에이스',
  T: '10 ten',
  J: 'jack 잭',
  Q: 'queen 퀸',
  K: 'king 킹',
};

const JOKER_WORDS: Readonly<Record<Joker, string>> = {
  'black-joker': 'black b 검정 검은 검은색 검정색 흑백 블랙',
  'red-joker': 'red r color colour 컬러 칼라 빨강 빨간 빨간색 빨강색 레드',
};

const JOKER_NAMES: readonly string[] = ['joker', '조커'];

/** Every spelling of every card, without spaces. No two cards share one. */
function spellings(): Map<string, Card> {
  const cards = new Map<string, Card>();
  const add = (card: Card, ones: readonly string[], others: readonly string[], link: string): void => {
    for (const one of ones) {
      for (const other of others)
        cards
          .set(one + other, card)
          .set(other + one, card)
          .set(one + link + other, card);
    }
  };
  for (const rank of RANKS) {
    const names = [rank.toLowerCase(), ...(RANK_WORDS[rank]?.split(' ') ?? [])];
    for (const suit of SUITS) add(`${rank}${suit}`, names, SUIT_WORDS[suit].split(' '), 'of');
  }
  for (const joker of ['black-joker', 'red-joker'] as const) {
    add(joker, JOKER_WORDS[joker].split(' '), JOKER_NAMES, '');
    cards.set(`${joker[0]}j`, joker);
  }
  return cards;
}

let known: ReadonlyMap<string, Card> | undefined;

/** What only looks like a card once its spaces are gone: `1 0` is no ten, and `kings` is no king of spades. */
const LOOK_ALIKES = /\d[\s_-]+\d|^(ace|ten|jack|queen|king)s$/;

/** The card that some words spell. */
function lookUp(words: readonly string[]): Card | undefined {
  known ??= spellings();
  const typed = words.join(' ');
  return LOOK_ALIKES.test(typed) ? undefined : known.get(typed.replace(/[\s_‐–—-]/g, ''));
}

function refuseCard(text: string, folded: string): never {
  if ([...JOKER_NAMES, '🃏', 'jk'].includes(folded)) {
    refuseText(
      'ambiguous',
      text,
      'could be either joker: write "BJ" for the black one or "RJ" for the red one',
    );
  }
  refuseText(
    'unreadable',
    text,
    'is not a rank with a suit, such as "Td" or "10♦", nor the joker "BJ" or "RJ"',
  );
}

/**
 * Reads a card as people type it: `Td`, `10♦`, `◇10`, `ace of spades`, `하트 7`, `BJ` or `컬러 조커`, in any letter
 * case. Throws `invalid-text`, also for a joker without its colour.
 */
export function parseCard(text: string): Card {
  const folded = foldText(text).trim();
  return lookUp([folded]) ?? refuseCard(text, folded);
}

const EMPTY_CELLS: readonly string[] = ['.', '·', '_'];
const MOST_WORDS = 3;

/**
 * Reads a row whose cards may have spaces inside them. No word is both a whole card and the start of a longer one,
 * and a rank needs exactly one suit, so reading from the left finds the only reading that there is.
 */
function readRow(row: string): (Card | null)[] {
  const words = row.split(/[\s,]+/).filter((word) => word !== '');
  const cells: (Card | null)[] = [];
  while (words.length > 0) {
    const readings = EMPTY_CELLS.includes(words[0])
      ? [null]
      : times(MOST_WORDS, (extra) => lookUp(words.slice(0, extra + 1)));
    const extra = readings.findIndex((cell) => cell !== undefined);
    if (extra < 0) refuseCard(words[0], words[0]);
    cells.push(readings[extra] ?? null);
    words.splice(0, extra + 1);
  }
  return cells;
}

/** Nothing between commas, nothing between tabs, and a dash: each may be an empty cell or only a separator. */
const GAPS: readonly RegExp[] = [/(^|,)\s*,.*[^\s,]/, /\S\s*\t *\t\s*\S/, /(^|[\s,])[‐–—-]+($|[\s,])/];

/** Nothing between two slashes, or a line of only commas and tabs: each may be an empty row or only a separator. */
const ROW_GAP = /\/[\s,]*\/|[\r\n] *[\t,][ \t,]*[\r\n]/;

/** A wrong guess at a gap would move cards to other cells, and change the score without a sign. */
function checkGaps(text: string, folded: string, rows: readonly string[]): void {
  const indents = new Set(rows.map((row) => /^\s*/.exec(row)?.[0].split('\t').length));
  const inner = folded.replace(/^[\s,/]+|[\s,/]+$/g, '');
  if (indents.size > 1 || ROW_GAP.test(inner) || rows.some((row) => GAPS.some((gap) => gap.test(row)))) {
    refuseText('ambiguous', text, 'has a gap that may or may not be a cell: write "." for each empty cell');
  }
}

/**
 * Reads a field, row by row. `/` or a line break ends a row and `.` is an empty cell; the first cell is at row 0,
 * column 0. Cards are read as by `parseCard`. Throws `invalid-text`, also for a card that is there twice, a field
 * that is larger than 4×4, or an empty cell or row that is only a gap between separators.
 *
 * @example
 * ```ts
 * import { parseField } from 'tablerules/rule-making-poker';
 *
 * console.log(parseField('Td Ts / . BJ')[2]); // { card: 'black-joker', row: 1, col: 1 }
 * ```
 */
export function parseField(text: string): Placement[] {
  const folded = foldText(text);
  const rows = folded.split(/[/\r\n\u2028\u2029]/).filter((row) => row.trim() !== '');
  checkGaps(text, folded, rows);
  const field = rows.flatMap((cells, row) =>
    readRow(cells).flatMap((card, col) => (card ? [{ card, row, col }] : [])),
  );
  const twice = field.find(({ card }, index) => field.findIndex((other) => other.card === card) < index);
  if (twice) refuseText('duplicate', formatCard(twice.card), 'is there twice');
  if (!cellsFit(field)) refuseText('too-large', text, 'does not fit in 4×4');
  return field;
}

function jokerLetters(joker: Joker): string {
  return joker === 'black-joker' ? 'BJ' : 'RJ';
}

/** Writes a card for people, such as `10♦`, or `BJ` and `RJ` for the jokers. `parseCard` reads it back. */
export function formatCard(card: Card): string {
  if (!isCard(card)) refuseValue('invalid-argument', 'card', CARD_NOTATION, card);
  if (isJoker(card)) return jokerLetters(card);
  return `${card[0].replace('T', '10')}${SUIT_WORDS[card[1] as Suit][0]}`;
}

/** Writes a field as `parseField` reads it, such as `Td Ts / . BJ`, from the top left corner of its cards. */
export function formatField(input: readonly Placement[]): string {
  const field = parse('invalid-argument', fieldSchema, input, 1000);
  checkLayout('invalid-argument', 'field', field);
  if (field.length === 0) return '';
  const { top, left, bottom, right } = frameOf(field);
  const cell = (row: number, col: number): string => {
    const card = field.find((placement) => placement.row === row && placement.col === col)?.card;
    return card && isJoker(card) ? jokerLetters(card) : (card ?? '.');
  };
  return times(bottom - top + 1, (down) =>
    times(right - left + 1, (across) => cell(top + down, left + across)).join(' '),
  ).join(' / ');
}

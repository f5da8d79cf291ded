/** Random fields, written down in the ways that people and programs write them. */
import * as fc from 'fast-check';
import { PACK, RANKS, SUITS } from './decks.js';

const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_NAMES = ['clubs', 'diamonds', 'hearts', 'spades'];
const KOREAN_SUITS = ['클로버', '다이아', '하트', '스페이드'];
const UNICODE = ['🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞', '🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎', '🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾', '🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮'];
const digits = (rank) => RANKS[rank].replace('T', '10');

const speller =
  (face, black = 'BJ', red = 'RJ') =>
  (card) =>
    ({ 'black-joker': black, 'red-joker': red })[card] ??
    face(RANKS.indexOf(card[0]), SUITS.indexOf(card[1]));

const TWO_LETTER_SPELLERS = [
  speller((rank, suit) => RANKS[rank] + SUITS[suit]),
  speller((rank, suit) => RANKS[rank].replace('T', '0') + 'CDHS'[suit]),
];

const SHORT_SPELLERS = [
  ...TWO_LETTER_SPELLERS,
  speller((rank, suit) => digits(rank) + '♣♦♥♠'[suit]),
  speller((rank, suit) => `${digits(rank)}${'♣♦♥♠'[suit]}\ufe0f`),
  speller((rank, suit) => '♧◇♡♤'[suit] + digits(rank)),
  speller((rank, suit) => [...UNICODE[suit]][rank], 'BJ', '🂿'),
];

export const SPELLERS = [
  ...SHORT_SPELLERS,
  speller((rank, suit) => `${RANK_NAMES[rank]} of ${SUIT_NAMES[suit]}`, 'black joker', 'red joker'),
  speller((rank, suit) => `${KOREAN_SUITS[suit]} ${digits(rank)}`, '검정 조커', '컬러 조커'),
];

/** A legal field as a rectangle of rows, with `null` in its empty cells. */
const grids = fc
  .tuple(
    fc.shuffledSubarray(PACK, { minLength: 1, maxLength: 16 }),
    fc.array(fc.noBias(fc.nat()), { minLength: 16, maxLength: 16 }),
  )
  .map(([cards, picks]) => {
    const cells = new Array(16).fill(null);
    const touches = (one, other) =>
      Math.abs((one >> 2) - (other >> 2)) + Math.abs((one & 3) - (other & 3)) === 1;
    for (const [count, card] of cards.entries()) {
      const isFree = (cell) =>
        !cells[cell] && (count === 0 || cells.some((is, at) => is && touches(cell, at)));
      const free = [...cells.keys()].filter(isFree);
      cells[free[picks[count] % free.length]] = card;
    }
    const rows = [0, 4, 8, 12].map((from) => cells.slice(from, from + 4)).filter((row) => row.some(Boolean));
    return rows.map((row) => row.filter((_, col) => rows.some((other) => other[col])));
  });

const width = (text) => [...text].length;
const PADS = [
  (cell, room) => cell + ' '.repeat(room),
  (cell, room) => ' '.repeat(room) + cell,
  (cell, room) => ' '.repeat(room >> 1) + cell + ' '.repeat(room - (room >> 1)),
];

function padded(rows, pad) {
  const widest = (col) => Math.max(...rows.map((row) => width(row[col] ?? '')));
  return rows.map((row) => row.map((cell, col) => pad(cell, widest(col) - width(cell))));
}

const filled = (rows, empty) => rows.map((row) => row.map((cell) => cell ?? empty));
const ragged = (rows) => rows.map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
const joined = (rows, between, after = '\n') => rows.map((row) => row.join(between)).join(after);
const piped = (rows) => rows.map((row) => `| ${row.join(' | ')} |`);
const markdown = ([first, ...rest]) => piped([first, first.map(() => ':-:'), ...rest]).join('\n');
const quoted = (rows) => filled(rows, '').map((row) => row.map((cell) => `"${cell}"`));

/** Each of these marks every empty cell that has a card to its right. */
const PLAIN_WRITERS = [
  (rows, { space }) => joined(filled(rows, '.'), space, ' / '),
  (rows, { space }) => joined(filled(ragged(rows), '.'), space, `${space}/${space}`),
  (rows, { space }) => joined(filled(ragged(rows), '_'), space),
  (rows, { space, pad }) => joined(padded(filled(rows, '.'), pad), space),
  (rows, { space, pad }) => joined(padded(filled(ragged(rows), '.'), pad), space),
  (rows) => joined(filled(ragged(rows), '.'), '\u3000'),
  (rows) => joined(filled(ragged(rows), '.'), '\t'),
  (rows) => joined(filled(ragged(rows), '.'), ', '),
  (rows) => joined(filled(rows, ''), ','),
  (rows) => joined(filled(rows, ''), ';'),
  (rows) => joined(quoted(rows), ','),
  (rows) => joined(quoted(rows), '\t'),
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify(ragged(rows), null, 2),
  (rows) => JSON.stringify(rows).replaceAll('"', "'").replaceAll('null', 'None').replaceAll(',', ', '),
  (rows) => `[${joined(filled(rows, '.'), ' ', ']\n[')}]`,
  (rows) => `[${joined(filled(rows, ' '), '] [', ']\n[')}]`,
  (rows, { pad }) => piped(padded(filled(rows, ''), pad)).join('\n'),
  (rows) => markdown(filled(rows, '')),
  (rows) => markdown([rows[0].map((_, col) => 'ABCD'[col]), ...filled(rows, '')]),
];

const alignedBlanks = (rows, { space, pad }) => joined(padded(filled(rows, ''), pad), space);

/** Beside cards of different widths, a blank of a fixed width can be just the padding that aligns them. */
const FIXED_BLANKS = [' ', '  '].map(
  (blank) =>
    (rows, { space }) =>
      joined(filled(rows, blank), space),
);

/** Each of these marks an empty cell in a way that could also be a separator. */
const UNCLEAR_WRITERS = [
  (rows, { space }) => joined(filled(rows, '\u3164'), space),
  (rows, { space }) => joined(filled(rows, '\u3000'), space),
  (rows) => joined(filled(rows, '\u3164'), ' ', ' / '),
  (rows) => joined(filled(rows, '\u3000'), '\u3000'),
  (rows) => joined(filled(rows, ''), '\t'),
  (rows) => joined(filled(ragged(rows), ''), '\t'),
  (rows) => joined(filled(rows, '-'), ' '),
  (rows) => joined(filled(rows, '__'), ' '),
  (rows) => joined(filled(ragged(rows), ''), ';'),
];

function writtenBy(writers, spellers) {
  const style = fc.record({
    write: fc.constantFrom(...writers),
    spell: fc.constantFrom(...spellers),
    pad: fc.constantFrom(...PADS),
    space: fc.constantFrom(' ', '  ', '    '),
    indent: fc.constantFrom('', '  ', '      ', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '  \n'),
  });
  return fc.tuple(grids, style).map(([grid, { write, spell, indent, lineEnd, ...spacing }]) => {
    const rows = grid.map((row) => row.map((card) => card && spell(card)));
    const lines = write(rows, spacing).split('\n');
    return {
      text: lines.map((line) => indent + line + lineEnd).join(''),
      field: grid.flatMap((cards, row) => cards.flatMap((card, col) => (card ? [{ card, row, col }] : []))),
    };
  });
}

/** Text that must be read, and the field that it holds. */
export const plainFields = writtenBy(PLAIN_WRITERS, SPELLERS);

/** Text that must be read rightly or refused as ambiguous, and the field that it holds. */
export const blankFields = fc.oneof(
  writtenBy([alignedBlanks], SPELLERS),
  writtenBy(FIXED_BLANKS, TWO_LETTER_SPELLERS),
  writtenBy(UNCLEAR_WRITERS, SHORT_SPELLERS),
);

/** Reads the cells of one row. */
import { closerOf } from '../../core/typed-text.js';
import type { Card } from '../model/cards.js';
import { EMOJI_MARK, refuseGap, refuseRows } from './layout-text.js';
import { refuseCard } from './parse-card.js';
import { cardSpelled, splitJoined } from './spellings.js';

/** Rows of cells, with `null` for an empty one. */
export type Grid = readonly (readonly (Card | null)[])[];

/** A stretch of a row's text, up to but not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export interface WrittenCell extends Span {
  readonly card: Card | null;
}

const EMPTY_CELLS: readonly string[] = ['.', '·', '_', 'null', 'none', 'nil', 'undefined'];
const DASHES = /^[‐–—-]+$/;

/** `__` may be one empty cell or two, and `_ah` one cell or two. */
const LOOSE_UNDERSCORE = /^_+$|^_.*[^_]$|^[^_].*_$/;

/** As in `ace of spades`. */
const MOST_WORDS = 3;

/** The words of a row. What is in brackets or quotation marks is one word, and joined cards are a word each. */
function findWords(row: string): Span[] {
  const words: Span[] = [];
  const nextWord = /[^\s,;]+/g;
  for (let found = nextWord.exec(row); found; found = nextWord.exec(row)) {
    let start = found.index;
    const closer = closerOf(row, start);
    for (const piece of closer < 0 ? splitJoined(found[0]) : [row.slice(start, closer + 1)]) {
      words.push({ start, end: start + piece.length });
      start += piece.length;
    }
    nextWord.lastIndex = start;
  }
  return words;
}

function wordAt(row: string, { start, end }: Span): string {
  return row.slice(start, end).replaceAll(EMOJI_MARK, '');
}

/**
 * Reads the cell that the words begin with. No word is both a whole card and the start of a longer one, and a rank
 * needs exactly one suit, so the shortest reading is the only one.
 */
function firstCell(row: string, words: readonly Span[], text: string): WrittenCell {
  const first = wordAt(row, words[0]);
  if (closerOf(first, 0) > 0) return { ...words[0], card: readCell(first.slice(1, -1), text) };
  if (EMPTY_CELLS.includes(first)) return { ...words[0], card: null };
  const typed: string[] = [];
  for (const word of words.slice(0, MOST_WORDS)) {
    const next = wordAt(row, word);
    if (DASHES.test(next) || LOOSE_UNDERSCORE.test(next)) refuseGap(text);
    typed.push(next);
    const card = cardSpelled(typed.join(' '));
    if (card) return { start: words[0].start, end: word.end, card };
  }
  refuseCard(first, first);
}

/** The cells of a row, between spaces, commas or semicolons. `text` is the whole field, for a message. */
export function readCells(row: string, text: string): WrittenCell[] {
  const cells: WrittenCell[] = [];
  let words = findWords(row);
  while (words.length > 0) {
    const cell = firstCell(row, words, text);
    cells.push(cell);
    words = words.filter(({ start }) => start >= cell.end);
  }
  return cells;
}

/** For text between two marks that could end a row as well as a cell. */
export function checkOneCell(written: string, text: string): void {
  if (readCells(written, text).length > 1) refuseRows(text);
}

/** Reads a cell whose bounds are marked, so that nothing or a dash is plainly an empty cell. */
export function readCell(written: string, text: string): Card | null {
  if (DASHES.test(written.trim())) return null;
  const cells = readCells(written, text);
  if (cells.length > 1) refuseRows(text);
  return cells[0]?.card ?? null;
}

/** Cuts the text of a game into words, quoted text and marks. docs/game-text.md specifies it. */
import { dataFault, quote, refuse, refuseData, refuseValue } from '../errors.js';
import type { Issue } from '../faults/data.js';
import { foldText } from '../typed-text.js';

export interface Token {
  readonly kind: 'word' | 'quoted' | 'mark' | 'end';
  /** A word in lower case, what stands between quotation marks, or the mark itself. */
  readonly value: string;
  /** Where it starts and ends in the text. */
  readonly start: number;
  readonly end: number;
}

export const MAX_TEXT_LENGTH = 16_000_000;
const MAX_WORD_LENGTH = 1000;

const SPACE = /\s*/y;
const REST_OF_LINE = /[^\r\n\u2028\u2029]*/y;
const WORD = /[^\s"“”#[\]{}:,/|]+/y;
const MARKS = '[]{}:,/|';
const LINE_END = /\r\n?|[\n\u2028\u2029]/g;

/** Phones and word processors turn straight quotation marks into curly ones. */
const CURLY = '“”';

/** A chat message puts a block of text between two lines that start like this. */
const FENCE = '```';

export function readText(input: unknown): string {
  if (typeof input !== 'string') refuseValue('invalid-text', '', 'string', input);
  if (input.length > MAX_TEXT_LENGTH) {
    refuseData('invalid-text', '', 'too-large', `it is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  // An editor does not count the byte-order mark as a column.
  return input.replace(/^\ufeff/, '');
}

/** The issue with its line and column, which its message then starts with. */
export function placed(issue: Issue, text: string, offset: number): Issue {
  let line = 1;
  let lineStart = 0;
  for (const { 0: ending, index = 0 } of text.slice(0, offset).matchAll(LINE_END)) {
    line++;
    lineStart = index + ending.length;
  }
  const column = offset - lineStart + 1;
  return { ...issue, line, column, message: `line ${line}, column ${column}: ${issue.message}` };
}

type Span = Pick<Token, 'start' | 'end'>;

export function refuseToken(text: string, { start, end }: Span, expected: string): never {
  const found = text.slice(start, Math.min(end, start + 100));
  const issue: Issue =
    found === ''
      ? { path: '', reason: 'missing', message: `expected ${expected}, but the text ends` }
      : { path: '', reason: 'unreadable', text: found, message: `expected ${expected}, got ${quote(found)}` };
  refuse(dataFault('invalid-text', [placed(issue, text, start)]));
}

function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Quoted text is read exactly, with the escapes of JSON. */
function quotedAt(text: string, start: number): Token {
  const closers = text[start] === '"' ? '"' : CURLY;
  let close = start + 1;
  while (close < text.length && !closers.includes(text[close]) && !'\r\n'.includes(text[close])) {
    close += text[close] === '\\' ? 2 : 1;
  }
  const span = { start, end: close + 1 };
  if (close >= text.length || !closers.includes(text[close])) {
    refuseToken(text, { start, end: close }, 'quoted text that ends on its line');
  }
  try {
    return { kind: 'quoted', value: JSON.parse(`"${text.slice(start + 1, close)}"`), ...span };
  } catch {
    refuseToken(text, span, 'quoted text with the escapes of JSON');
  }
}

/** The first token from `offset` on. Spaces, line ends and comments lie between tokens. */
export function tokenAt(text: string, offset: number): Token {
  for (let from = offset; ; ) {
    const start = endOfMatch(SPACE, text, from);
    const first = text[start];
    if (start === text.length) return { kind: 'end', value: '', start, end: start };
    if (first === '"' || CURLY.includes(first)) return quotedAt(text, start);
    if (MARKS.includes(first)) return { kind: 'mark', value: first, start, end: start + 1 };
    const isComment = first === '#' || text.startsWith(FENCE, start);
    const end = endOfMatch(isComment ? REST_OF_LINE : WORD, text, start);
    if (!isComment && end - start > MAX_WORD_LENGTH) refuseToken(text, { start, end }, 'a shorter word');
    const value = isComment ? '' : foldText(text.slice(start, end));
    if (value !== '') return { kind: 'word', value, start, end };
    from = end;
  }
}

/** Characters that a message or an editor may drop, or turn into a line end. */
const FRAGILE = /[\u007f-\u00a0\u00ad\u200b-\u200f\u2028-\u202f\u2060-\u206f\ufeff“”]/g;

/** Any JSON value, and so any text, as the tokens that read back as it. */
export function writeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    FRAGILE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

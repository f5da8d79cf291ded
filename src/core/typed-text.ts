/** What the parsers of both games do to text that a person typed or a program printed. */
import { dataFault, quote, refuse, refuseData, refuseValue } from './errors.js';

const MAX_TYPED_LENGTH = 1000;

export function checkText(text: unknown): void {
  if (typeof text !== 'string') refuseValue('invalid-text', '', 'string', text);
  if (text.length > MAX_TYPED_LENGTH) {
    refuseData('invalid-text', '', 'too-large', `it is longer than ${MAX_TYPED_LENGTH} characters`);
  }
}

/** Unicode's default ignorable code points. They are listed because Hermes has no property escapes. */
const INVISIBLE =
  /\u034f|[\u17b4\u17b5]|[\u180b-\u180f]|[\ufe00-\ufe0f]|[\u{e0000}-\u{e0fff}]|[\u00ad\u061c\u115f\u1160\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff0-\ufff8\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}]/gu;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code starts with one
const COLOR_CODES = /\u001b\[[\d;]*m/g;

/** The ideographic and Arabic marks, which normalising leaves as they are. */
const OTHER_COMMAS = /[\u3001\u060c]/g;
const OTHER_SEMICOLONS = /\u061b/g;

/**
 * Text in one spelling: lower case, full-width and decomposed letters folded, and without the invisible marks that
 * pasting brings along (byte-order marks, zero-width spaces, emoji selectors, a terminal's colours).
 */
export function foldText(text: string): string {
  const visible = text.normalize('NFKC').replace(INVISIBLE, '').replace(COLOR_CODES, '');
  return visible.replace(OTHER_COMMAS, ',').replace(OTHER_SEMICOLONS, ';').toLowerCase();
}

/** Each opening bracket or quotation mark, and what closes it. */
const CLOSERS: ReadonlyMap<string, string> = /* @__PURE__ */ new Map([
  ['[', ']'],
  ['(', ')'],
  ['{', '}'],
  ['<', '>'],
  ['"', '"'],
  ["'", "'"],
  ['`', '`'],
  ['“', '”'],
  ['‘', '’'],
  ['„', '“'],
  ['«', '»'],
  ['「', '」'],
  ['『', '』'],
  ['【', '】'],
  ['〈', '〉'],
  ['《', '》'],
]);

/** Where the bracket or quotation mark at `start` is closed. It is -1 if there is none, or it stays open. */
export function closerOf(text: string, start: number): number {
  const closer = CLOSERS.get(text[start]);
  if (closer === undefined) return -1;
  let depth = 0;
  for (let index = start + 1; index < text.length; index++) {
    if (text[index] === closer && depth === 0) return index;
    if (text[index] === closer) depth--;
    else if (text[index] === text[start]) depth++;
  }
  return -1;
}

/** Takes off the brackets and quotation marks that are around the whole text. Its indent stays. */
export function unwrap(text: string): string {
  const start = text.search(/\S/);
  const end = closerOf(text, start);
  if (end < 0 || /[^\s,;]/.test(text.slice(end + 1))) return text;
  return unwrap(text.slice(0, start) + text.slice(start + 1, end));
}

/** Takes off the full stop that ends a sentence. A dot that stands alone stays: in a field it is an empty cell. */
export function withoutFullStop(text: string): string {
  return text.replace(/([^\s.,;/|])[.。](\s*)$/, '$1$2');
}

/** Takes off brackets, quotation marks and closing punctuation, in whatever order they come. */
function bare(text: string): string {
  const inner = unwrap(text.replace(/[.。,;]\s*$/, '')).trim();
  return inner === text ? text : bare(inner);
}

/** The text of one card, folded, and with nothing around it. */
export function cardText(text: string): string {
  checkText(text);
  return bare(foldText(text));
}

/** The English names of the ranks of both games, each at its number. */
export const NUMBER_WORDS: readonly string[] =
  /* @__PURE__ */ 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(
    ' ',
  );

export function refuseText(
  reason: 'unreadable' | 'ambiguous' | 'duplicate' | 'too-large',
  text: string,
  cause: string,
  expected?: string,
): never {
  const message = `${quote(text)} ${cause}`;
  refuse(dataFault('invalid-text', [{ path: '', reason, text, ...(expected && { expected }), message }]));
}

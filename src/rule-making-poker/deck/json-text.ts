/** Reads the text of a deck file. `JSON.parse` drops a repeated key in silence, and each engine words its errors anew. */
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { dataFault, quote, refuse, refuseData } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { extendPath, MAX_DEPTH } from '../../core/schema.js';
import { MAX_VALUES } from './schema.js';

export const MAX_TEXT_LENGTH = 8_000_000;

/** The parser counts from 0, and editors from 1. */
function place(line: number, column: number): string {
  return `line ${line + 1}, column ${column + 1}`;
}

function refuseSyntax(line: number, column: number, cause: string): never {
  const message = `it is not JSON (${place(line, column)}: ${cause})`;
  refuse(
    dataFault('invalid-deck', [
      { path: '', reason: 'not-json', line: line + 1, column: column + 1, message },
    ]),
  );
}

/** Says what the parser met. Its own words, such as "ValueExpected", serve where we know nothing better. */
function explainError(code: string, text: string, offset: number, length: number): string {
  if (offset >= text.length) return 'the text ends too early';
  if (code === 'InvalidCommentToken') return 'JSON has no comments';
  if (code === 'InvalidSymbol' && text[offset] === "'") return 'JSON needs double quotes';
  if (code === 'InvalidSymbol' && /[^!-~]/.test(text[offset])) {
    const hex = (text.codePointAt(offset) ?? 0).toString(16).toUpperCase();
    return `the character U+${hex.padStart(4, '0')} cannot stand outside a string`;
  }
  if (code === 'InvalidSymbol') return `${quote(text.slice(offset, offset + length))} is not a JSON value`;
  if (/[\]}]/.test(text[offset]) && text.slice(0, offset).trimEnd().endsWith(',')) {
    return `a comma cannot come before "${text[offset]}"`;
  }
  return code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/** Refuses text that is not strict JSON, or is too large. Returns an issue for each key that an object repeats. */
function inspect(text: string): Issue[] {
  const repeats: Issue[] = [];
  /** For each object or list that is open, its keys so far. */
  const open: Set<string>[] = [];
  // The deck itself is not one of its values.
  let values = -1;
  const countValue = (): void => {
    values++;
    if (values > MAX_VALUES)
      refuseData('invalid-deck', '', 'too-large', `it holds more than ${MAX_VALUES} values`);
  };
  const enter = (): void => {
    // The parser calls itself for each level, so it has to be stopped in time.
    if (open.length === MAX_DEPTH)
      refuseData('invalid-deck', '', 'too-large', `it is nested more than ${MAX_DEPTH} deep`);
    countValue();
    open.push(new Set());
  };
  const leave = (): void => {
    open.pop();
  };
  const onKey = (key: string, line: number, column: number, pathOfOwner: () => JSONPath): void => {
    const keys = open[open.length - 1];
    if (keys.has(key)) {
      const path = [...pathOfOwner(), key].reduce<string>(extendPath, '');
      repeats.push({
        path,
        reason: 'duplicate',
        line: line + 1,
        column: column + 1,
        message: `the key comes a second time at ${place(line, column)}`,
      });
    }
    keys.add(key);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue: countValue,
      onObjectProperty: (key, _offset, _length, line, column, path) => onKey(key, line, column, path),
      onError(code, offset, length, line, column) {
        const cause = explainError(printParseErrorCode(code), text, offset, length);
        refuseSyntax(line, column, cause);
      },
    },
    { disallowComments: true },
  );
  return repeats;
}

export function readJson(input: string): { readonly value: unknown; readonly repeats: readonly Issue[] } {
  if (input.length > MAX_TEXT_LENGTH) {
    refuseData('invalid-deck', '', 'too-large', `it is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  const text = input.replace(/^\uFEFF+/, '');
  if (text.slice(0, 4).includes('\0')) {
    const cause = 'it looks like UTF-16 without its mark, or UTF-32: save the file as UTF-8';
    refuseSyntax(0, 0, cause);
  }
  const repeats = inspect(text);
  return { value: JSON.parse(text), repeats };
}

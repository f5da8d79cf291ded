/** Reads the text of a deck file. `JSON.parse` drops a repeated key in silence, and each engine words its errors anew. */
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { dataFault, quote, refuse, refuseData } from '../../core/errors.js';
import type { Issue } from '../../core/faults/data.js';
import { extendPath, MAX_DEPTH } from '../../core/schema.js';
import { MAX_TEXT_LENGTH, MAX_VALUES } from './schema.js';

/** Where a value starts, or its key if it has one. Both numbers count from 1. */
interface Spot {
  readonly line: number;
  readonly column: number;
  /** For an object or a list: by key or by index. */
  inner?: Map<string, Spot>;
}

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

/** Refuses text that is not strict JSON, or is too large. Each key that an object repeats is an issue. */
function inspect(text: string): { readonly root: Spot; readonly repeats: readonly Issue[] } {
  const repeats: Issue[] = [];
  const top = new Map<string, Spot>();
  /** What each object or list that is open holds so far, after a list that holds the deck itself. */
  const open = [top];
  /** The key whose value comes next. Items of a list have none. */
  let keySpot: Spot | null = null;
  // The deck itself is not one of its values.
  let values = -1;
  const addValue = (line: number, column: number): Spot => {
    values++;
    if (values > MAX_VALUES)
      refuseData('invalid-deck', '', 'too-large', `it holds more than ${MAX_VALUES} values`);
    const spot = keySpot ?? { line: line + 1, column: column + 1 };
    const owner = open[open.length - 1];
    if (keySpot === null) owner.set(String(owner.size), spot);
    keySpot = null;
    return spot;
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    // The parser calls itself for each level, so it has to be stopped in time.
    if (open.length > MAX_DEPTH)
      refuseData('invalid-deck', '', 'too-large', `it is nested more than ${MAX_DEPTH} deep`);
    const spot = addValue(line, column);
    spot.inner = new Map();
    open.push(spot.inner);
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
    keySpot = { line: line + 1, column: column + 1 };
    keys.set(key, keySpot);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue: (_value, _offset, _length, line, column) => addValue(line, column),
      onObjectProperty: (key, _offset, _length, line, column, path) => onKey(key, line, column, path),
      onError(code, offset, length, line, column) {
        const cause = explainError(printParseErrorCode(code), text, offset, length);
        refuseSyntax(line, column, cause);
      },
    },
    { disallowComments: true },
  );
  return { root: top.get('0') ?? { line: 1, column: 1 }, repeats };
}

/** One step of a path as `extendPath` writes it: a key in quotes, or else a plain key or an index. */
const STEP = /"(?:[^"\\]|\\.)*"|[\w$]+/g;

/** The spot of a path. For a key that is missing, it is that of the object which lacks it. */
function spotOf(root: Spot, path: string): Spot {
  let spot = root;
  for (const step of path.match(STEP) ?? []) {
    const next = spot.inner?.get(step.startsWith('"') ? JSON.parse(step) : step);
    if (next === undefined) break;
    spot = next;
  }
  return spot;
}

interface JsonText {
  readonly value: unknown;
  readonly repeats: readonly Issue[];
  /** Gives an issue the line and column of its path, unless it has its own. */
  locate(issue: Issue): Issue;
}

export function readJson(input: string): JsonText {
  if (input.length > MAX_TEXT_LENGTH) {
    refuseData('invalid-deck', '', 'too-large', `it is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  const text = input.replace(/^\uFEFF+/, '');
  const { root, repeats } = inspect(text);
  const locate = (issue: Issue): Issue => {
    const { line, column } = spotOf(root, issue.path);
    return issue.line === undefined ? { ...issue, line, column } : issue;
  };
  return { value: JSON.parse(text), repeats, locate };
}

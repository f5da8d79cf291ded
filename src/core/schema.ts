import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { dataFault, quote, refuse, refuseData } from './errors.js';
import type { DataFaultCode, Issue } from './faults/data.js';
import { isRecord } from './json.js';
import { lastOf } from './lists.js';
import { isSeed, SEED_NOTATION } from './seed.js';
import type { Seed } from './types.js';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** Every setting is given, so that a host app's `setGlobalConfig` cannot change what is reported. */
export const OWN_CONFIG: v.Config<v.BaseIssue<unknown>> = {
  lang: 'tablerules',
  message: undefined,
  abortEarly: false,
  abortPipeEarly: false,
};

export const MAX_DEPTH = 32;
const MAX_VALUES = 1_000_000;

/** Refuses data that is too large or too deep (so also circular) before anything else walks it. */
export function checkSize(code: DataFaultCode, input: unknown, maxValues: number = MAX_VALUES): void {
  let budget = maxValues;
  const walk = (value: unknown, depth: number): void => {
    if (typeof value !== 'object' || value === null) return;
    if (depth === MAX_DEPTH) refuseData(code, '', 'too-large', `it is nested more than ${MAX_DEPTH} deep`);
    const items: readonly unknown[] = Array.isArray(value) ? value : Object.values(value);
    budget -= items.length;
    if (budget < 0) refuseData(code, '', 'too-large', `it holds more than ${maxValues} values`);
    for (const item of items) walk(item, depth + 1);
  };
  walk(input, 0);
}

export function integer(min: number, max: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function list<T>(item: Schema<T>, min: number, max: number): Schema<T[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

/** Text whose length is counted in code points, as JSON Schema counts it. */
export function text(min: number, max: number): Schema<string> {
  return v.pipe(v.string(), v.minCodePoints(min), v.maxCodePoints(max));
}

/** One of many strings, summed up by `notation` in place of the whole list. */
export function oneOf<T extends string>(options: readonly T[], notation: string): Schema<T> {
  const known = new Set<unknown>(options);
  return v.custom<T>((value) => known.has(value), notation);
}

/** A function, which is trusted to be of the type `T`. */
export function callback<T>(): Schema<T> {
  return v.custom<T>((value) => typeof value === 'function', 'Function');
}

export function seedSchema(): Schema<Seed> {
  return v.custom<Seed>(isSeed, SEED_NOTATION);
}

const KEY_SEPARATOR = ' | ';

/** An object with no other keys. Valibot reports one unknown key; the message lets `issuesOf` find the rest. */
export function exact<T extends v.ObjectEntries>(entries: T): v.StrictObjectSchema<T, string> {
  return v.strictObject(entries, Object.keys(entries).join(KEY_SEPARATOR));
}

/** Valibot takes an array for an object, which matters when no key is required. */
export function notArray<T>(schema: Schema<T>): Schema<T> {
  return v.pipe(v.custom<unknown>(isRecord, 'Object'), schema);
}

export function extendPath(path: string, key: unknown): string {
  if (typeof key !== 'string' || !/^[\w$]{1,100}$/.test(key)) return `${path}[${quote(key)}]`;
  return path ? `${path}.${key}` : key;
}

function isAboutLength({ type }: v.BaseIssue<unknown>): boolean {
  return type.endsWith('length') || type.endsWith('code_points');
}

function expectedBy(issue: v.BaseIssue<unknown>): string {
  if (issue.type === 'custom') return issue.message;
  const expected = issue.expected?.replace(/^\((.*)\)$/, '$1') ?? issue.type;
  return isAboutLength(issue) ? `length ${expected}` : expected;
}

/** No known key is longer, and comparing takes time for each letter. */
const LONGEST_KEY = 40;

/** An object that takes any key of some form, such as a language tag, gives examples that end with this. */
const AND_SO_ON = '…';

export function unknownKey(parent: string, key: unknown, known: readonly string[]): Issue {
  const path = extendPath(parent, key);
  const expected = known.join(KEY_SEPARATOR);
  if (lastOf(known) === AND_SO_ON) {
    return { path, reason: 'unknown-key', expected, message: `unknown key, expected ${expected}` };
  }
  const lowerCase = known.map((name) => name.toLowerCase());
  const nearest =
    known[lowerCase.indexOf(closest(String(key).slice(0, LONGEST_KEY).toLowerCase(), lowerCase))];
  const message = `unknown key, the nearest known one is "${nearest}" (expected ${expected})`;
  return { path, reason: 'unknown-key', expected, nearest, message };
}

/** Turns one of valibot's issues into ours. */
export function issuesOf(issue: v.BaseIssue<unknown>): Issue[] {
  const keys = issue.path?.map((item) => item.key) ?? [];
  const owner = lastOf(issue.path ?? [])?.input;
  if (issue.expected === 'never' && isRecord(owner)) {
    const known = issue.message.split(KEY_SEPARATOR);
    const parent = keys.slice(0, -1).reduce(extendPath, '');
    const unknown = Object.keys(owner).filter((key) => !known.includes(key));
    // An inherited key is not among the object's own.
    return (unknown.length > 0 ? unknown : keys.slice(-1)).map((key) => unknownKey(parent, key, known));
  }
  const path = keys.reduce(extendPath, '');
  if (issue.input === undefined) return [{ path, reason: 'missing', message: 'it is missing' }];
  const expected = expectedBy(issue);
  const got = isAboutLength(issue) ? issue.received : quote(issue.input);
  const reason = isAboutLength(issue) && issue.type.startsWith('max') ? 'too-large' : 'invalid-value';
  return [{ path, reason, expected, message: `expected ${expected}, got ${got}` }];
}

/** Checks options up to their first fault. They may hold functions and large objects, so their size is not checked. */
export function parseOptions<T>(code: DataFaultCode, schema: Schema<T>, input: unknown): T {
  const result = v.safeParse(schema, input, { ...OWN_CONFIG, abortEarly: true });
  return result.success ? result.output : refuse(dataFault(code, result.issues.flatMap(issuesOf)));
}

/** The same, with the name of the argument at the start of each path. */
export function parseArgument<T>(code: DataFaultCode, name: string, schema: Schema<T>, input: unknown): T {
  return parseOptions(code, v.object({ [name]: schema }), { [name]: input })[name];
}

/** Checks untrusted data up to its first fault, and returns a copy. */
export function parse<T>(code: DataFaultCode, schema: Schema<T>, input: unknown, maxValues?: number): T {
  checkSize(code, input, maxValues);
  return parseOptions(code, schema, input);
}

/** Refuses a saved state whose parts do not agree. */
export function insist(holds: boolean, path: string, message: string): void {
  if (!holds) refuseData('invalid-state', path, 'inconsistent', message);
}

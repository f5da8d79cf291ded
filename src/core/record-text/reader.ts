import { RulesError } from '../errors.js';
import type { Json } from '../json.js';
import { MAX_DEPTH } from '../schema.js';
import { refuseToken, type Token, tokenAt } from './tokens.js';

/** The most words in the name of one card: `queen of hearts`. */
const LONGEST_NAME = 3;

/** More than the largest choice that a deck's function may offer, with its commas and brackets. */
const MAX_JSON_TOKENS = 5_000_000;

/** What a parser of typed cards makes of some text, or `undefined` if it refuses it. */
function attempt<T>(parse: (typed: string) => T, typed: string): T | undefined {
  try {
    return parse(typed);
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}

/** Reads the values of a game's text, one after another. Outside JSON, a comma is the same as a space. */
export class Reader {
  readonly text: string;
  /** The token that is read next. */
  next: Token;

  constructor(text: string, offset: number = 0) {
    this.text = text;
    this.next = this.tokenAt(offset);
  }

  private tokenAt(offset: number): Token {
    let token = tokenAt(this.text, offset);
    while (token.kind === 'mark' && token.value === ',') token = tokenAt(this.text, token.end);
    return token;
  }

  /** Takes the next token, whatever it is. */
  skip(): Token {
    const token = this.next;
    this.next = this.tokenAt(token.end);
    return token;
  }

  refuse(expected: string): never {
    refuseToken(this.text, this.next, expected);
  }

  /** Whether this word or mark comes next. */
  sees(value: string): boolean {
    return this.next.kind !== 'quoted' && this.next.value === value;
  }

  /** Takes this word or mark, if it comes next. */
  accept(value: string): boolean {
    const isNext = this.sees(value);
    if (isNext) this.skip();
    return isNext;
  }

  expect(value: string): void {
    if (!this.accept(value)) this.refuse(`"${value}"`);
  }

  /** A word, or quoted text. */
  name(expected: string): string {
    if (this.next.kind !== 'word' && this.next.kind !== 'quoted') this.refuse(expected);
    return this.skip().value;
  }

  integer(): number {
    const digits = this.next.kind === 'word' ? this.next.value.replace(/^[−–]/, '-') : '';
    if (!/^-?\d+$/.test(digits) || !Number.isSafeInteger(Number(digits))) this.refuse('a whole number');
    this.skip();
    return Number(digits) + 0; // JSON has no -0
  }

  /** The seat of a label such as `2:`, if one comes next. */
  seat(): number | undefined {
    if (this.next.kind !== 'word' || !/^\d+$/.test(this.next.value)) return undefined;
    const after = tokenAt(this.text, this.next.end);
    if (after.kind !== 'mark' || after.value !== ':') return undefined;
    const seat = this.integer();
    this.skip();
    return seat;
  }

  /** A card or a colour, in any spelling that `parse` reads. It takes as few words as it can. */
  spelled<T>(parse: (typed: string) => T, expected: string): T {
    const words: string[] = [];
    for (let token = this.next; token.kind === 'word' && words.length < LONGEST_NAME; ) {
      words.push(token.value);
      const value = attempt(parse, words.join(' '));
      if (value !== undefined) {
        this.next = this.tokenAt(token.end);
        return value;
      }
      token = tokenAt(this.text, token.end);
    }
    this.refuse(expected);
  }

  /** The items up to one of some marks, which is not taken. `most` keeps a hostile list short. */
  list<T>(readItem: () => T, closers: string, most: number): T[] {
    const items: T[] = [];
    while (this.next.kind !== 'mark' || !closers.includes(this.next.value)) {
      if (items.length === most) this.refuse(`at most ${most} items`);
      items.push(readItem());
    }
    return items;
  }

  json(): Json {
    const parts: string[] = [];
    let depth = 0;
    let token = this.next;
    for (; ; token = tokenAt(this.text, token.end)) {
      if (token.kind === 'mark' && '[{'.includes(token.value)) depth++;
      if (token.kind === 'mark' && ']}'.includes(token.value)) depth--;
      if (token.kind === 'end' || depth > MAX_DEPTH || parts.length === MAX_JSON_TOKENS) {
        this.refuse('a JSON value that ends, within the limits of a record');
      }
      parts.push(token.kind === 'quoted' ? JSON.stringify(token.value) : token.value);
      if (depth <= 0) break;
    }
    let value: Json;
    try {
      value = JSON.parse(parts.join(' '));
    } catch {
      refuseToken(this.text, { start: this.next.start, end: token.end }, 'a JSON value');
    }
    this.next = this.tokenAt(token.end);
    return value;
  }
}

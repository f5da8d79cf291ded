/** Ranks and suits in a filter, as people write them. */
import * as v from 'valibot';
import type { Schema } from '../../core/schema.js';
import { foldText } from '../../core/typed-text.js';
import { rankWords, suitWords } from '../model/card-words.js';
import { RANKS, type Rank, SUITS, type Suit } from '../model/cards.js';

/** A filter speaks of many cards, so "kings" is as natural as "king". */
function withPlurals(words: readonly string[]): string[] {
  const names = words.filter((word) => /^[a-z]{3,}$/.test(word));
  return [...words, ...names.map((name) => (name.endsWith('x') ? `${name}es` : `${name}s`))];
}

function bySpelling<T>(all: readonly T[], wordsOf: (one: T) => readonly string[]): ReadonlyMap<string, T> {
  return new Map(all.flatMap((one) => wordsOf(one).map((word): [string, T] => [word, one])));
}

export const RANK_SPELLINGS: ReadonlyMap<string, Rank> = bySpelling(RANKS, (rank) =>
  withPlurals(rankWords(rank)),
);
export const SUIT_SPELLINGS: ReadonlyMap<string, Suit> = bySpelling(SUITS, suitWords);

/** No spelling is longer, and folding takes time for each letter. */
const LONGEST = 40;

/** The plain spelling of a rank or a suit, if it has one. */
export function plainSpelling<T>(spellings: ReadonlyMap<string, T>, written: unknown): T | undefined {
  const text = typeof written === 'number' ? String(written) : written;
  if (typeof text !== 'string' || text.length > LONGEST) return undefined;
  return spellings.get(text.toLowerCase()) ?? spellings.get(foldText(text).trim());
}

function spelled<T>(spellings: ReadonlyMap<string, T>, plain: readonly T[]): Schema<T> {
  const notation = plain.map((one) => `"${one}"`).join(' | ');
  return v.pipe(
    v.unknown(),
    v.transform((written) => plainSpelling(spellings, written) ?? written),
    v.custom<T>((value) => plain.some((one) => one === value), notation),
  );
}

export const rankSchema: Schema<Rank> = spelled(RANK_SPELLINGS, RANKS);
export const suitSchema: Schema<Suit> = spelled(SUIT_SPELLINGS, SUITS);

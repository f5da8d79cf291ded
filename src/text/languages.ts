/** Language tags, and which words and phrases a tag leads to. */
import { refuseValue } from '../core/errors.js';
import { en } from './en/index.js';
import { ko } from './ko/index.js';
import type { Phrasebook } from './phrasebook.js';

/** A language whose phrases come with the library: English or Korean. */
export type Language = 'en' | 'ko';

/** Any language tag, such as `'ko'`, `'en-US'` or `'ja'`. */
export type LanguageTag = Language | (string & Record<never, never>);

/** Things by language tag. */
export type ByLanguage<T> = Readonly<Record<string, T | undefined>>;

export const PHRASEBOOKS: ByLanguage<Phrasebook> = { en, ko };

const MAX_TAG_LENGTH = 100;

export function checkLanguage(tag: unknown): string {
  if (
    typeof tag === 'string' &&
    tag.length <= MAX_TAG_LENGTH &&
    /^[a-z]{2,3}([-_][a-z\d]{1,8})*$/i.test(tag)
  ) {
    return tag;
  }
  refuseValue('invalid-argument', 'language', 'a language tag, such as "en" or "ko-KR"', tag);
}

function subtags(tag: string): string[] {
  return tag.toLowerCase().split(/[-_]/);
}

/** The entry for a tag. `zh-Hant-TW` tries itself, then `zh-Hant`, then `zh`, and then any other `zh-…`. */
export function lookUp<T>(entries: ByLanguage<T>, tag: string): T | undefined {
  const wanted = subtags(tag);
  const keys = Object.keys(entries).filter(
    (key) => entries[key] !== undefined && subtags(key)[0] === wanted[0],
  );
  for (let length = wanted.length; length > 0; length--) {
    const found = keys.find((key) => subtags(key).join() === wanted.slice(0, length).join());
    if (found) return entries[found];
  }
  return keys.length > 0 ? entries[keys[0]] : undefined;
}

/** A deck's own words: in this language, or else in English, in Korean, or in the first language that it has. */
export function inBestLanguage(texts: object | undefined, tag: string): string | undefined {
  const written = Object.fromEntries(
    Object.entries(texts ?? {}).filter(([, text]) => typeof text === 'string'),
  );
  return lookUp(written, tag) ?? lookUp(written, 'en') ?? lookUp(written, 'ko') ?? Object.values(written)[0];
}

/** Language tags, and which words a tag leads to. */
import { refuseValue } from '../core/errors.js';
import { LANGUAGE_TAG } from '../core/language-tag.js';

/** A language whose phrases come with the library: English or Korean. */
export type Language = 'en' | 'ko';

/**
 * Any language tag, such as `'ko'`, `'en-US'` or `'ja'`.
 *
 * @inline
 */
export type LanguageTag = Language | (string & Record<never, never>);

/** Things by language tag. */
export type ByLanguage<T> = Readonly<Record<string, T | undefined>>;

export function checkLanguage(tag: unknown): string {
  if (typeof tag === 'string' && LANGUAGE_TAG.test(tag)) return tag;
  refuseValue('invalid-argument', 'language', 'a language tag, such as "en" or "ko-KR"', tag);
}

// Hermes and QuickJS have no `Intl.Locale`, so the few facts that choose between a deck's texts are listed here.

/** Codes that devices still report for a language that has another one. */
const ALIASES: ByLanguage<string> = { iw: 'he', in: 'id', ji: 'yi', no: 'nb', tl: 'fil', cmn: 'zh' };

/** The script that a tag means when it names none, for the languages that are written in several. */
const USUAL_SCRIPTS: ByLanguage<string> = {
  zh: 'hans',
  'zh-tw': 'hant',
  'zh-hk': 'hant',
  'zh-mo': 'hant',
  yue: 'hant',
  'yue-cn': 'hans',
  sr: 'cyrl',
  'sr-me': 'latn',
  pa: 'guru',
  'pa-pk': 'arab',
  az: 'latn',
  'az-ir': 'arab',
  uz: 'latn',
  'uz-af': 'arab',
  mn: 'cyrl',
  'mn-cn': 'mong',
  bs: 'latn',
  kk: 'cyrl',
};

/** For a language with two main varieties, the regions of one. A tag with no region has `''`. */
const VARIETIES: ByLanguage<readonly string[]> = {
  en: ['', 'us', 'ca', 'ph', 'pr'],
  es: ['', 'es', 'gq'],
  pt: ['', 'br'],
  zh: ['hk', 'mo'],
};

interface Locale {
  readonly tag: string;
  readonly language: string;
  readonly script: string | undefined;
  readonly region: string;
  readonly variety: boolean | undefined;
  /** Whatever follows the region, such as `-x-pirate`. */
  readonly rest: string;
}

const TAG_PARTS = /^([ix]-[^-]+|[^-]*)(?:-([a-z]{4})\b)?(?:-([a-z]{2}|\d{3})\b)?(.*)$/s;

function localeOf(written: string): Locale {
  const tag = written.toLowerCase().replaceAll('_', '-');
  const [, code = '', ownScript, region = '', rest = ''] = TAG_PARTS.exec(tag) ?? [];
  // A key such as `constructor` is too long for a code, and must not reach the tables.
  const language = code.length <= 3 ? (ALIASES[code] ?? code) : `-${code}`;
  const script = ownScript ?? USUAL_SCRIPTS[`${language}-${region}`] ?? USUAL_SCRIPTS[language];
  return { tag, language, script, region, variety: VARIETIES[language]?.includes(region), rest };
}

/** How well a text suits a reader of the same language. Each test outweighs all those after it. */
function fitness(text: Locale, reader: Locale): number {
  const tests = [
    text.tag === reader.tag,
    text.script === reader.script,
    `${reader.rest}-`.startsWith(`${text.rest}-`),
    text.region === reader.region,
    text.variety === reader.variety,
    text.region === '',
    text.rest === reader.rest,
  ];
  return tests.reduce((total, holds) => 2 * total + Number(holds), 0);
}

/** The entry in a tag's language: in its script if there is one, and then of the nearest region. */
export function lookUp<T>(entries: ByLanguage<T>, tag: string): T | undefined {
  const reader = localeOf(tag);
  let best: { readonly entry: T; readonly fitness: number } | undefined;
  for (const [key, entry] of Object.entries(entries)) {
    const text = localeOf(key);
    if (entry === undefined || text.language !== reader.language) continue;
    const found = { entry, fitness: fitness(text, reader) };
    if (!best || found.fitness > best.fitness) best = found;
  }
  return best?.entry;
}

/** A deck's own words: in this language, or else in English, in Korean, or in the first language that it has. */
export function inBestLanguage(texts: object | undefined, tag: string): string | undefined {
  const written = Object.fromEntries(
    Object.entries(texts ?? {}).filter(([, text]) => typeof text === 'string'),
  );
  return lookUp(written, tag) ?? lookUp(written, 'en') ?? lookUp(written, 'ko') ?? Object.values(written)[0];
}

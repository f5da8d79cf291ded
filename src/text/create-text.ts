import * as v from 'valibot';
import { checkObject } from '../core/arguments.js';
import { isRecord } from '../core/json.js';
import { callback, exact, notArray, parseOptions, type Schema } from '../core/schema.js';
import type { Seat } from '../core/types.js';
import { createDescribers, type DescribeFunctions, PHRASEBOOKS } from './describers.js';
import { en } from './en/index.js';
import { checkLanguage, type LanguageTag, lookUp } from './languages.js';
import type { BuiltInScore, DescribedCard, Phrasebook, PhraseTables, Words } from './phrasebook.js';
import { readCard } from './read-card.js';

/** A language of your own. Every phrase may be left out, so a later release that adds one breaks nothing. */
export type Phrases = {
  /** Its language tag, such as `'ja'`. */
  readonly language: string;
  /** What to call a player. `name` is from the option `names`, if that has one for the seat. */
  readonly player?: ((seat: Seat, name: string | undefined) => string) | undefined;
  /** Joins what several players are called, as in `Ana, Ben and Cho`. */
  readonly players?: ((names: readonly string[]) => string) | undefined;
  /** The sentence of a rule card that wins the game if this score is above 0. */
  readonly winsWhen?: ((score: BuiltInScore, words: Words) => string) | undefined;
} & { readonly [Topic in keyof PhraseTables]?: Partial<PhraseTables[Topic]> | undefined };

/** What `createText` makes: the functions of `tablerules/text`, and one that reads cards. */
export interface Describers extends DescribeFunctions {
  /**
   * Reads a card of either game, as `describeCard` writes it in that language or as the game's own `parseCard` reads
   * it. Letter case and spaces make no difference, and a rank may come first. Throws `invalid-text`.
   */
  parseCard(text: string, language?: LanguageTag): DescribedCard;
}

/** English has every phrase, so its tables show which keys there are and what each holds. */
function phrasesSchema(model: unknown): Schema<unknown> {
  if (typeof model === 'string') return v.string();
  if (typeof model === 'function') return callback();
  const entries = Object.entries(Object(model)).map(([key, part]) => [key, v.optional(phrasesSchema(part))]);
  return notArray(exact(Object.fromEntries(entries)));
}

/** The base with the given phrases over it. They have passed `phrasesSchema`. */
function merge<T>(base: T, given: unknown): T {
  if (!isRecord(base) || !isRecord(given)) return (given as T | undefined) ?? base;
  return Object.fromEntries(Object.entries(base).map(([key, part]) => [key, merge(part, given[key])])) as T;
}

/**
 * Makes the functions of `tablerules/text` with one more language, which is their default. What its phrases leave out
 * comes out in English. Phrases for `'en'` or `'ko'` replace some of our own. An unknown key is refused.
 *
 * @example
 * ```ts
 * import { createText } from 'tablerules/text';
 *
 * const text = createText({ language: 'de', actions: { pass: () => 'Passen' } });
 * console.log(text.describeAction({ type: 'pass', player: 0 })); // Passen
 * ```
 */
export function createText(phrases: Phrases): Describers {
  checkObject('phrases', phrases);
  const own = checkLanguage(phrases.language);
  parseOptions('invalid-argument', phrasesSchema({ language: own, ...en }), phrases);
  const book: Phrasebook = merge(lookUp(PHRASEBOOKS, own) ?? en, phrases);
  const books = { ...PHRASEBOOKS, [own.toLowerCase()]: book };
  return Object.freeze<Describers>({
    ...createDescribers(books, own),
    parseCard: (text, language = own) => readCard(text, lookUp(books, checkLanguage(language)) ?? en),
  });
}

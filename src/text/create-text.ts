import { checkFunction, checkObject } from '../core/arguments.js';
import { refuseValue } from '../core/errors.js';
import { hasKey } from '../core/json.js';
import type { Seat } from '../core/types.js';
import { createDescribers, type Describers } from './describers.js';
import { en } from './en/index.js';
import { checkLanguage, lookUp, PHRASEBOOKS } from './languages.js';
import type { Phrasebook, PhraseTables } from './phrasebook.js';

/** A language of your own. Every phrase may be left out, so a later release that adds one breaks nothing. */
export type Phrases = {
  /** Its language tag, such as `'ja'`. */
  readonly language: string;
  /** What to call a player. `name` is from the option `names`, if that has one for the seat. */
  readonly player?: ((seat: Seat, name: string | undefined) => string) | undefined;
} & { readonly [Topic in keyof PhraseTables]?: Partial<PhraseTables[Topic]> | undefined };

/** The base's table with the given phrases over it. A phrase for a later release is left out. */
function mergeTable<Table extends object>(topic: string, base: Table, given: object = {}): Table {
  checkObject(topic, given);
  const merged = { ...base };
  for (const [key, phrase] of Object.entries(given)) {
    if (phrase === undefined || !hasKey(base, key)) continue;
    const expected = typeof base[key as keyof Table];
    if (typeof phrase !== expected) refuseValue('invalid-argument', `${topic}.${key}`, expected, phrase);
    Object.assign(merged, { [key]: phrase });
  }
  return merged;
}

function mergeBook({ player, ...tables }: Phrasebook, phrases: Phrases): Phrasebook {
  const book = { ...tables, player: phrases.player ?? player };
  checkFunction('player', book.player);
  for (const topic of Object.keys(tables) as (keyof PhraseTables)[]) {
    Object.assign(book, { [topic]: mergeTable(topic, tables[topic], phrases[topic]) });
  }
  return book;
}

/**
 * Makes the functions of `tablerules/text` with one more language, which is their default. What its phrases leave out
 * comes out in English. Phrases for `'en'` or `'ko'` replace some of our own.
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
  const language = checkLanguage(phrases.language);
  const book = mergeBook(lookUp(PHRASEBOOKS, language) ?? en, phrases);
  return createDescribers({ ...PHRASEBOOKS, [language.toLowerCase()]: book }, language);
}

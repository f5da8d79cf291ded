/**
 * Faults, events, actions, rules and scores in English, Korean or a language of your own. The results are plain text,
 * with names as they were given, so escape them for HTML. The wording may change between releases.
 *
 * @module tablerules/text
 */
export { createText, type Describers, type Phrases } from './create-text.js';
export * from './describe.js';
export type { Language } from './languages.js';
export type { TextOptions } from './words.js';

/**
 * Faults, events, actions and rule cards in English, Korean or a language of your own. The results are plain text,
 * with names as they were given, so escape them for HTML. The wording may change between releases.
 *
 * @module tablerules/text
 */
export { createText, type Phrases } from './create-text.js';
export * from './describe.js';
export type { Describers } from './describers.js';
export type { Language, LanguageTag } from './languages.js';
export type { DescribedAction, DescribedEvent, Words } from './phrasebook.js';
export type { DescribedView, Status } from './status.js';
export type { TextOptions } from './words.js';

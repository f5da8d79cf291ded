/**
 * Faults, events, actions and rule cards in English and Korean. The results are plain text, with names as they were
 * given, so escape them for HTML. The wording may change between releases.
 *
 * @module tablerules/text
 */
export {
  describeAction,
  describeCard,
  describeColor,
  describeError,
  describeEvent,
  describeRule,
  type Language,
  ruleName,
  type TextOptions,
} from './describe.js';
export type { AnyAction, AnyCard, AnyEvent } from './phrasebook.js';

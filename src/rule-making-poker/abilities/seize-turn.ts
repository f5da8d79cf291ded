import * as v from 'valibot';
import type { Definition } from './definition.js';

const neverTrue = v.optional(v.literal(false));

/**
 * It becomes the user's turn. That changes nothing on the table, and is done between turns: see `play/seizing.ts`.
 * It cannot be reusable or come back from the discards, or two holders could seize from each other for ever. It
 * cannot be forced, since a rule that was just taken cannot seize within the same turn.
 */
export const seizeTurn: Definition<'seize-turn'> = {
  keys: { reusable: neverTrue, forced: neverTrue },
  picks: [],
  staysDiscarded: true,
  act() {},
};

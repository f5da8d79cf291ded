import { checkEnvelope } from '../../core/envelope.js';
import { refuseValue } from '../../core/errors.js';
import { copyJson } from '../../core/json.js';
import { parse } from '../../core/schema.js';
import type { Rulebook } from '../rulebook.js';
import { MAX_VALUES } from '../schemas.js';
import { formatOf, type Next, STATE_FORMATS } from '../state.js';
import type { HouseState } from '../types.js';
import { checkOutcome } from './outcome.js';
import { checkProgress } from './progress.js';
import { stateSchema } from './schema.js';
import { checkSavedTable } from './table.js';

export function load(book: Rulebook, saved: unknown): HouseState {
  checkEnvelope('invalid-state', book, STATE_FORMATS, saved);
  const state: Next = copyJson(parse('invalid-state', stateSchema, saved, MAX_VALUES));
  if (state.format !== formatOf(book))
    refuseValue('invalid-state', 'format', `${formatOf(book)}`, state.format);
  // States share the game's own objects, so that later checks of them are a test of identity.
  state.deck = book.deckRef;
  if (book.storedHouseRules) state.houseRules = book.storedHouseRules;
  checkSavedTable(book, state);
  checkProgress(book, state);
  if (state.outcome) checkOutcome(book, state, state.outcome);
  return state;
}

import { checkOwner, FORMAT, readEnvelope } from '../../core/envelope.js';
import { copyJson, sameJson } from '../../core/json.js';
import { parse } from '../../core/schema.js';
import type { Rulebook } from '../deck/rulebook.js';
import { MAX_VALUES } from '../model/schemas.js';
import type { Next } from '../model/state.js';
import type { State } from '../model/types.js';
import { totalScores } from '../play/winner.js';
import { migrate } from './migrate.js';
import { checkOutcome } from './outcome.js';
import { checkProgress } from './progress.js';
import { stateSchema } from './schema.js';
import { checkSavedTable } from './table.js';

export function load(book: Rulebook, input: unknown): State {
  const stored = readEnvelope('invalid-state', book.id, input);
  const saved = stored.format === FORMAT ? stored : migrate(stored);
  checkOwner('invalid-state', book, saved);
  const state: Next = copyJson(parse('invalid-state', stateSchema, saved, MAX_VALUES));
  // States share the game's own objects, so that later checks of them are a test of identity.
  state.deck = book.deckRef;
  state.houseRules = book.houseRules;
  checkSavedTable(book, state);
  checkProgress(book, state);
  if (state.outcome === null) return state;
  checkOutcome(book, state, state.outcome);
  // With no scores that differ from today's, it is the very state that its record gives.
  if (state.keepsScores && sameJson(state.outcome.scores, totalScores(book, state))) delete state.keepsScores;
  return state;
}

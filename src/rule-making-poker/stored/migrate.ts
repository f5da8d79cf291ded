/** From formats 1 and 2 to format 3. No other file of this game knows their shapes. */
import type { Stored } from '../../core/envelope.js';
import { isRecord } from '../../core/json.js';
import { unwrapState } from '../../core/migrate.js';
import { STANDARD_RULES } from '../model/house-rules.js';
import { GAME_ID } from '../model/rules-in-play.js';

/** The result is not trusted: `load` checks it as it checks any other state. */
export function migrate(saved: Stored): Stored {
  const { state: older, outcome = older.outcome } = unwrapState(GAME_ID, saved, STANDARD_RULES);
  // The first two keys were left out while they were not in use, and play always went clockwise.
  const unused = { skipped: [], endsAfterTurn: false, clockwise: true, reversesAfterRound: false };
  const state = { ...unused, ...older, outcome };
  if (!isRecord(outcome)) return state;
  // Scoring has been corrected since, and a finished game keeps its outcome.
  const finished = { ...state, keepsScores: true };
  if (outcome.decidedBy !== 'forfeit') return finished;
  // The inner state of a stopped game was still waiting for a move.
  const stoppedAt = { pending: older.pending, endsAfterTurn: state.endsAfterTurn };
  return { ...finished, stoppedAt, pending: { phase: 'over' }, endsAfterTurn: false };
}

/** From formats 1 and 2 to format 3. No other file of this game knows their shapes. */

import type { Stored } from '../../core/envelope.js';
import { sameJson } from '../../core/json.js';
import { unwrapState } from '../../core/migrate.js';
import { insist } from '../../core/schema.js';
import { STANDARD_RULES } from '../model/house-rules.js';
import type { State } from '../model/types.js';
import { judge, playerOf } from '../play/state.js';

/** `check` takes a state of format 3 that is not trusted yet. */
export function loadOlder(saved: Stored, check: (state: Stored) => State): State {
  const older = unwrapState('voodoo-prince', saved, STANDARD_RULES);
  const state = check(older.state);
  // Format 3 holds no outcome, since that follows from the score sheet.
  const outcome = playerOf(state) === null ? judge(state.sheet, state.forfeited) : null;
  const agrees = older.outcome === undefined || sameJson(outcome, older.outcome);
  insist(agrees, 'outcome', 'it does not agree with the table');
  return state;
}

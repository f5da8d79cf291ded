/** What the states and records of formats 1 and 2 have in common, and format 3 does not. */

import * as v from 'valibot';
import { FORMAT, readEnvelope, type Stored } from './envelope.js';
import { refuseValue } from './errors.js';
import { MAX_SEATS } from './forfeits.js';
import { isInteger, isRecord } from './json.js';
import { exact, insist, list, parse } from './schema.js';

/** The standard rules were stored as no `houseRules` at all. */
export function migrateRecord(record: Stored, standardRules: object | undefined): Stored {
  if (record.format === FORMAT) return record;
  return { ...record, format: FORMAT, houseRules: record.houseRules ?? standardRules };
}

/** A state of format 1 or 2, with the keys that every game has in format 3. */
export interface OlderState {
  readonly state: Stored & { readonly forfeited: readonly number[] };
  /** After a forfeit, the outcome was stored beside the game's own state. Otherwise this is `undefined`. */
  readonly outcome: unknown;
}

function withSharedKeys(state: Stored, standardRules: object, forfeited: number[]): OlderState['state'] {
  // Format 1 was for the standard rules, and format 2 for all others.
  const format = state.houseRules === undefined ? 1 : 2;
  if (state.format !== format) refuseValue('invalid-state', 'format', `${format}`, state.format);
  return {
    ...state,
    format: FORMAT,
    houseRules: state.houseRules ?? standardRules,
    forfeited,
    // Forfeits were not counted here. `load` refuses a `ply` that is no number.
    ply: isInteger(state.ply) ? state.ply + forfeited.length : state.ply,
  };
}

/** From the first forfeit on, a state was a wrapper that held the game's own as `inner`. */
export function unwrapState(id: string, saved: Stored, standardRules: object): OlderState {
  if (saved.forfeited === undefined)
    return { state: withSharedKeys(saved, standardRules, []), outcome: undefined };
  const schema = exact({
    game: v.string(),
    format: v.literal(2),
    forfeited: list(v.number(), 1, MAX_SEATS),
    inner: v.unknown(),
    outcome: v.unknown(),
  });
  const wrapper = parse('invalid-state', schema, saved);
  const inner = readEnvelope('invalid-state', id, wrapper.inner);
  insist(inner.forfeited === undefined, 'inner', 'it cannot have forfeits of its own');
  return { state: withSharedKeys(inner, standardRules, wrapper.forfeited), outcome: wrapper.outcome ?? null };
}

/** The part of a state or record, of any format, that has its `houseRules` and its `deck`. */
export function rulesOfSave(saved: Stored): Stored {
  return saved.format === 2 && isRecord(saved.inner) ? saved.inner : saved;
}

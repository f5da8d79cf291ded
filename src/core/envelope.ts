import type { BaseState, DeckRef } from '../types/game.js';
import { quote, refuse, refuseData, refuseValue } from './errors.js';
import { copyJson, isInteger, isRecord } from './json.js';

/** The version of stored states and records. */
export const FORMAT = 1;

/** Whose states and records are accepted. */
interface Owner {
  readonly id: string;
  readonly deckRef?: DeckRef;
}

/** Refuses a state or record of another game, a newer format or another deck, each in its own words. */
export function checkEnvelope(code: 'invalid-state' | 'invalid-record', owner: Owner, value: unknown): void {
  if (!isRecord(value)) refuseValue(code, '', 'Object', value);
  const { game, format } = value;
  if (game !== owner.id) {
    if (typeof game !== 'string') refuseValue(code, 'game', quote(owner.id), game);
    refuseData(code, 'game', 'other-game', `it belongs to the game ${quote(game)}, not ${quote(owner.id)}`);
  }
  if (format !== FORMAT) {
    if (!isInteger(format) || format < FORMAT) refuseValue(code, 'format', `${FORMAT}`, format);
    const message = `Format ${format} is newer than this release reads (${FORMAT}). Upgrade tablerules to open it.`;
    refuse({ code: 'unsupported-format', format, message });
  }
  if (owner.deckRef) checkDeck(code, owner.deckRef, value.deck);
}

function checkDeck(code: 'invalid-state' | 'invalid-record', own: DeckRef, deck: unknown): void {
  if (!isRecord(deck)) refuseValue(code, 'deck', '{ id, fingerprint }', deck);
  if (deck.id !== own.id) {
    refuseData(code, 'deck.id', 'other-deck', `it uses the deck ${quote(deck.id)}, not ${quote(own.id)}`);
  }
  if (deck.fingerprint !== own.fingerprint) {
    refuseData(
      code,
      'deck.fingerprint',
      'other-deck',
      `it uses another version of the deck ${quote(own.id)}`,
    );
  }
}

/** The key by which every version of immer marks its drafts. */
const DRAFT: unique symbol = Symbol.for('immer-state');

/**
 * The way in for a state that is trusted to be whole. A draft is copied, since whatever pointed into it would be
 * revoked, and through JSON, since immer's own `current` fails on the drafts of its other versions.
 */
export function openState<State extends BaseState>(owner: Owner, state: State): State {
  checkEnvelope('invalid-state', owner, state);
  return (state as { readonly [DRAFT]?: unknown })[DRAFT] ? copyJson(state) : state;
}

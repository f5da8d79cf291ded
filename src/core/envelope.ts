/** The keys that every state, view and record starts with: whose it is, and in which format. */
import { checkView } from './arguments.js';
import { quote, refuse, refuseData, refuseValue } from './errors.js';
import { copyJson, isInteger, isRecord, sameJson } from './json.js';
import type { BaseState, BaseView, DeckRef } from './types.js';

/** The format of all new states and records. `load` and `replay` migrate the older ones. */
export const FORMAT = 3;

/** Whose states, views and records are accepted. */
export interface Owner {
  readonly id: string;
  readonly deckRef?: DeckRef | undefined;
  readonly houseRules?: object | undefined;
}

type Code = 'invalid-state' | 'invalid-record';
export type Stored = Readonly<Record<string, unknown>>;

function checkId(code: Code, id: string, game: unknown): void {
  if (game === id) return;
  if (typeof game !== 'string') refuseValue(code, 'game', quote(id), game);
  refuseData(code, 'game', 'other-game', `it belongs to the game ${quote(game)}, not ${quote(id)}`);
}

/** Refuses what is not of this game, or has a format that this release cannot read. */
export function readEnvelope(code: Code, id: string, value: unknown): Stored {
  if (!isRecord(value)) refuseValue(code, '', 'Object', value);
  checkId(code, id, value.game);
  const { format } = value;
  if (!isInteger(format) || format < 1) refuseValue(code, 'format', `1..${FORMAT}`, format);
  if (format > FORMAT) {
    const message = `Format ${format} is newer than this release reads (${FORMAT}). Upgrade tablerules to open it.`;
    refuse({ code: 'unsupported-format', format, message });
  }
  return value;
}

function checkDeck(code: Code, own: DeckRef, deck: unknown): void {
  if (own === deck) return;
  if (!isRecord(deck)) refuseValue(code, 'deck', '{ id, fingerprint }', deck);
  if (deck.id !== own.id) {
    refuseData(code, 'deck.id', 'other-deck', `it uses the deck ${quote(deck.id)}, not ${quote(own.id)}`);
  }
  if (deck.fingerprint !== own.fingerprint) {
    const message = `it uses another version of the deck ${quote(own.id)}`;
    refuseData(code, 'deck.fingerprint', 'other-deck', message);
  }
}

export function checkSameRules(code: Code, own: object | undefined, given: unknown): void {
  if (own === given || sameJson(own, given)) return;
  if (given === undefined) refuseValue(code, 'houseRules', 'Object', given);
  refuseData(code, 'houseRules', 'other-rules', 'it was made under other house rules than this game plays');
}

/** Refuses a state, view or record of another deck or of other house rules. */
export function checkOwner(
  code: Code,
  owner: Owner,
  value: { readonly deck?: unknown; readonly houseRules?: unknown },
): void {
  if (owner.deckRef) checkDeck(code, owner.deckRef, value.deck);
  checkSameRules(code, owner.houseRules, value.houseRules);
}

/** The way in for a view of one of our games. What lies deeper inside it is trusted. */
export function checkOwnView(owner: Owner, view: BaseView): void {
  checkView(view);
  checkId('invalid-state', owner.id, view.game);
  checkOwner('invalid-state', owner, view);
}

/** The key by which every version of immer marks its drafts. */
const DRAFT: unique symbol = Symbol.for('immer-state');

function isDraft(value: unknown): boolean {
  return typeof value === 'object' && Boolean((value as { readonly [DRAFT]?: unknown } | null)?.[DRAFT]);
}

/**
 * The way in for a state that is trusted to be whole. A draft, or a spread of one, is copied, since whatever pointed
 * into it would be revoked. The copy goes through JSON, since immer's `current` fails on drafts of its other versions.
 */
export function openState<State extends BaseState & { readonly ply: number }>(
  owner: Owner,
  state: State,
): State {
  const stored = readEnvelope('invalid-state', owner.id, state);
  if (stored.format !== FORMAT) {
    const message = 'it was stored by an earlier release: open it with `game.load` or `openGame`';
    refuseData('invalid-state', 'format', 'invalid-value', message, `${FORMAT}`);
  }
  // A record has the same envelope as a state.
  if (typeof state.ply !== 'number') {
    const message = 'the state is damaged, or is a record: `replay` gives the states of a record';
    refuseData('invalid-state', '', 'inconsistent', message);
  }
  checkOwner('invalid-state', owner, stored);
  return Object.values(state).some(isDraft) ? copyJson(state) : state;
}

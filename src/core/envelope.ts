/** The keys that every stored state and record starts with: whose it is, and in which format. */
import type { BaseState, DeckRef } from '../types/game.js';
import { quote, refuse, refuseData, refuseValue } from './errors.js';
import { copyJson, isInteger, isRecord, sameJson } from './json.js';

/** The versions of one stored shape that this release reads. Each game's states, and records, have their own. */
export interface Formats {
  readonly oldest: number;
  readonly newest: number;
}

/** Whose states and records are accepted. */
export interface Owner {
  readonly id: string;
  readonly deckRef?: DeckRef | undefined;
  /** The house rules as they are stored. The standard rules are stored as no key at all. */
  readonly storedHouseRules?: object | undefined;
}

type Code = 'invalid-state' | 'invalid-record';

function refuseFormat(code: Code, { oldest, newest }: Formats, format: unknown): never {
  if (!isInteger(format) || format < oldest) {
    refuseValue(code, 'format', oldest === newest ? `${oldest}` : `${oldest}..${newest}`, format);
  }
  const message = `Format ${format} is newer than this release reads (${newest}). Upgrade tablerules to open it.`;
  refuse({ code: 'unsupported-format', format, message });
}

function checkDeck(code: Code, own: DeckRef, deck: unknown): void {
  if (!isRecord(deck)) refuseValue(code, 'deck', '{ id, fingerprint }', deck);
  if (deck.id !== own.id) {
    refuseData(code, 'deck.id', 'other-deck', `it uses the deck ${quote(deck.id)}, not ${quote(own.id)}`);
  }
  if (deck.fingerprint !== own.fingerprint) {
    const message = `it uses another version of the deck ${quote(own.id)}`;
    refuseData(code, 'deck.fingerprint', 'other-deck', message);
  }
}

/** Refuses the `houseRules` of a state, view or record unless they are the game's own. */
export function checkSameRules(code: Code, own: object | undefined, given: unknown): void {
  if (own === given || sameJson(own, given)) return;
  const rules = given === undefined ? 'the standard rules' : 'other house rules';
  refuseData(code, 'houseRules', 'other-rules', `it was made under ${rules}, which this game does not play`);
}

/** Refuses a state or record of another game, format, deck or set of rules, each in its own words. */
export function checkEnvelope(code: Code, owner: Owner, formats: Formats, value: unknown): void {
  if (!isRecord(value)) refuseValue(code, '', 'Object', value);
  const { game, format } = value;
  if (game !== owner.id) {
    if (typeof game !== 'string') refuseValue(code, 'game', quote(owner.id), game);
    refuseData(code, 'game', 'other-game', `it belongs to the game ${quote(game)}, not ${quote(owner.id)}`);
  }
  if (!isInteger(format) || format < formats.oldest || format > formats.newest) {
    refuseFormat(code, formats, format);
  }
  if (value.forfeited !== undefined) {
    refuseData(code, 'forfeited', 'other-game', 'a seat has forfeited, so open it with withForfeits(game)');
  }
  if (owner.deckRef) checkDeck(code, owner.deckRef, value.deck);
  checkSameRules(code, owner.storedHouseRules, value.houseRules);
}

/** The key by which every version of immer marks its drafts. */
const DRAFT: unique symbol = Symbol.for('immer-state');

/**
 * A draft is copied, since whatever pointed into it would be revoked. The copy goes through JSON, since immer's own
 * `current` fails on the drafts of its other versions.
 */
export function withoutDraft<T extends object>(value: T): T {
  return (value as { readonly [DRAFT]?: unknown })[DRAFT] ? copyJson(value) : value;
}

/** The way in for a state that is trusted to be whole. */
export function openState<State extends BaseState & { readonly ply: number }>(
  owner: Owner,
  formats: Formats,
  state: State,
): State {
  checkEnvelope('invalid-state', owner, formats, state);
  // A record has the same envelope as a state.
  if (typeof state.ply !== 'number') {
    const message = 'the state is damaged, or is a record: `replay` gives the states of a record';
    refuseData('invalid-state', '', 'inconsistent', message);
  }
  return withoutDraft(state);
}

/** Opens a save whose game, deck and house rules are not known beforehand. */

import * as v from 'valibot';
import { readEnvelope, type Stored } from '../core/envelope.js';
import { messageOf, quote, refuseData, refuseValue } from '../core/errors.js';
import { withForfeits } from '../core/forfeits.js';
import type { BuiltInGame } from '../core/game.js';
import { isRecord } from '../core/json.js';
import { rulesOfSave } from '../core/migrate.js';
import { openRecord } from '../core/record.js';
import { atTags } from '../core/record-text/read.js';
import { findTags, readGameTags } from '../core/record-text/tags.js';
import { readText } from '../core/record-text/tokens.js';
import { exact, notArray, parseOptions, type Schema } from '../core/schema.js';
import type { GameRecord, GameTypes } from '../core/types.js';
import type { Custom, Deck, Types as PokerTypes } from '../rule-making-poker/internal.js';
import {
  checkDeck,
  fingerprintOf,
  makePoker,
  type RuleMakingPoker,
  resolveHouseRules,
  ruleMakingPoker,
} from '../rule-making-poker/internal.js';
import type { Types as VoodooTypes } from '../voodoo-prince/internal.js';
import { makeVoodoo, rulebookFor, type VoodooPrince } from '../voodoo-prince/internal.js';
import { parseRecord } from './text.js';

/** The types of whichever of the two games, for `Game<T>`. */
export interface EitherTypes extends GameTypes {
  /** What `setup` takes. */
  readonly options: VoodooTypes['options'] | PokerTypes['options'];
  /** The whole game, secrets included. */
  readonly state: VoodooTypes['state'] | PokerTypes['state'];
  /** A decision of one player. */
  readonly action: VoodooTypes['action'] | PokerTypes['action'];
  /** What one seat knows. Testing its `game` narrows it. */
  readonly view: VoodooTypes['view'] | PokerTypes['view'];
  /** Something that happened. */
  readonly event: VoodooTypes['event'] | PokerTypes['event'];
  /** How a finished game came out. */
  readonly outcome: VoodooTypes['outcome'] | PokerTypes['outcome'];
}

/** A save of one game, with the game object that plays it. */
interface Opened<Id, G, T extends GameTypes> {
  /** Which game it is. */
  readonly id: Id;
  /** The game that plays it. */
  readonly game: G;
  /** The last state. */
  readonly state: T['state'];
  /** The record in today's format; `null` if a state was opened. */
  readonly record: GameRecord<T> | null;
}

/** @inline */
type EitherMethods = Omit<BuiltInGame<EitherTypes>, '~types' | 'hooks'>;

/** What `openGame` gives. Testing `id` narrows the other keys. Without that test, they still work together. */
export type OpenedGame =
  | Opened<'voodoo-prince', VoodooPrince & EitherMethods, VoodooTypes>
  | Opened<'rule-making-poker', RuleMakingPoker & EitherMethods, PokerTypes>
  // No value is of this member. It lets a generic function infer `EitherTypes` while `id` has not been tested.
  | Opened<never, BuiltInGame<EitherTypes>, EitherTypes>;

/** @inline */
interface OpenOptions {
  /** The decks that a game of Rule Making Poker may have used, besides the standard one. */
  readonly decks?: readonly Deck[] | undefined;
  /** The functions that those decks name. */
  readonly custom?: Custom | undefined;
}

function optionsSchema(): Schema<OpenOptions> {
  // `checkDeck` and the game check what is inside.
  const decks = v.custom<Deck[]>(Array.isArray, 'Array');
  return notArray(
    exact({ decks: v.optional(decks), custom: v.optional(v.custom<Custom>(isRecord, 'Object')) }),
  );
}

type Code = 'invalid-state' | 'invalid-record';

function readJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    refuseData('invalid-text', '', 'not-json', `it is not JSON (${messageOf(error)})`);
  }
}

function findDeck(code: Code, ref: unknown, decks: readonly Deck[]): Deck {
  if (!isRecord(ref)) refuseValue(code, 'deck', '{ id, fingerprint }', ref);
  // The caller's decks come first, since one of them may be the standard deck with other names.
  const namesakes = [...Array.from(decks, (deck) => checkDeck(deck)), ruleMakingPoker.deck].filter(
    ({ id }) => id === ref.id,
  );
  const found = namesakes.find(
    (deck) => ref.fingerprint === undefined || fingerprintOf(deck) === ref.fingerprint,
  );
  if (found) return found;
  const deck = `${namesakes.length > 0 ? 'another version of ' : ''}the deck ${quote(ref.id)}`;
  refuseData(code, 'deck', 'other-deck', `it uses ${deck}, which is not among \`decks\``);
}

function gameOf(code: Code, saved: Stored, { decks = [], custom }: OpenOptions): BuiltInGame<EitherTypes> {
  const id = saved.game;
  if (id !== 'voodoo-prince' && id !== 'rule-making-poker') {
    refuseValue(code, 'game', '"voodoo-prince" | "rule-making-poker"', id);
  }
  const { houseRules, deck } = rulesOfSave(readEnvelope(code, id, saved));
  if (id === 'voodoo-prince') return makeVoodoo(rulebookFor(code, houseRules));
  return makePoker(findDeck(code, deck, decks), custom, resolveHouseRules(code, houseRules));
}

/** The game that a text is of. A text that is typed may leave out its deck, or that deck's fingerprint. */
function gameOfText(text: string, options: OpenOptions): BuiltInGame<EitherTypes> {
  const tags = findTags(text);
  const { deck: id = ruleMakingPoker.deck.id, fingerprint, ...rest } = readGameTags(tags);
  return atTags(tags, () => gameOf('invalid-record', { ...rest, deck: { id, fingerprint } }, options));
}

function opened(
  game: BuiltInGame<EitherTypes>,
  state: EitherTypes['state'],
  record: OpenedGame['record'],
): OpenedGame {
  // The game was made from this very save, so the keys agree.
  return {
    id: state.game,
    game: state.forfeited.length > 0 ? withForfeits(game) : game,
    state,
    record,
  } as OpenedGame;
}

function openedRecord(game: BuiltInGame<EitherTypes>, saved: unknown): OpenedGame {
  const { record, states } = openRecord(game, saved);
  return opened(game, states[states.length - 1], record);
}

/**
 * Opens a state or a record of either game and of any format, parsed, as JSON text, or as the text of
 * `formatRecord`. It makes the game that plays it: with its house rules, with its deck, and with forfeits switched on
 * if it has any. Throws as `load`, `replay` and `parseRecord` do.
 *
 * @example
 * ```ts
 * import { openGame, voodooPrince } from 'tablerules';
 *
 * const { id, game, state } = openGame(JSON.stringify(voodooPrince.setup({ players: 3, seed: 1 })));
 * console.log(id, game.view(state, 0).legalActions.length); // voodoo-prince 13
 * ```
 */
export function openGame(saved: unknown, options: OpenOptions = {}): OpenedGame {
  const checked = parseOptions('invalid-argument', optionsSchema(), options);
  if (typeof saved === 'string' && !saved.trimStart().startsWith('{')) {
    const game = gameOfText(readText(saved), checked);
    return openedRecord(game, parseRecord(game, saved));
  }
  const value = typeof saved === 'string' ? readJson(saved) : saved;
  if (!isRecord(value)) refuseValue('invalid-state', '', 'Object', value);
  if ('actions' in value) return openedRecord(gameOf('invalid-record', value, checked), value);
  const game = gameOf('invalid-state', value, checked);
  return opened(game, game.load(value), null);
}

/** Opens a save whose game, deck and house rules are not known beforehand. */

import * as v from 'valibot';
import { readEnvelope, type Stored } from './core/envelope.js';
import { messageOf, quote, refuseData, refuseValue } from './core/errors.js';
import { withForfeits } from './core/forfeits.js';
import type { BuiltInGame, Game } from './core/game.js';
import { isRecord } from './core/json.js';
import { rulesOfSave } from './core/migrate.js';
import { createRecord, replay } from './core/record.js';
import { exact, notArray, parseOptions, type Schema } from './core/schema.js';
import type { GameRecord, GameTypes } from './core/types.js';
import { fingerprintOf } from './rule-making-poker/deck/fingerprint.js';
import { parseDeck } from './rule-making-poker/deck/parse.js';
import { makePoker, type RuleMakingPoker, ruleMakingPoker } from './rule-making-poker/game.js';
import type { Custom } from './rule-making-poker/model/custom.js';
import { resolveHouseRules } from './rule-making-poker/model/house-rules.js';
import type { Deck } from './rule-making-poker/model/rule-card.js';
import type { Types as PokerTypes } from './rule-making-poker/model/types.js';
import { makeVoodoo, type VoodooPrince } from './voodoo-prince/game.js';
import { rulebookFor } from './voodoo-prince/model/rulebook.js';
import type { Types as VoodooTypes } from './voodoo-prince/model/types.js';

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

/** @inline */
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
  // `parseDeck` and the game check what is inside.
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
  const namesakes = [...Array.from(decks, (deck) => parseDeck(deck)), ruleMakingPoker.deck].filter(
    ({ id }) => id === ref.id,
  );
  const found = namesakes.find((deck) => fingerprintOf(deck) === ref.fingerprint);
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

function openRecord(game: Game<EitherTypes>, saved: unknown): Pick<OpenedGame, 'state' | 'record'> {
  const states = replay(game, saved);
  const { options, actions } = saved as GameRecord<EitherTypes>; // `replay` has checked it
  return { state: states[states.length - 1], record: createRecord(game, options, actions) };
}

/**
 * Opens a state or a record of either game and of any format, parsed or as text. It makes the game that plays it: with
 * its house rules, with its deck, and with forfeits switched on if it has any. Throws as `load` and `replay` do.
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
  const value = typeof saved === 'string' ? readJson(saved) : saved;
  if (!isRecord(value)) refuseValue('invalid-state', '', 'Object', value);
  const hasActions = 'actions' in value;
  const game = gameOf(hasActions ? 'invalid-record' : 'invalid-state', value, checked);
  const { state, record } = hasActions ? openRecord(game, value) : { state: game.load(value), record: null };
  // The game was made from this very save, so the keys agree.
  return {
    id: state.game,
    game: state.forfeited.length > 0 ? withForfeits(game) : game,
    state,
    record,
  } as OpenedGame;
}

import { openState } from '../core/envelope.js';
import { dataFault, refuse } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { copyJson } from '../core/json.js';
import { stepResult, verdict } from '../core/verdict.js';
import type { DeckRef } from '../types/game.js';
import { CARDS } from './cards.js';
import { type Custom, missingAbility, missingScores } from './custom/functions.js';
import { fingerprintOf } from './deck/fingerprint.js';
import { parseDeck } from './deck/parse.js';
import { standardDeck } from './deck/standard.js';
import type { Deck } from './deck/types.js';
import { STANDARD_RULES } from './house-rules.js';
import { load } from './load.js';
import { legalActions } from './play/legal-actions.js';
import { readAction } from './play/read-action.js';
import { advance } from './play/reducer.js';
import { setup } from './play/setup.js';
import { scoreSeats } from './play/winner.js';
import { GAME_ID, RULEBOOK, type Rulebook } from './rulebook.js';
import { checkTable } from './scoring/score-table.js';
import type { PlayerResult } from './scoring/types.js';
import { currentPlayer, STATE_FORMATS } from './state.js';
import type { Event, State, Table, Types } from './types.js';
import { sample, standIn, viewOf } from './view.js';

/** Rule Making Poker with one deck of rule cards. */
export interface RuleMakingPoker extends Game<Types> {
  /** The rule cards, frozen. */
  readonly deck: Deck;
  /** What this game's states and records name their deck by. */
  readonly deckRef: DeckRef;
  /** What each seat would score if the game ended now, as `scoreTable` gives it. Any view will do as `table`. */
  score(table: Pick<Table, 'fields' | 'rules'>): PlayerResult[];
}

function createRulebook(deck: Deck, custom: Custom): Rulebook {
  return Object.freeze({
    id: GAME_ID,
    deck,
    deckRef: Object.freeze({ id: deck.id, fingerprint: fingerprintOf(deck) }),
    custom,
    houseRules: STANDARD_RULES,
    storedHouseRules: undefined,
    pack: CARDS,
    ruleIds: deck.rules.map((rule) => rule.id),
    cards: new Map(deck.rules.map((rule) => [rule.id, rule])),
  });
}

function assemble(deck: Deck, custom: Custom): RuleMakingPoker {
  const book = createRulebook(deck, custom);
  const open = (state: State): State => openState(book, STATE_FORMATS, state);
  return Object.freeze<RuleMakingPoker & { readonly [RULEBOOK]: Rulebook }>({
    [RULEBOOK]: book,
    id: book.id,
    deck,
    deckRef: book.deckRef,
    setup: (options) => setup(book, options),
    currentPlayer: (state) => currentPlayer(open(state)),
    legalActions: (state) => legalActions(book, open(state)),
    reduce: (state, action) => advance(book, open(state), action, null),
    step: (state, action) => stepResult((log: Event[]) => advance(book, open(state), action, log)),
    view: (state, seat) => viewOf(book, open(state), seat),
    checkAction: (view, action) => verdict('view', () => advance(book, standIn(book, view), action, null)),
    outcome: (state) => copyJson(open(state).outcome),
    sample: (view, random) => sample(book, view, random),
    load: (saved) => load(book, saved),
    readAction,
    score: (table) => scoreSeats(book, checkTable(table)),
  });
}

/**
 * Makes Rule Making Poker with your own rule cards. Throws `invalid-deck` as `parseDeck` does, and for a custom rule
 * whose function is not in `custom`.
 *
 * @example
 * ```ts
 * import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';
 *
 * const game = createRuleMakingPoker({
 *   id: 'friendly',
 *   rules: standardDeck.rules.filter((rule) => !rule.giveAway),
 * });
 * console.log(game.deck.rules.length); // 62
 * ```
 */
export function createRuleMakingPoker(deck: Deck, custom: Custom = {}): RuleMakingPoker {
  const checked = parseDeck(deck);
  const functions = { scores: { ...custom?.scores }, abilities: { ...custom?.abilities } };
  const missing = checked.rules.flatMap((rule, index) => [
    ...missingScores(rule, functions, `rules[${index}]`),
    ...missingAbility(rule, functions, `rules[${index}]`),
  ]);
  if (missing.length > 0) refuse(dataFault('invalid-deck', missing));
  return assemble(checked, functions);
}

/**
 * Rule Making Poker (룰 메이킹 포커) for 2 to 6 players, with `standardDeck`.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker as game } from 'tablerules/rule-making-poker';
 *
 * let state = game.setup({ players: 3, seed: 'demo' });
 * while (game.currentPlayer(state) !== null) state = game.reduce(state, game.legalActions(state)[0]);
 * console.log(game.outcome(state));
 * ```
 */
export const ruleMakingPoker: RuleMakingPoker = /* @__PURE__ */ assemble(standardDeck, {});

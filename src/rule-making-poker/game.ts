import { checkObject } from '../core/arguments.js';
import { checkSameRules } from '../core/envelope.js';
import { dataFault, refuse } from '../core/errors.js';
import type { Game, GameHooks } from '../core/game.js';
import { isRecord } from '../core/json.js';
import { blameDamage, reading, stepResult, verdict } from '../core/verdict.js';
import type { DeckRef, Seat } from '../types/game.js';
import { CARDS, FACES } from './cards.js';
import { type AnyCustom, missingAbility, missingScores } from './custom/functions.js';
import { fingerprintOf } from './deck/fingerprint.js';
import { parseDeck } from './deck/parse.js';
import { standardDeck } from './deck/standard.js';
import type { Deck } from './deck/types.js';
import { judge, turnsUpSecret, VIEW_WHEN_OVER } from './hooks.js';
import {
  checkNoHouseRules,
  type HouseRules,
  type HouseRulesInput,
  resolveHouseRules,
  STANDARD_RULES,
} from './house-rules.js';
import { intern } from './intern.js';
import { load } from './load/load.js';
import { legalActions } from './play/legal-actions.js';
import { readAction } from './play/read-action.js';
import { advance } from './play/reducer.js';
import { setup } from './play/setup.js';
import { scoreSeats } from './play/winner.js';
import { GAME_ID, RULEBOOK, type Rulebook } from './rulebook.js';
import { sample, standIn } from './sample.js';
import { checkTable } from './scoring/score-table.js';
import { createScorer } from './scoring/scorer.js';
import type { PlayerResult } from './scoring/types.js';
import { simulate } from './search/simulator.js';
import { copyOutcome, currentPlayer, open } from './state.js';
import type { Event, FullView, HouseTypes, Table, Types } from './types.js';
import { viewOf } from './view.js';

/** Rule Making Poker with one deck of rule cards. */
export interface RuleMakingPoker<T extends Types | HouseTypes = Types> extends Game<T> {
  /** The rule cards, frozen. */
  readonly deck: Deck;
  /** What this game's states and records name their deck by. */
  readonly deckRef: DeckRef;
  /** What each seat would score if the game ended now, as `scoreTable` gives it. Any view of this game will do as `table`. */
  score(table: Pick<Table, 'fields' | 'rules'>): PlayerResult[];
}

/** A `RuleMakingPoker` as the library makes it: it shows its house rules, and its views have every key. */
export interface FullGame<T extends Types | HouseTypes = Types> extends RuleMakingPoker<T> {
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** What one seat knows. Pass `null` for a spectator. */
  view(state: T['state'], seat: Seat | null): FullView;
}

function createRulebook(deck: Deck, custom: AnyCustom, houseRules: HouseRules): Rulebook {
  const ruleIds = deck.rules.map((rule) => intern(rule.id));
  return Object.freeze({
    id: GAME_ID,
    deck,
    deckRef: Object.freeze({ id: deck.id, fingerprint: fingerprintOf(deck) }),
    custom,
    houseRules,
    storedHouseRules: houseRules === STANDARD_RULES ? undefined : houseRules,
    pack: houseRules.jokers ? CARDS : FACES,
    ruleIds,
    cards: new Map(ruleIds.map((id, index) => [id, deck.rules[index]])),
    seizingRules: ruleIds.filter((_, index) => deck.rules[index].ability?.kind === 'seize-turn'),
    scorer: createScorer(deck.rules, custom.scores),
  });
}

function score(book: Rulebook, table: Pick<Table, 'fields' | 'rules'>): PlayerResult[] {
  checkTable(table);
  // A view says which rules it was made under. A table that was written by hand does not.
  if ('houseRules' in table) checkSameRules('invalid-state', book.houseRules, table.houseRules);
  return scoreSeats(book, table);
}

function assemble(deck: Deck, custom: AnyCustom, houseRules: HouseRules): FullGame<HouseTypes> {
  const book = createRulebook(deck, custom, houseRules);
  const hooks: GameHooks<HouseTypes> = {
    judge: (state, forfeited, stored) =>
      reading('state', () => judge(book, open(book, state), forfeited, stored)),
    viewWhenOver: VIEW_WHEN_OVER,
    simulate: (state, forfeited) => reading('state', () => simulate(book, open(book, state), forfeited)),
    turnsUpSecret: (before, events) => reading('state', () => turnsUpSecret(open(book, before), events)),
  };
  return Object.freeze<FullGame<HouseTypes> & { readonly [RULEBOOK]: Rulebook }>({
    [RULEBOOK]: book,
    id: book.id,
    deck,
    deckRef: book.deckRef,
    houseRules,
    ...(book.storedHouseRules && { storedHouseRules: book.storedHouseRules }),
    hooks: Object.freeze(hooks),
    setup: (options) => setup(book, options),
    currentPlayer: (state) => reading('state', () => currentPlayer(open(book, state))),
    // These two are on the path of every move, so they do without the closure that `reading` takes.
    legalActions: (state) => {
      try {
        return legalActions(book, open(book, state));
      } catch (error) {
        throw blameDamage('state', error);
      }
    },
    reduce: (state, action) => {
      try {
        return advance(book, open(book, state), action, null);
      } catch (error) {
        throw blameDamage('state', error);
      }
    },
    step: (state, action) => stepResult((log: Event[]) => advance(book, open(book, state), action, log)),
    view: (state, seat) => reading('state', () => viewOf(book, open(book, state), seat)),
    checkAction: (view, action) => verdict('view', () => advance(book, standIn(book, view), action, null)),
    outcome: (state) => reading('state', () => copyOutcome(open(book, state).outcome)),
    sample: (view, random) => reading('view', () => sample(book, view, random)),
    load: (saved) => load(book, saved),
    readAction,
    score: (table) => score(book, table),
  });
}

/** A copy of the functions that a deck names. Refuses a missing one, and house rules that were put among them. */
function readCustom(deck: Deck, custom: AnyCustom | undefined, houseRules: HouseRules): AnyCustom {
  checkObject('custom', custom ?? {});
  checkNoHouseRules('custom', custom ?? {}, houseRules);
  const functions = { scores: { ...custom?.scores }, abilities: { ...custom?.abilities } };
  const missing = deck.rules.flatMap((rule, index) => [
    ...missingScores(rule, functions, `rules[${index}]`),
    ...missingAbility(rule, functions, `rules[${index}]`),
  ]);
  if (missing.length > 0) refuse(dataFault('invalid-deck', missing));
  return functions;
}

/**
 * Makes Rule Making Poker under house rules. Throws `invalid-options` for an unknown key or value among them.
 *
 * @example
 * ```ts
 * import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';
 *
 * const game = createRuleMakingPoker(standardDeck, {}, { jokers: false, frame: 'fixed' });
 * console.log(game.view(game.setup({ players: 2, seed: 1 }), null).cardsLeft); // 50
 * ```
 */
export function createRuleMakingPoker(
  deck: Deck,
  custom: AnyCustom | undefined,
  houseRules: HouseRulesInput | undefined,
): FullGame<HouseTypes>;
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
export function createRuleMakingPoker(deck: Deck, custom?: AnyCustom): FullGame;
export function createRuleMakingPoker(
  deck: Deck,
  custom?: AnyCustom,
  houseRules?: HouseRulesInput,
): FullGame<Types> | FullGame<HouseTypes> {
  // `decks.map(createRuleMakingPoker)` passes an index and the list of decks.
  if (typeof custom === 'number' && !isRecord(houseRules)) return createRuleMakingPoker(deck);
  const checked = parseDeck(deck);
  const resolved = resolveHouseRules(houseRules);
  return assemble(checked, readCustom(checked, custom, resolved), resolved);
}

function standardGame(): FullGame {
  // Under the standard rules every state has format 1.
  return assemble(standardDeck, {}, STANDARD_RULES) as Game as FullGame;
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
export const ruleMakingPoker: FullGame = /* @__PURE__ */ standardGame();

import { checkSameRules } from '../core/envelope.js';
import { isForfeit, readForfeit, withForfeitSwitch } from '../core/forfeits.js';
import type { BuiltInGame } from '../core/game.js';
import type { DeckRef, Forfeit } from '../core/types.js';
import { blameDamage, reading, stepResult, verdict } from '../core/verdict.js';
import { checkDeck } from './deck/check.js';
import { readCustom } from './deck/custom.js';
import { createRulebook, RULEBOOK, type Rulebook } from './deck/rulebook.js';
import { standardDeck } from './deck/standard.js';
import type { Custom } from './model/custom.js';
import {
  type HouseRules,
  type HouseRulesInput,
  resolveHouseRules,
  STANDARD_RULES,
} from './model/house-rules.js';
import type { PlayerResult } from './model/results.js';
import type { Deck } from './model/rule-card.js';
import type { Log } from './model/state.js';
import { copyOutcome, currentPlayer } from './model/state.js';
import type { Event, State, Table, Types } from './model/types.js';
import { applyForfeit } from './play/forfeit.js';
import { legalActions } from './play/legal-actions.js';
import { open } from './play/open.js';
import { readAction } from './play/read-action.js';
import { advance } from './play/reducer.js';
import { sample, standIn } from './play/sample.js';
import { checkTable } from './play/score-table.js';
import { turnsUpSecret } from './play/secrets.js';
import { setup } from './play/setup.js';
import { viewOf } from './play/view.js';
import { scoreSeats } from './play/winner.js';
import { simulate } from './simulator/simulator.js';
import { load } from './stored/load.js';

/** Rule Making Poker with one deck of rule cards. */
export interface RuleMakingPoker extends BuiltInGame<Types> {
  /** The name that states and records carry. */
  readonly id: 'rule-making-poker';
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** The rule cards, frozen. */
  readonly deck: Deck;
  /** What this game's states and records name their deck by. */
  readonly deckRef: DeckRef;
  /** What each seat would score if the game ended now, as `scoreTable` gives it. Any view of this game will do as `table`. */
  score(table: Pick<Table, 'fields' | 'rules'>): PlayerResult[];
}

function score(book: Rulebook, table: Pick<Table, 'fields' | 'rules'>): PlayerResult[] {
  checkTable(table);
  // A view says which rules it was made under. A table that was written by hand does not.
  if ('houseRules' in table) checkSameRules('invalid-state', book.houseRules, table.houseRules);
  return scoreSeats(book, table);
}

function assemble(
  book: Rulebook,
  acceptsForfeits: boolean,
  withForfeits: () => RuleMakingPoker,
): RuleMakingPoker {
  const isAccepted = (action: unknown): action is Forfeit => acceptsForfeits && isForfeit(action);
  const play = (state: State, action: unknown, log: Log): State =>
    isAccepted(action)
      ? applyForfeit(book, state, readForfeit(action), log)
      : advance(book, state, action, log);
  return Object.freeze<RuleMakingPoker & { readonly [RULEBOOK]: Rulebook }>({
    [RULEBOOK]: book,
    id: book.id,
    deck: book.deck,
    deckRef: book.deckRef,
    houseRules: book.houseRules,
    acceptsForfeits,
    hooks: Object.freeze<RuleMakingPoker['hooks']>({
      withForfeits,
      turnsUpSecret: (before, events) => reading('state', () => turnsUpSecret(open(book, before), events)),
      simulate: (state) => reading('state', () => simulate(book, open(book, state))),
      standardRules: STANDARD_RULES,
    }),
    setup: (options) => setup(book, options),
    currentPlayer: (state) => reading('state', () => currentPlayer(open(book, state))),
    // These three are on the path of every move, so they do without the closure that `reading` takes.
    legalActions: (state) => {
      try {
        return legalActions(book, open(book, state));
      } catch (error) {
        throw blameDamage('state', error);
      }
    },
    reduce: (state, action) => {
      try {
        return play(open(book, state), action, null);
      } catch (error) {
        throw blameDamage('state', error);
      }
    },
    view: (state, seat) => {
      try {
        return viewOf(book, open(book, state), seat);
      } catch (error) {
        throw blameDamage('state', error);
      }
    },
    step: (state, action) => stepResult((log: Event[]) => play(open(book, state), action, log)),
    checkAction: (view, action) => verdict('view', () => play(standIn(book, view), action, null)),
    outcome: (state) => reading('state', () => copyOutcome(open(book, state).outcome)),
    sample: (view, random) => reading('view', () => sample(book, view, random)),
    load: (saved) => load(book, saved),
    readAction: (action) => (isAccepted(action) ? readForfeit(action) : readAction(action)),
    score: (table) => score(book, table),
  });
}

/** The deck must have come through `checkDeck`. */
export function makePoker(deck: Deck, custom: Custom | undefined, houseRules: HouseRules): RuleMakingPoker {
  const book = createRulebook(deck, readCustom(deck, custom), houseRules);
  return withForfeitSwitch((acceptsForfeits, withForfeits) => assemble(book, acceptsForfeits, withForfeits));
}

/**
 * Makes Rule Making Poker with your own rule cards or house rules. Throws `invalid-deck` as `parseDeck` does, and for a
 * custom rule whose function is not in `custom`. Throws `invalid-options` for a wrong house rule.
 *
 * @example
 * ```ts
 * import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';
 *
 * const friendly = { id: 'friendly', rules: standardDeck.rules.filter((rule) => !rule.giveAway) };
 * const game = createRuleMakingPoker(friendly, {}, { jokers: false, frame: 'fixed' });
 * console.log(game.view(game.setup({ players: 2, seed: 1 }), null).cardsLeft); // 50
 * ```
 */
export function createRuleMakingPoker(
  deck: Deck,
  custom?: Custom,
  houseRules?: HouseRulesInput,
): RuleMakingPoker {
  return makePoker(checkDeck(deck), custom, resolveHouseRules('invalid-options', houseRules));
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
export const ruleMakingPoker: RuleMakingPoker = /* @__PURE__ */ makePoker(standardDeck, {}, STANDARD_RULES);

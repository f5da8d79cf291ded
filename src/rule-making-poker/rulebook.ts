import { checkGame } from '../core/arguments.js';
import { quote, refuseData, refuseValue } from '../core/errors.js';
import type { DeckRef } from '../types/game.js';
import type { Card } from './cards.js';
import type { AnyCustom } from './custom/functions.js';
import type { Deck, RuleCard, RuleId } from './deck/types.js';
import type { HouseRules } from './house-rules.js';
import type { Scorer } from './scoring/scorer.js';

export const GAME_ID = 'rule-making-poker';

/** All that one game of Rule Making Poker differs from another by. It is made once, frozen, and passed down. */
export interface Rulebook {
  readonly id: typeof GAME_ID;
  readonly deck: Deck;
  readonly deckRef: DeckRef;
  readonly custom: AnyCustom;
  readonly houseRules: HouseRules;
  /** What states and records hold as `houseRules`: nothing under the standard rules. */
  readonly storedHouseRules: HouseRules | undefined;
  /** The playing cards before a shuffle. */
  readonly pack: readonly Card[];
  /** In the deck's order. */
  readonly ruleIds: readonly RuleId[];
  readonly cards: ReadonlyMap<RuleId, RuleCard>;
  /** The rules whose ability is `seize-turn`. Every seat is searched for one before every turn. */
  readonly seizingRules: readonly RuleId[];
  /** It names a rule by its index in the deck. */
  readonly scorer: Scorer;
}

/** The key under which a game object holds its rulebook. A spread keeps it, and every copy of the library knows it. */
export const RULEBOOK: unique symbol = Symbol.for('tablerules.rule-making-poker.rulebook');

/** The rulebook of a game of Rule Making Poker, wrapped or not. Refuses anything else as the argument `game`. */
export function rulebookOf(game: unknown): Rulebook {
  checkGame(game, GAME_ID);
  const book = (game as { readonly [RULEBOOK]?: Rulebook })[RULEBOOK];
  return book ?? refuseValue('invalid-argument', 'game', 'createRuleMakingPoker(deck)', game);
}

export function ruleCard(book: Rulebook, id: RuleId): RuleCard {
  return (
    book.cards.get(id) ??
    refuseData('invalid-state', 'rules', 'other-deck', `the deck has no rule ${quote(id)}`)
  );
}

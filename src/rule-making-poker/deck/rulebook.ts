import { checkGame } from '../../core/arguments.js';
import { refuseValue } from '../../core/errors.js';
import type { DeckRef } from '../../core/types.js';
import type { Card } from '../model/cards.js';
import { CARDS, FACES } from '../model/cards.js';
import type { Custom } from '../model/custom.js';
import type { HouseRules } from '../model/house-rules.js';
import { intern } from '../model/intern.js';
import type { Deck, RuleId } from '../model/rule-card.js';
import type { RulesInPlay } from '../model/rules-in-play.js';
import { GAME_ID } from '../model/rules-in-play.js';
import type { Scorer } from '../scoring/scorer.js';
import { createScorer } from '../scoring/scorer.js';
import { fingerprintOf } from './fingerprint.js';

/** All that one game of Rule Making Poker differs from another by. It is made once, frozen, and passed down. */
export interface Rulebook extends RulesInPlay {
  readonly id: typeof GAME_ID;
  readonly deck: Deck;
  readonly deckRef: DeckRef;
  /** The playing cards before a shuffle. */
  readonly pack: readonly Card[];
  /** In the deck's order. */
  readonly ruleIds: readonly RuleId[];
  /** The rules whose ability is `seize-turn`. Every seat is searched for one before every turn. */
  readonly seizingRules: readonly RuleId[];
  /** Whether any rule has `passesLeft`. Without one, no round has to look for it. */
  readonly passesRules: boolean;
  /** It names a rule by its index in the deck. */
  readonly scorer: Scorer;
}

/** The key under which a game object holds its rulebook. A spread keeps it, and every copy of the library knows it. */
export const RULEBOOK: unique symbol = Symbol.for('tablerules.rule-making-poker.rulebook');

/** The rulebook of a game of Rule Making Poker. Refuses anything else as the argument `game`. */
export function rulebookOf(game: unknown): Rulebook {
  checkGame(game, GAME_ID);
  const book = (game as { readonly [RULEBOOK]?: Rulebook })[RULEBOOK];
  return book ?? refuseValue('invalid-argument', 'game', 'createRuleMakingPoker(deck)', game);
}

/** The deck must have come through `checkDeck`, and `custom` must have every function that it names. */
export function createRulebook(deck: Deck, custom: Custom, houseRules: HouseRules): Rulebook {
  const ruleIds = deck.rules.map((rule) => intern(rule.id));
  return Object.freeze({
    id: GAME_ID,
    deck,
    deckRef: Object.freeze({ id: deck.id, fingerprint: fingerprintOf(deck) }),
    custom,
    houseRules,
    pack: houseRules.jokers ? CARDS : FACES,
    ruleIds,
    cards: new Map(ruleIds.map((id, index) => [id, deck.rules[index]])),
    seizingRules: ruleIds.filter((_, index) => deck.rules[index].ability?.kind === 'seize-turn'),
    passesRules: deck.rules.some((rule) => rule.passesLeft),
    scorer: createScorer(deck.rules, custom.scores),
  });
}

import { quote, refuseData } from '../core/errors.js';
import type { DeckRef } from '../types/game.js';
import type { Custom } from './custom/functions.js';
import { fingerprintOf } from './deck/fingerprint.js';
import type { Deck, RuleCard, RuleId } from './deck/types.js';
import { scoreHoldings } from './scoring/score.js';
import type { PlayerResult } from './scoring/types.js';
import type { Table } from './types.js';

/** A checked deck with its functions: all that one game of Rule Making Poker differs from another by. */
export interface Rulebook {
  readonly id: 'rule-making-poker';
  readonly deckRef: DeckRef;
  readonly custom: Custom;
  /** In the deck's order. */
  readonly ruleIds: readonly RuleId[];
  readonly cards: ReadonlyMap<RuleId, RuleCard>;
}

export function createRulebook(deck: Deck, custom: Custom): Rulebook {
  return {
    id: 'rule-making-poker',
    deckRef: Object.freeze({ id: deck.id, fingerprint: fingerprintOf(deck) }),
    custom,
    ruleIds: deck.rules.map((rule) => rule.id),
    cards: new Map(deck.rules.map((rule) => [rule.id, rule])),
  };
}

export function ruleCard(book: Rulebook, id: RuleId): RuleCard {
  return (
    book.cards.get(id) ??
    refuseData('invalid-state', 'rules', 'other-deck', `the deck has no rule ${quote(id)}`)
  );
}

export function scoreSeats(
  book: Rulebook,
  { fields, rules }: Pick<Table, 'fields' | 'rules'>,
): PlayerResult[] {
  const holdings = fields.map((field, seat) => ({
    field,
    rules: rules[seat].map((id) => ruleCard(book, id)),
  }));
  return scoreHoldings(holdings, book.custom);
}

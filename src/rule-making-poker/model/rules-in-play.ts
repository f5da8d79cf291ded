import { quote, refuseData } from '../../core/errors.js';
import type { Custom } from './custom.js';
import type { HouseRules } from './house-rules.js';
import type { RuleCard, RuleId } from './rule-card.js';

export const GAME_ID = 'rule-making-poker';

/** The part of a game's rulebook that abilities read. */
export interface RulesInPlay {
  readonly houseRules: HouseRules;
  readonly cards: ReadonlyMap<RuleId, RuleCard>;
  readonly custom: Custom;
}

export function ruleCard(book: RulesInPlay, id: RuleId): RuleCard {
  return (
    book.cards.get(id) ??
    refuseData('invalid-state', 'rules', 'other-deck', `the deck has no rule ${quote(id)}`)
  );
}

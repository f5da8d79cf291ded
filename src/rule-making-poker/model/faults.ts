import { quote, refuse } from '../../core/errors.js';
import type { ChoiceReason, PlacementReason } from '../../core/faults/rule-making-poker.js';
import type { Card } from './cards.js';
import type { Cell } from './field/placement.js';
import type { RuleId } from './rule-card.js';
import type { State } from './types.js';

const PLACEMENTS: Readonly<Record<PlacementReason, string>> = {
  'first-card': 'the first card goes at row 0, column 0',
  occupied: 'a card is already there',
  detached: 'the field would not be connected',
  'too-large': 'the field would not fit in 4×4',
  'outside-frame': 'cards lie in rows and columns 0 to 3',
};

export const CHOICE_CAUSES: Readonly<Record<ChoiceReason, string>> = {
  'no-ability': 'it has no ability',
  'other-ability': 'the choice is for another kind of ability',
  'not-the-new-rule': 'only the rule just taken can be used now',
  'not-own-rule': "the chosen rule is not one of the player's other rules",
  'not-their-rule': 'no opponent holds the chosen rule',
  'not-own-card': "the chosen card is not in the player's field",
  'not-their-card': "the chosen card is not in an opponent's field",
  'not-discarded': 'the chosen rule is not among the discards',
  'stays-discarded': 'a rule that seizes the turn or takes discards cannot be taken back',
  'same-card': 'the two cards must be different',
  'not-offered': 'it does not offer that choice',
  'not-the-gift': 'it is not the rule that must be given now',
  'not-an-opponent': 'it must go to an opponent',
  protected: 'the holder of the chosen rule is protected',
  'empty-deck': 'the deck is empty',
};

export function checkPlacement(reason: PlacementReason | null, { row, col }: Cell): void {
  if (reason === null) return;
  const message = `No card can go at row ${row}, column ${col}: ${PLACEMENTS[reason]}.`;
  refuse({ code: 'illegal-placement', reason, row, col, message });
}

export function refuseChoice(reason: ChoiceReason, rule: RuleId): never {
  refuse({
    code: 'illegal-choice',
    reason,
    rule,
    message: `Illegal choice for ${quote(rule)}: ${CHOICE_CAUSES[reason]}.`,
  });
}

export function checkOpenCard(state: State, card: Card): void {
  if (state.openCards.includes(card)) return;
  refuse({
    code: 'not-available',
    reason: 'card-not-open',
    card,
    message: `${card} is not among the open cards.`,
  });
}

export function refuseRule(reason: 'rule-not-open' | 'rule-not-held', rule: RuleId): never {
  const where = reason === 'rule-not-open' ? 'among the open rules' : 'held by the player';
  refuse({ code: 'not-available', reason, rule, message: `The rule ${quote(rule)} is not ${where}.` });
}

export function refusePass(forcedRule?: RuleId): never {
  if (forcedRule === undefined) {
    refuse({ code: 'cannot-pass', message: 'A player who can take a card or a rule may not pass.' });
  }
  refuse({
    code: 'cannot-pass',
    rule: forcedRule,
    message: `The rule ${quote(forcedRule)} must be used at once.`,
  });
}

/** The seats, rules and cards that abilities can name: a list for `choices`, and its check for `effects`. */
import { append, range, replaceAt, without } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Ability } from '../model/abilities.js';
import type { Card } from '../model/cards.js';
import { refuseChoice } from '../model/faults.js';
import type { Cell, Placement } from '../model/field/placement.js';
import type { RuleId } from '../model/rule-card.js';
import { copyState } from '../model/state.js';
import { isProtected } from '../model/table.js';
import type { Effect, State } from '../model/types.js';
import type { Use } from './definition.js';

export function opponents({ state, seat }: Pick<Use, 'state' | 'seat'>): Seat[] {
  return without(range(state.rules.length), seat);
}

export function checkOpponent(use: Use, seat: Seat): void {
  if (!opponents(use).includes(seat)) refuseChoice('not-an-opponent', use.rule);
}

/** The user's rules, other than the one that is used. */
export function ownRules({ state, seat, rule }: Use): RuleId[] {
  return without(state.rules[seat], rule);
}

export function checkOwnRule(use: Use, rule: RuleId): void {
  if (!ownRules(use).includes(rule)) refuseChoice('not-own-rule', use.rule);
}

/** The opponents' rules that can be taken from them. */
export function theirRules({ book, state, seat }: Use): RuleId[] {
  const rules: RuleId[] = [];
  state.rules.forEach((held, holder) => {
    if (holder !== seat && !isProtected(book, state, holder)) rules.push(...held);
  });
  return rules;
}

/** Refuses a rule that is not among `theirRules`, and returns its holder. */
export function checkTheirRule({ book, state, seat, rule }: Use, theirRule: RuleId): Seat {
  const holder = state.rules.findIndex((rules) => rules.includes(theirRule));
  if (holder < 0 || holder === seat) refuseChoice('not-their-rule', rule);
  if (isProtected(book, state, holder)) refuseChoice('protected', rule);
  return holder;
}

export function ownField({ state, seat }: Use): readonly Placement[] {
  return state.fields[seat];
}

/** Refuses a card that is not in `ownField`, and returns where it lies. */
export function checkOwnCard(use: Use, card: Card): Placement {
  return ownField(use).find((placed) => placed.card === card) ?? refuseChoice('not-own-card', use.rule);
}

/** The effect that puts a card in a cell of the user's field. */
export function moveToOwnCell({ seat }: Use, card: Card, { row, col }: Cell): Effect {
  return { type: 'move-card', card, to: { player: seat, row, col } };
}

/** The state that effects start from. A rule is discarded as it is used, unless it is reusable. */
export function afterDiscard(use: Use, ability: Ability): State {
  const { state, seat, rule } = use;
  if (ability.reusable) return state;
  const after = copyState(state);
  after.rules = replaceAt(state.rules, seat, ownRules(use));
  after.discardedRules = append(state.discardedRules, rule);
  return after;
}

import { append, replaceAt, without } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Ability } from '../model/abilities.js';
import type { RuleId } from '../model/rule-card.js';
import type { RulesInPlay } from '../model/rules-in-play.js';
import type { Next } from '../model/state.js';
import type { State } from '../model/types.js';

/** An ability at the moment of its use. */
export interface Use {
  readonly book: RulesInPlay;
  /** The state before anything has happened: the used rule is still held. */
  readonly state: State;
  readonly seat: Seat;
  readonly rule: RuleId;
}

/** A rule is discarded as it is used, unless it is reusable. That comes before its effects. */
export function spend(next: Next, { seat, rule }: Use, ability: Ability): Next {
  if (ability.reusable) return next;
  next.rules = replaceAt(next.rules, seat, without(next.rules[seat], rule));
  next.discardedRules = append(next.discardedRules, rule);
  return next;
}

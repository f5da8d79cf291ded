import { append, replaceAt, without } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Ability } from '../model/abilities.js';
import type { RuleId } from '../model/rule-card.js';
import type { RulesInPlay } from '../model/rules-in-play.js';
import { copyState } from '../model/state.js';
import type { State } from '../model/types.js';

/** An ability at the moment of its use. */
export interface Use {
  readonly book: RulesInPlay;
  /** The state before anything has happened: the used rule is still held. */
  readonly state: State;
  readonly seat: Seat;
  readonly rule: RuleId;
}

/** The state that effects start from. A rule is discarded as it is used, unless it is reusable. */
export function afterDiscard({ state, seat, rule }: Use, ability: Ability): State {
  if (ability.reusable) return state;
  const after = copyState(state);
  after.rules = replaceAt(state.rules, seat, without(state.rules[seat], rule));
  after.discardedRules = append(state.discardedRules, rule);
  return after;
}

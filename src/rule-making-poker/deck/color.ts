import { checkObject } from '../../core/arguments.js';
import { refuseValue } from '../../core/errors.js';
import type { RuleCard } from '../model/rule-card.js';
import { ACTING_FLAGS, ACTING_KEYS } from '../model/rule-card.js';

/**
 * The colour that a rule card is printed in: red with `giveAway`, black if it only scores, and otherwise blue.
 * It is a reading aid: nothing in play depends on it. Throws `invalid-argument` for anything but a rule card.
 */
export function ruleColor(rule: RuleCard): 'black' | 'red' | 'blue' {
  checkObject('rule', rule);
  for (const key of ['giveAway', ...ACTING_FLAGS] as const) {
    if (typeof (rule[key] ?? false) !== 'boolean')
      refuseValue('invalid-argument', `rule.${key}`, 'boolean', rule[key]);
  }
  for (const key of ACTING_KEYS) {
    if (typeof (rule[key] ?? {}) !== 'object')
      refuseValue('invalid-argument', `rule.${key}`, 'Object', rule[key]);
  }
  if (rule.giveAway) return 'red';
  if (rule.ability || rule.winsWhen || ACTING_FLAGS.some((flag) => rule[flag])) return 'blue';
  return rule.score ? 'black' : refuseValue('invalid-argument', 'rule', 'RuleCard', rule);
}

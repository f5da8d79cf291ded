import type { RuleCard, Score } from './types.js';

/** The colour that a rule card is printed in. It is a reading aid: nothing in play depends on it. */
export function ruleColor(rule: RuleCard): 'black' | 'red' | 'blue' {
  if (rule.giveAway) return 'red';
  return rule.ability || rule.winsOnTie || rule.protects || rule.lowestWins || rule.textOnly
    ? 'blue'
    : 'black';
}

export function partsOf({ score }: RuleCard): readonly Score[] {
  if (score === undefined) return [];
  return 'kind' in score ? [score] : score;
}

import type { RuleCard, Score } from './types.js';

/** The flags that are each enough to make a rule. */
export const ACTING_FLAGS = ['winsOnTie', 'protects', 'lowestWins', 'textOnly'] as const;

export function partsOf({ score }: RuleCard): readonly Score[] {
  if (score === undefined) return [];
  return 'kind' in score ? [score] : score;
}

/** Scores fields and rules in the form that states, views and callers have them. They must be known to be sound. */
import { quote, refuseData } from '../../core/errors.js';
import type { CustomScores } from '../model/custom.js';
import type { Placement } from '../model/field/placement.js';
import type { Holding, PlayerResult } from '../model/results.js';
import type { RuleId } from '../model/rule-card.js';
import { gridOf } from './grid.js';
import type { Holder } from './part.js';
import { createScorer, type Scorer } from './scorer.js';

/** What each seat has: its field, and the ids of its rules. */
export interface ScoredTable {
  readonly fields: readonly (readonly Placement[])[];
  readonly rules: readonly (readonly RuleId[])[];
}

function holderOf(field: readonly Placement[], rules: readonly number[]): Holder {
  return { grid: gridOf(field), rules, ruleCount: rules.length, field: () => field };
}

export function holdersOf(scorer: Scorer, { fields, rules }: ScoredTable): Holder[] {
  const indexOf = (id: RuleId): number =>
    scorer.indexOf(id) ??
    refuseData('invalid-state', 'rules', 'other-deck', `the deck has no rule ${quote(id)}`);
  return fields.map((field, seat) => holderOf(field, rules[seat].map(indexOf)));
}

/** Each seat's score, without the work of explaining it. */
export function totalsOf(scorer: Scorer, table: ScoredTable): number[] {
  return holdersOf(scorer, table).map((_, seat, seats) => scorer.total(seats, seat));
}

export function resultsOf(scorer: Scorer, table: ScoredTable): PlayerResult[] {
  return holdersOf(scorer, table).map((_, seat, seats) => scorer.explain(seats, seat));
}

/** A scorer for rules that belong to no deck, and the seats as it reads them. */
export function seatHoldings(
  holdings: readonly Holding[],
  custom: { readonly scores?: CustomScores | undefined },
): { readonly scorer: Scorer; readonly seats: readonly Holder[] } {
  const scorer = createScorer(
    holdings.flatMap(({ rules }) => rules),
    custom?.scores,
  );
  let next = 0;
  const seats = holdings.map(({ field, rules }) =>
    holderOf(
      field,
      rules.map(() => next++),
    ),
  );
  return { scorer, seats };
}

import { range, sum, times } from '../../core/lists.js';
import { createRandom } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import type { Rulebook } from '../../rule-making-poker/internal.js';
import { FACES, Grid, partsOf, type RuleCard } from '../../rule-making-poker/internal.js';

const SAMPLE_FIELDS = 12;
const SAMPLE_CARDS = 10;

/** A deck whose rules score this much on average has a unit of 1. */
const UNIT_POINTS = 4;

/** Whether a rule has points of its own, which can be worked out for a field that does not exist. */
export function canTry(rule: RuleCard): boolean {
  const parts = partsOf(rule);
  return parts.length > 0 && parts.every(({ kind }) => kind !== 'custom' && kind !== 'multiply');
}

/** How large a deck's points are, on some random fields. The bots count in this. The standard deck has about 0.76. */
export function unitOf({ deck, scorer }: Rulebook): number {
  const random = createRandom('typical fields');
  const tried = range(deck.rules.length).filter((rule) => canTry(deck.rules[rule]));
  const sizes = times(SAMPLE_FIELDS, () => {
    const cards = shuffled(range(FACES.length), (n) => random.int(n));
    const seats = times(2, () => ({ grid: new Grid(), rules: [], ruleCount: 0, field: () => [] }));
    for (const { grid } of seats) {
      for (const [cell, card] of cards.splice(0, SAMPLE_CARDS).entries()) grid.put(cell, card);
    }
    return sum(tried.map((rule) => Math.abs(scorer.rulePoints(seats, 0, rule))));
  });
  return sum(sizes) / (SAMPLE_FIELDS * tried.length * UNIT_POINTS) || 1;
}

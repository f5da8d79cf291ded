/** Checks a saved outcome by deciding the game again. */

import { sameJson } from '../../core/json.js';
import { firstRepeat } from '../../core/lists.js';
import { insist } from '../../core/schema.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { RuleCard } from '../model/rule-card.js';
import { partsOf } from '../model/rule-card.js';
import { ruleCard } from '../model/rules-in-play.js';
import type { Outcome, State } from '../model/types.js';
import type { DrawCards } from '../play/ladder.js';
import { decideOutcome } from '../play/winner.js';
import { holdersOf } from '../scoring/score.js';

/** The cards that a save says were drawn. They are not drawn again, since a sampled state has another seed. */
function drawFromSave(book: Rulebook, { draws }: Outcome): DrawCards {
  return (seats, index) => {
    const cards = draws[index]?.map(({ card }) => card) ?? [];
    const fits =
      cards.length === seats.length &&
      firstRepeat(cards) < 0 &&
      cards.every((card) => book.pack.includes(card));
    insist(fits, `outcome.draws[${index}]`, 'each tied player draws a card');
    return cards;
  };
}

/** Whether the rule may have scored otherwise in release 1: it has several parts, or reads other rules. */
function wasCorrected(rule: RuleCard): boolean {
  const parts = partsOf(rule);
  return parts.length > 1 || parts.some(({ kind }) => kind === 'multiply' || kind === 'custom');
}

/** Today's scores, but for the seats whose stored score the state keeps. */
function scoresOf(book: Rulebook, state: State, outcome: Outcome): number[] {
  const holders = holdersOf(book.scorer, state);
  return state.rules.map((held, seat) => {
    const isKept = state.keepsScores && held.some((id) => wasCorrected(ruleCard(book, id)));
    return (isKept ? outcome.scores[seat] : undefined) ?? book.scorer.total(holders, seat);
  });
}

export function checkOutcome(book: Rulebook, state: State, outcome: Outcome): void {
  const expected = decideOutcome(book, state, drawFromSave(book, outcome), scoresOf(book, state, outcome));
  for (const key of ['scores', 'winners', 'decidedBy', 'draws'] as const) {
    insist(sameJson(expected[key], outcome[key]), `outcome.${key}`, 'it does not agree with the table');
  }
}

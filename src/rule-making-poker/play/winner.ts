/** The outcome of a state: its scores, and the winner that the ladder picks. */

import { oneSeatIsLeft } from '../../core/forfeits.js';
import { range } from '../../core/lists.js';
import { shuffled, stream } from '../../core/seed.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { PlayerResult } from '../model/results.js';
import { ruleCard } from '../model/rules-in-play.js';
import type { Outcome, State, Table } from '../model/types.js';
import { holdersOf, resultsOf, totalsOf } from '../scoring/score.js';
import { climbLadder, type DrawCards, drawForWinner, standingOf } from './ladder.js';

type Holdings = Pick<Table, 'fields' | 'rules'>;

export function scoreSeats(book: Rulebook, table: Holdings): PlayerResult[] {
  return resultsOf(book.scorer, table);
}

export function totalScores(book: Rulebook, table: Holdings): number[] {
  return totalsOf(book.scorer, table);
}

/** Each draw is from a freshly shuffled full pack. */
export function drawFromSeed(book: Rulebook, seed: string): DrawCards {
  return (seats, index) => shuffled(book.pack, stream(seed, `rule-making-poker/draw/${index}`), seats.length);
}

/** Ruling: a seat that has forfeited cannot win, and one that is left alone wins with the scores as they stand. */
export function decideOutcome(
  book: Rulebook,
  table: Holdings & Pick<State, 'forfeited'>,
  drawCards: DrawCards,
  scores: readonly number[] = totalScores(book, table),
): Outcome {
  const { forfeited } = table;
  if (oneSeatIsLeft(scores.length, forfeited)) {
    const winners = range(scores.length).filter((seat) => !forfeited.includes(seat));
    return { scores, winners, decidedBy: 'forfeit', draws: [] };
  }
  const standings = scores.map((score, seat) => {
    const rules = table.rules[seat].map((id) => ruleCard(book, id));
    const winsByRule =
      rules.some((rule) => rule.winsWhen) && book.scorer.winsByRule(holdersOf(book.scorer, table), seat);
    return standingOf(score, rules, table.fields[seat].length, winsByRule);
  });
  const { winners: left, decidedBy } = climbLadder(standings, forfeited);
  const { winners, draws } = drawForWinner(left, drawCards);
  return { scores, winners, decidedBy, draws };
}

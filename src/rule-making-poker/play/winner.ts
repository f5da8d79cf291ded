/** The outcome of a state: its scores, and the winner that the ladder picks. */
import { shuffled, stream } from '../../core/seed.js';
import type { Seat } from '../../types/game.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import { resultsOf, totalsOf } from '../scoring/score.js';
import type { PlayerResult } from '../scoring/types.js';
import type { Outcome, Table } from '../types.js';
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

export function decideOutcome(
  book: Rulebook,
  table: Holdings,
  drawCards: DrawCards,
  forfeited: readonly Seat[] = [],
): Outcome {
  const scores = totalScores(book, table);
  const standings = scores.map((score, seat) => {
    const rules = table.rules[seat].map((id) => ruleCard(book, id));
    return standingOf(score, rules, table.fields[seat].length);
  });
  const { winners: left, decidedBy } = climbLadder(standings, forfeited);
  const { winners, draws } = drawForWinner(left, drawCards);
  return { scores, winners, decidedBy, draws };
}

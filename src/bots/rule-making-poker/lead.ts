/** How the heuristic bot judges a table: by its lead in points, once the fields have grown. */
import { sameJson } from '../../core/json.js';
import { range, sum } from '../../core/lists.js';
import { shuffled } from '../../core/seed.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook, Table } from '../../rule-making-poker/internal.js';
import {
  type Card,
  FACES,
  hasRoom,
  nextCells,
  type Placement,
  ruleCard,
  totalScores,
} from '../../rule-making-poker/internal.js';
import type { Decision } from './poker-bot.js';

export type Holdings = Pick<Table, 'fields' | 'rules'>;

/** For each seat, cards that it might still take, each with a number that picks its cell. */
export type Future = readonly (readonly { readonly card: Card; readonly spot: number }[])[];

export function turnsLeft({ cardsLeft, rulesLeft, players }: Table): number {
  return Math.min(cardsLeft / (0.6 * players), rulesLeft / players);
}

export function imagineFuture({ view, random }: Decision): Future {
  const seen = new Set([
    ...view.openCards,
    ...view.discardedCards,
    ...view.fields.flat().map(({ card }) => card),
  ]);
  const unseen = shuffled(
    FACES.filter((card) => !seen.has(card)),
    (n) => random.int(n),
  );
  const count = Math.floor(turnsLeft(view) / 2);
  return view.fields.map(() => unseen.splice(0, count).map((card) => ({ card, spot: random.float() })));
}

function grow(book: Rulebook, field: readonly Placement[], cards: Future[number]): Placement[] {
  const grown = [...field];
  for (const { card, spot } of cards) {
    if (!hasRoom(grown) || grown.some((placed) => placed.card === card)) continue;
    const cells = nextCells(grown, book.houseRules.frame);
    grown.push({ card, ...cells[Math.floor(spot * cells.length)] });
  }
  return grown;
}

/** The opponents that can still win. */
export function rivalsOf({ view, seat, forfeited }: Decision): Seat[] {
  return range(view.players).filter((other) => other !== seat && !forfeited.includes(other));
}

/** 1 if the highest score would win this table, and -1 if the lowest would. */
export function directionOf(book: Rulebook, { forfeited }: Decision, { rules }: Holdings): number {
  const lowestWins = rules.some(
    (held, holder) => !forfeited.includes(holder) && held.some((rule) => ruleCard(book, rule).lowestWins),
  );
  return lowestWins ? -1 : 1;
}

/** Gives a function for how far the seat is ahead of its rivals' mean, if the fields grow as `future` says. */
export function createLead(book: Rulebook, decision: Decision, future: Future): (table: Holdings) => number {
  const { view: now, seat } = decision;
  const rivals = rivalsOf(decision);
  const grown = now.fields.map((field, holder) => grow(book, field, future[holder]));
  const before = totalScores(book, { fields: grown, rules: now.rules });
  return (table) => {
    // Scoring is most of this bot's time, so it leaves out the seats that the action did not touch.
    const moved = table.fields.map((field, holder) => !sameJson(field, now.fields[holder]));
    const touched = table.rules.map((held, holder) => moved[holder] || !sameJson(held, now.rules[holder]));
    const after = totalScores(book, {
      fields: table.fields.map((field, holder) =>
        moved[holder] ? grow(book, field, future[holder]) : grown[holder],
      ),
      rules: table.rules.map((held, holder) => (touched[holder] ? held : [])),
    });
    const scoreOf = (holder: Seat): number => (touched[holder] ? after[holder] : before[holder]);
    const lead = scoreOf(seat) - sum(rivals.map(scoreOf)) / Math.max(1, rivals.length);
    return directionOf(book, decision, table) * lead;
  };
}

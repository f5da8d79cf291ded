// What the score keeper says.
import { RulesError } from 'tablerules';
import { describeCard, describeColor, describeError } from 'tablerules/text';
import { Refusal, scoreOf, type Table, viewOf } from './table.js';

export interface Reader {
  readonly names: readonly string[];
  readonly language: string;
}

export function help({ names }: Reader): string {
  const points = [...names.slice(1).map((_, seat) => seat + 3), 2].join(' ');
  return [
    'Enter each round in one of three ways. You can change to a later way in the middle of a round.',
    '  Cards:   the trump and then each card, as in "red, blue 12, b0"',
    `  Tricks:  who took each, as in "${names[0]}, split ${names[1]}"`,
    `  Points:  everyone's, and then who was left in, as in "points ${points} ${names.at(-1)}"`,
    'You can also type "undo", "undo 3", "new", "help" or "quit".',
  ].join('\n');
}

export function show(table: Table, { names, language }: Reader): string {
  const view = viewOf(table);
  const byName = (numbers: readonly number[]): string =>
    names.map((name, seat) => `${name} ${numbers[seat]}`).join(', ');
  const { points, tricksWon } = scoreOf(table);
  const totals = `Points: ${byName(points.map((scored, seat) => (view?.scores[seat] ?? 0) + (scored ?? 0)))}.`;
  if (view?.outcome)
    return `${totals} Won by ${view.outcome.winners.map((seat) => names[seat]).join(' and ')}.`;
  const start = `${totals} Round ${table.results.length + 1} of ${table.rounds}`;
  if (table.byTricks) return `${start}. Tricks: ${byName(tricksWon)}. Who took the next?`;
  const player = names[view?.currentPlayer ?? 0];
  if (!view?.trump)
    return `${start}: ${player} leads. Type the trump, who took the first trick, or the points.`;
  const cards = view.trick.map(({ card }) => describeCard(card, language)).join(', ') || 'nothing';
  const trump = describeColor(view.trump, language);
  return `${start}, trump ${trump}. Tricks: ${byName(view.tricksWon)}. On the table: ${cards}. ${player} plays.`;
}

/** The card that a refused one contradicts may be the real mistake, so the table is told how to get back to it. */
function suspect(earlier: string | undefined, table: Table | undefined, language: string): string {
  const [, index] = /cards\[(\d+)\]$/.exec(earlier ?? '') ?? [];
  const since = index ? table?.byCards?.cards.slice(Number(index)) : undefined;
  if (!since) return '';
  const card = describeCard(since[0], language);
  return `\n! It does not fit ${card}, which "undo ${since.length}" takes back. Or go on by tricks, or by points.`;
}

/** Why something was refused. Any other error is a bug, and is thrown again. */
export function explain(error: unknown, { names, language }: Reader, table?: Table): string {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof RulesError)) throw error;
  const { fault } = error;
  const cause = fault.code === 'invalid-record' ? fault.cause : undefined;
  return describeError(cause ?? fault, language, { names }) + suspect(cause?.earlier, table, language);
}

// Keeps score for a game of Voodoo Prince with real cards. The first name leads.
// npx tsx docs/examples/score-keeper.ts Ana Ben Cho [--rounds 3] [--lang ko]
// Type a colour for each round's trump, then the cards as they are played ("blue 12, b0"), or "undo".
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { RulesError } from 'tablerules';
import { describeCard, describeColor, describeError } from 'tablerules/text';
import {
  COLORS,
  type Color,
  follow,
  parseCard,
  type SeenRound,
  type View,
  voodooPrince,
} from 'tablerules/voodoo-prince';

const { values, positionals: names } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, lang: { type: 'string', default: 'en' } },
  allowPositionals: true,
});
const options = { players: names.length, rounds: Number(values.rounds), seat: null };

/** The log after each entry. `follow` keeps nothing, so to undo is to drop the last one. */
const history: (readonly SeenRound[])[] = [];

/** `null` before the first trump, which the game cannot begin without. */
function currentView(): View | null {
  const seen = history.at(-1);
  return seen ? follow(voodooPrince, { ...options, seen }).view : null;
}

function parseColor(text: string): Color | undefined {
  return COLORS.find((color) => [color, color[0], describeColor(color, 'ko')].includes(text));
}

function enter(text: string): void {
  const seen = history.at(-1) ?? [];
  const trump = parseColor(text);
  const round = seen.at(-1) ?? { cards: [] };
  const next = trump
    ? [...seen, { trump, cards: [] }]
    : [...seen.slice(0, -1), { ...round, cards: [...round.cards, parseCard(text)] }];
  // This throws if the entry cannot be right, and the log then stays as it was.
  follow(voodooPrince, { ...options, seen: next });
  history.push(next);
}

function show(view: View | null): string {
  if (view === null) return 'Round 1: which colour is trump?';
  const scores = names.map((name, seat) => `${name} ${view.scores[seat]}`).join(', ');
  if (view.currentPlayer === null) {
    return `Points: ${scores}. Won by ${view.outcome?.winners.map((seat) => names[seat]).join(' and ')}.`;
  }
  const player = names[view.currentPlayer];
  if (view.phase === 'choose-trump')
    return `Points: ${scores}. Round ${view.round}: ${player} names the trump.`;
  const table = view.trick.map(({ card }) => describeCard(card, values.lang)).join(', ') || 'nothing';
  return `Points: ${scores}. Tricks: ${view.tricksWon.join('-')}. On the table: ${table}. ${player} plays.`;
}

/** Runs a step and tells whether it worked. If it is refused, the table is told why. */
function attempt(step: () => unknown): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const { fault } = error;
    const cause = fault.code === 'invalid-record' ? fault.cause : undefined;
    console.log(`! ${describeError(cause ?? fault, values.lang, { names })}`);
    return false;
  }
}

// Wrong options are better refused now than after the first entry.
if (!attempt(() => follow(voodooPrince, { ...options, seen: [{ trump: 'red', cards: [] }] })))
  process.exit(1);

console.log(show(null));
for await (const line of createInterface({ input: process.stdin })) {
  const entries = line.split(',').map((entry) => entry.trim().toLowerCase());
  for (const entry of entries.filter(Boolean)) {
    if (entry === 'undo') history.pop();
    // After a refusal, the rest of the line would go to the wrong players.
    else if (!attempt(() => enter(entry))) break;
  }
  console.log(show(currentView()));
}

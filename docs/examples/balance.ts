// Tells whether a deck of Rule Making Poker is fair. The cards that stand out come first.
// npx tsx docs/examples/balance.ts docs/examples/comic-deck.json [--games 400] [--players 4] [--seed demo] [--quick]
// With --quick, a weaker and much faster bot plays in place of the expert.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { SingleBar } from 'cli-progress';
import { type Balance, type Estimate, measureBalance, pokerHeuristicBot } from 'tablerules/bots';
import { createRuleMakingPoker, parseDeck } from 'tablerules/rule-making-poker';

type Rule = Balance['rules'][number];

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const points = (value: number): string => value.toFixed(1);

function withInterval(estimate: Estimate | null, show: (value: number) => string): string {
  return estimate ? `${show(estimate.mean)} (${show(estimate.low)} to ${show(estimate.high)})` : '-';
}

/** How far the whole interval of the taker's wins lies from the even share. It is negative if it holds that share. */
function gapOf({ takerWins }: Rule, even: number): number {
  return takerWins ? Math.max(takerWins.low - even, even - takerWins.high) : -1;
}

function noteOn(rule: Rule, even: number): string {
  if (rule.takerWins && gapOf(rule, even) > 0) return rule.takerWins.mean > even ? 'strong' : 'weak';
  if (rule.taken.low > 0.9) return 'nearly always taken';
  return rule.taken.high < 0.1 ? 'hardly ever taken' : '';
}

function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('  '));
  console.log(`${lines.map((line) => line.trimEnd()).join('\n')}\n`);
}

function printBalance({ rules, seats, decidedBy }: Balance): void {
  const even = 1 / seats.length;
  const standsOut = (rule: Rule): number => (noteOn(rule, even) ? 1 : 0);
  const inOrder = rules.toSorted((a, b) => standsOut(b) - standsOut(a) || gapOf(b, even) - gapOf(a, even));
  printTable([
    ['Rule', 'Taken', 'Points', 'Taker wins', 'Note'],
    ...inOrder.map((rule) => [
      rule.id,
      withInterval(rule.taken, percent),
      withInterval(rule.points, points),
      withInterval(rule.takerWins, percent),
      noteOn(rule, even),
    ]),
  ]);
  printTable([['Seat', 'Wins'], ...seats.map((wins, seat) => [`${seat}`, withInterval(wins, percent)])]);
  printTable([
    ['Decided by', 'Games'],
    ...Object.entries(decidedBy).map(([way, games]) => [way, `${games}`]),
  ]);
  console.log(`An even share is ${percent(even)}. One card in twenty looks strong or weak by chance.`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '400' },
      players: { type: 'string', default: '4' },
      seed: { type: 'string', default: 'demo' },
      quick: { type: 'boolean', default: false },
    },
  });
  if (positionals.length !== 1) throw new Error('Give one deck file, such as docs/examples/comic-deck.json.');
  const game = createRuleMakingPoker(parseDeck(readFileSync(positionals[0])));

  const bar = new SingleBar({ noTTYOutput: true });
  const balance = await measureBalance(game, {
    games: Number(values.games),
    players: Number(values.players),
    seed: values.seed,
    bot: values.quick ? pokerHeuristicBot(game) : undefined,
    onProgress: ({ done, total }) => (done === 1 ? bar.start(total, done) : bar.update(done)),
  }).finally(() => bar.stop());
  printBalance(balance);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

/** How often heuristic bots take each rule of the standard deck, and what it yields. Arguments: games, players. */
import { replay } from 'tablerules';
import { playMatch, pokerHeuristicBot } from 'tablerules/bots';
import { ruleMakingPoker as game, ruleColor } from 'tablerules/rule-making-poker';
import { percent, printTable } from './report.js';

const [games = 4000, players = 4] = process.argv.slice(2).map(Number);
const bots = Array.from({ length: players }, () => pokerHeuristicBot(game));

/** The two copies of a rule share a row. */
const rowOf = (id) => id.replace(/-\d$/, '');
const rows = new Map(
  game.deck.rules.map((rule) => [
    rowOf(rule.id),
    { rule, offered: 0, taken: 0, held: 0, points: 0, wins: 0 },
  ]),
);
const seatWins = bots.map(() => 0);
let allPoints = 0;

for (let i = 0; i < games; i++) {
  const { outcome, record } = playMatch(game, { players, seed: `balance ${i}` }, bots);
  const views = replay(game, record).map((state) => game.view(state, null));
  const [winner] = outcome.winners;
  seatWins[winner]++;
  for (const id of new Set(views.slice(0, -1).flatMap((view) => view.openRules)))
    rows.get(rowOf(id)).offered++;
  for (const { rule, player } of record.actions.filter(({ type }) => type === 'take-rule')) {
    rows.get(rowOf(rule)).taken++;
    rows.get(rowOf(rule)).wins += Number(player === winner);
  }
  for (const { rule, points } of game.score(views.at(-1)).flatMap((result) => result.rules)) {
    rows.get(rowOf(rule)).held++;
    rows.get(rowOf(rule)).points += points;
    allPoints += points;
  }
}

console.log(`${games} games of ${players}. Mean score: ${(allPoints / games / players).toFixed(1)}.`);
printTable(
  [...rows].map(([id, { rule, offered, taken, held, points, wins }]) => ({
    Rule: `\`${id}\``,
    Colour: ruleColor(rule),
    Points: rule.score?.points ?? '',
    Taken: percent(taken / offered, 0),
    Yield: rule.score && held > 0 ? (points / held).toFixed(1) : '',
    'Taker wins': taken >= 100 ? percent(wins / taken, 0) : '',
  })),
);
printTable(
  seatWins.map((wins, seat) => {
    const margin = 1.96 * Math.sqrt((wins * (1 - wins / games)) / games ** 2);
    return { Seat: seat, Wins: `${percent(wins / games)} ± ${percent(margin)}` };
  }),
);

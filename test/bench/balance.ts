/** How experts play the standard deck: each rule card, each seat, and what decides. Arguments: games, players. */
import { measureBalance } from 'tablerules/bots';
import { ruleMakingPoker as game, ruleColor } from 'tablerules/rule-making-poker';
import { percent, printTable, withInterval } from './report.js';

const [games = 1000, players = 4] = process.argv.slice(2).map(Number);
const { rules, seats, decidedBy } = await measureBalance(game, { players, games, seed: 'balance' });

const share = (estimate) => (estimate ? withInterval(estimate, (value) => percent(value, 0)) : '');

console.log(`${games} games of ${players}.`);
printTable(
  rules.map(({ id, taken, points, takerWins }, index) => ({
    Rule: `\`${id}\``,
    Colour: ruleColor(game.deck.rules[index]),
    Taken: share(taken),
    Points: points ? withInterval(points, (value) => value.toFixed(1)) : '',
    'Taker wins': share(takerWins),
  })),
);
printTable(seats.map((wins, seat) => ({ Seat: seat, Wins: share(wins) })));
printTable(
  Object.entries(decidedBy).map(([way, count]) => ({ 'Decided by': way, Games: percent(count / games, 0) })),
);

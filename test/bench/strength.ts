/** How the bots do, each against three others. The argument scales the number of games. */
import { ruleMakingPoker as poker, voodooPrince as voodoo } from 'tablerules';
import { ismctsBot, pokerHeuristicBot, randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';
import { machine, printTable, withInterval } from './report.js';

const scale = Number(process.argv[2] ?? 1);
const botsOf = (game, heuristic) => ({
  random: randomBot,
  heuristic,
  search: ismctsBot(game, { iterations: 1000 }),
});
const [voodooBots, pokerBots] = [botsOf(voodoo, voodooHeuristicBot), botsOf(poker, pokerHeuristicBot(poker))];

const rows = [];
for (const [game, entrants, name, rival, count] of [
  [voodoo, voodooBots, 'heuristic', 'random', 4000],
  [voodoo, voodooBots, 'search', 'random', 1000],
  [voodoo, voodooBots, 'search', 'heuristic', 1000],
  [poker, pokerBots, 'heuristic', 'random', 1000],
  [poker, pokerBots, 'search', 'heuristic', 100],
]) {
  const games = 4 * Math.ceil((count * scale) / 4);
  const bots = [name, rival, rival, rival].map((key) => entrants[key]);
  const result = await runTournament(game, { bots, games, seed: 'strength' });
  if (result.failed > 0) throw new Error(result.failures[0].fault.message);
  rows.push({
    Game: game.id,
    Bot: name,
    'Against three': rival,
    Games: games,
    Wins: withInterval(result.bots[0].winShare),
    Score: withInterval(result.bots[0].score, (score) => score.toFixed(1)),
  });
}
console.log(machine);
printTable(rows);

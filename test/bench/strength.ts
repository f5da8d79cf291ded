/** How the bots do, each against three others. The first argument scales the number of games, and a second picks a game. */
import { ruleMakingPoker as poker, voodooPrince as voodoo } from 'tablerules';
import {
  ismctsBot,
  pokerExpertBot,
  pokerHeuristicBot,
  randomBot,
  runTournament,
  voodooExpertBot,
  voodooHeuristicBot,
} from 'tablerules/bots';
import { GAME_NAMES, machine, printTable, withInterval } from './report.js';

const [scale = 1, only] = process.argv.slice(2);
const botsOf = (game, heuristic, expert) => ({
  random: randomBot,
  heuristic,
  search: ismctsBot(game, { iterations: 1000 }),
  expert,
});
const voodooBots = botsOf(voodoo, voodooHeuristicBot, voodooExpertBot(voodoo));
const pokerBots = botsOf(poker, pokerHeuristicBot(poker), pokerExpertBot(poker));

const rows = [];
for (const [game, entrants, name, rival, count] of [
  [voodoo, voodooBots, 'heuristic', 'random', 1000],
  [voodoo, voodooBots, 'search', 'heuristic', 200],
  [voodoo, voodooBots, 'expert', 'heuristic', 200],
  [voodoo, voodooBots, 'expert', 'search', 200],
  [poker, pokerBots, 'heuristic', 'random', 400],
  [poker, pokerBots, 'search', 'heuristic', 120],
  [poker, pokerBots, 'expert', 'heuristic', 200],
]) {
  if (only !== undefined && only !== game.id) continue;
  const games = 4 * Math.ceil((count * Number(scale)) / 4);
  const spent = { microseconds: 0, moves: 0 };
  const timed = (view, random) => {
    const before = process.cpuUsage();
    const action = entrants[name](view, random);
    const { user, system } = process.cpuUsage(before);
    spent.microseconds += user + system;
    spent.moves++;
    return action;
  };
  const bots = [timed, entrants[rival], entrants[rival], entrants[rival]];
  const options = { bots, games, seed: 'strength', seating: 'shuffled', onFailure: 'forfeit' };
  const result = await runTournament(game, options);
  if (result.failed > 0) throw new Error(result.failures[0].fault.message);
  rows.push({
    Game: GAME_NAMES[game.id],
    Bot: name,
    'Against three': rival,
    Games: games,
    Wins: withInterval(result.bots[0].winShare),
    Score: withInterval(result.bots[0].score, (score) => score.toFixed(1)),
    'ms a move': Number((spent.microseconds / spent.moves / 1000).toPrecision(2)),
  });
}
console.log(machine);
printTable(rows);

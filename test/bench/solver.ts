/** How long `solveRound` takes, in processor time. The argument is the number of deals for each row. */
import { createRandom } from 'tablerules';
import { createVoodooPrince, solveRound, voodooPrince } from 'tablerules/voodoo-prince';
import { machine, printTable } from './report.js';

const deals = Number(process.argv[2] ?? 101);

/** The start of the first trick with this many cards a hand, after random play. */
function positionOf(game, players, cards, seed) {
  const random = createRandom(seed);
  let state = game.setup({ players, seed });
  while (game.view(state, game.currentPlayer(state)).hand.length > cards) {
    const actions = game.legalActions(state);
    state = game.reduce(state, actions[random.int(actions.length)]);
  }
  return state;
}

const rows = [
  ['A whole deal for two', voodooPrince, 2, 13],
  ['Four players, nine cards left', voodooPrince, 4, 9],
  ['Four players, a deal of nine', createVoodooPrince({ byPlayers: { 4: { handSize: 9 } } }), 4, 9],
].map(([name, game, players, cards]) => {
  let unsolved = 0;
  const times = Array.from({ length: deals }, (_, seed) => {
    const state = positionOf(game, players, cards, seed);
    const before = process.cpuUsage();
    if (solveRound(state) === null) unsolved++;
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  }).sort((a, b) => a - b);
  const at = (share) => times[Math.round(Math.min(Math.max(share, 0), 1) * (deals - 1))].toFixed(1);
  // The median lies between these two ranks 95 times in 100.
  const reach = 0.98 / Math.sqrt(deals);
  return {
    Position: name,
    'Median ms': `${at(0.5)} (${at(0.5 - reach)} to ${at(0.5 + reach)})`,
    'Nine in ten': at(0.9),
    Slowest: at(1),
    Unsolved: unsolved,
  };
});
console.log(machine);
printTable(rows);

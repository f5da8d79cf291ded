/**
 * How often a tournament's 95% intervals hold the true value, over seeded runs of 240 games. The true value is taken
 * to be the mean of all the runs. It fails outside 92% to 98%. The arguments are the number of runs, and one line-up
 * to play alone.
 */
import { ruleMakingPoker, voodooPrince } from 'tablerules';
import { mergeResults, randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';
import { GAME_NAMES, machine, percent, printTable } from './report.js';

const runs = Number(process.argv[2] ?? 400);
const only = process.argv[3];
const ENTRANTS = { H: voodooHeuristicBot, R: randomBot };
const fair = { seating: 'shuffled', onFailure: 'forfeit' };
const oneRound = { options: { rounds: 1 } };

const KINDS = {
  Bots: ({ bots }) => bots.map(({ winShare }) => winShare),
  Seats: ({ seats }) => seats.map(({ winShare }) => winShare),
  Scores: ({ bots, seats }) => [...bots, ...seats].map(({ score }) => score),
  Differences: ({ differences = [] }) => differences.flatMap((row, bot) => row.slice(0, bot)),
};

const average = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

/**
 * For each estimate of one kind, the share of the results whose interval holds the true value. One that is the same
 * in every run is left out, since no interval can miss it.
 */
function coverages(results, estimatesOf) {
  const table = results.map(estimatesOf);
  return table[0].flatMap((_, column) => {
    const estimates = table.map((row) => row[column]);
    const truth = average(estimates.map(({ mean }) => mean));
    if (estimates.every(({ mean }) => Math.abs(mean - truth) < 1e-9)) return [];
    return average(estimates.map(({ low, high }) => Number(low <= truth && truth <= high)));
  });
}

const cellOf = (shares) => (shares.length > 0 ? percent(average(shares)) : 'exact');

const byDeal = [];
const byGame = [];
const singles = [];
for (const [game, lineUp, settings] of [
  [voodooPrince, 'HR', { ...fair, ...oneRound }],
  [voodooPrince, 'HHRR', { ...fair, ...oneRound }],
  [voodooPrince, 'HHHR', oneRound],
  [voodooPrince, 'HHHH', { ...fair, ...oneRound }],
  [voodooPrince, 'HHHHR', { ...fair, ...oneRound }],
  [ruleMakingPoker, 'RRRRRR', fair],
]) {
  if (only && lineUp !== only) continue;
  const bots = [...lineUp].map((letter) => ENTRANTS[letter]);
  const results = [];
  for (let run = 0; run < runs; run++) {
    results.push(await runTournament(game, { ...settings, bots, games: 240, seed: `coverage ${run}` }));
  }
  const withoutDeals = results.map(({ deals, ...result }) => mergeResults([result]));
  const label = { Game: GAME_NAMES[game.id], 'Line-up': lineUp, Seating: settings.seating ?? 'rotated' };
  const [paired, independent] = [{ ...label }, { ...label }];
  for (const [kind, estimatesOf] of Object.entries(KINDS)) {
    const shares = coverages(results, estimatesOf);
    singles.push(...shares);
    paired[kind] = cellOf(shares);
    if (kind !== 'Differences') independent[kind] = cellOf(coverages(withoutDeals, estimatesOf));
    if (average(shares) < 0.92 || average(shares) > 0.98) process.exitCode = 1;
  }
  byDeal.push(paired);
  byGame.push(independent);
}

console.log(`${machine}\n\nWith the deal as the unit:`);
printTable(byDeal);
console.log(
  `Single estimates lie from ${percent(Math.min(...singles))} to ${percent(Math.max(...singles))}.`,
);
console.log('\nWith the games taken as independent:');
printTable(byGame);

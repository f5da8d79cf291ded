/**
 * How often a tournament's 95% intervals hold the true value, in a made-up game where that is known. It fails below
 * 92%, and for ratings above 98%. The argument is the number of runs for each row.
 */
import { runTournament } from 'tablerules/bots';
import { auction, bidders, meanBid } from '../support/auction.js';
import { percent, printTable } from './report.js';

const runs = Number(process.argv[2] ?? 400);

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const average = (numbers) => total(numbers) / numbers.length;

function tablesOf(bots, players) {
  if (players === 0) return [[]];
  return bots.flatMap((bot, at) => tablesOf(bots.slice(at + 1), players - 1).map((rest) => [bot, ...rest]));
}

/** Pairs of an estimate and its true value, by kind. */
function kindsOf(ratings, players) {
  const tables = tablesOf([...ratings.keys()], players);
  const weightOf = (bot) => 10 ** (ratings[bot] / 400);
  const shareWith = (bot, other) =>
    average(
      tables
        .filter((table) => table.includes(bot) && table.includes(other))
        .map((table) => weightOf(bot) / total(table.map(weightOf))),
    );
  const leads = ratings.map((_, bot) =>
    ratings.map((_, other) => shareWith(bot, other) - shareWith(other, bot)),
  );
  const shares = ratings.map((_, bot) => shareWith(bot, bot));
  return {
    Ratings: (result) => result.ratings.map((rating, bot) => [rating, ratings[bot] - average(ratings)]),
    Wins: ({ bots }) => bots.map(({ winShare }, bot) => [winShare, shares[bot]]),
    Seats: ({ seats }) => seats.map(({ winShare }) => [winShare, 1 / players]),
    Scores: ({ bots }) => bots.map(({ score }, bot) => [score, meanBid(ratings[bot])]),
    Differences: ({ differences }) =>
      differences.flatMap((row, bot) => row.slice(0, bot).map((lead, other) => [lead, leads[bot][other]])),
  };
}

const LADDER = [300, 200, 120, 50, 0, 0, -100, -250];
const rows = [];
for (const [ratings, players, games, seating] of [
  [[100, 0], 2, 240, 'fresh'],
  [[100, 0], 2, 240, 'shuffled'],
  [[150, 0, -200], 3, 60, 'fresh'],
  [[150, 0, 0, -200], 4, 240, 'fresh'],
  [[150, 0, 0, -200], 4, 240, 'shuffled'],
  [LADDER, 2, 240, 'fresh'],
  [LADDER, 4, 240, 'fresh'],
  [LADDER, 3, 480, 'shuffled'],
]) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    const seed = `coverage ${run}`;
    results.push(await runTournament(auction, { bots: bidders(ratings), players, games, seating, seed }));
  }
  const row = { Bots: ratings.length, Players: players, Games: games, Seating: seating };
  for (const [kind, pairsOf] of Object.entries(kindsOf(ratings, players))) {
    const coverage = average(
      results.flatMap(pairsOf).map(([{ low, high }, truth]) => +(low <= truth && truth <= high)),
    );
    row[kind] = percent(coverage);
    if (coverage < 0.92 || (kind === 'Ratings' && coverage > 0.98)) process.exitCode = 1;
  }
  rows.push(row);
}
printTable(rows);

/**
 * The error rates and the mean length of `compareBots`, in a made-up game where a bot's gain is known. It fails if a
 * rate is past its promise by more than two standard errors. The argument is the number of runs for each row.
 */
import { compareBots } from 'tablerules/bots';
import { auction, bidder, ratingThatGains } from '../support/auction.js';
import { percent, printTable } from './report.js';

const runs = Number(process.argv[2] ?? 300);
const isPast = (rate, limit) => rate > limit + 2 * Math.sqrt((limit * (1 - limit)) / runs);

const rows = [];
for (const players of [2, 4]) {
  for (const gain of [-0.1, 0, 0.03, 0.1]) {
    const bots = { candidate: bidder(ratingThatGains(gain, players)), baseline: bidder(0) };
    const results = [];
    for (let run = 0; run < runs; run++) {
      results.push(await compareBots(auction, { ...bots, players, seed: `compare ${run}` }));
    }
    const average = (measure) => results.reduce((total, result) => total + measure(result), 0) / runs;
    const better = average(({ verdict }) => verdict === 'better');
    if (gain <= 0 ? isPast(better, 0.05) : isPast(1 - better, 0.1)) process.exitCode = 1;
    rows.push({
      Players: players,
      'True gain': gain,
      'Called better': percent(better),
      Undecided: percent(average(({ verdict }) => verdict === 'undecided')),
      'Mean games': Math.round(average(({ games }) => games)),
      'Interval holds the gain': percent(
        average(({ difference }) => difference.low <= gain && gain <= difference.high),
      ),
    });
  }
}
printTable(rows);

// Cuts a tournament into ranges, and joins and prints what comes back. Who plays them is up to the caller.
import { SingleBar } from 'cli-progress';
import { mergeResults } from 'tablerules/bots';
import { entrants } from './worker.js';

// Any size gives the same result. A range that takes some seconds wastes little when a worker is lost.
const GAMES_PER_RANGE = 10;

/** Calls `play` for every range at once, and shows a progress bar until all have a result. */
export async function playInRanges(total, seed, play) {
  if (!Number.isInteger(total) || total < 1) throw new Error('The number of games must be 1 or more.');
  const bar = new SingleBar({ noTTYOutput: true });
  bar.start(total, 0);
  const results = Array.from({ length: Math.ceil(total / GAMES_PER_RANGE) }, async (_, index) => {
    const from = index * GAMES_PER_RANGE;
    const games = Math.min(GAMES_PER_RANGE, total - from);
    const result = await play({ seed, from, games });
    bar.increment(games);
    return result;
  });
  return mergeResults(await Promise.all(results).finally(() => bar.stop()));
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const withInterval = ({ mean, low, high }) => `${percent(mean)} (${percent(low)} to ${percent(high)})`;

export function printResult({ bots, differences, finished, failed }) {
  const names = Object.keys(entrants);
  console.log(`${finished} games finished, ${failed} failed`);
  for (const [index, { winShare, score }] of bots.entries()) {
    console.log(
      `${names[index].padEnd(10)} wins ${withInterval(winShare)}, mean score ${score.mean.toFixed(2)}`,
    );
  }
  console.log(`${names[0]} less ${names[1]}: ${withInterval(differences[0][1])}`);
}

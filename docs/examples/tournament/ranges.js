// Cuts a tournament into ranges, and joins and prints what comes back. Who plays them is up to the caller.
import { SingleBar } from 'cli-progress';
import { mergeResults } from 'tablerules/bots';
import playRange from './worker.js';

// Any size gives the same result. A range that takes some seconds wastes little when a worker is lost.
const GAMES_PER_RANGE = 10;

/**
 * Takes the settings as they were typed. Calls `play` for every range at once, with the id of the tournament, and shows
 * a progress bar until all have a result.
 */
export async function playInRanges(typed, play) {
  const total = Number(typed.games);
  if (!Number.isInteger(total) || total < 1) throw new Error('The number of games must be 1 or more.');
  const settings = { seed: typed.seed, players: typed.players === undefined ? null : Number(typed.players) };
  // A range of no games checks the settings, before any worker gets them.
  const { id } = await playRange({ ...settings, games: 0 });

  const bar = new SingleBar({ noTTYOutput: true });
  bar.start(total, 0);
  const results = Array.from({ length: Math.ceil(total / GAMES_PER_RANGE) }, async (_, index) => {
    const from = index * GAMES_PER_RANGE;
    const games = Math.min(GAMES_PER_RANGE, total - from);
    const result = await play({ ...settings, from, games }, id);
    bar.increment(games);
    return result;
  });
  return mergeResults(await Promise.all(results).finally(() => bar.stop()));
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const withInterval = ({ mean, low, high }, show) => `${show(mean)} (${show(low)} to ${show(high)})`;

/** Prints the bots, with the highest rating first. */
export function printResult({ names, bots, ratings, finished, failed }) {
  console.log(`${finished} games finished, ${failed} failed`);
  const rows = names.map((name, index) => ({ name, rating: ratings[index], ...bots[index] }));
  const width = Math.max(...names.map((name) => name.length));
  for (const { name, rating, games, winShare, score } of rows.sort((a, b) => b.rating.mean - a.rating.mean)) {
    const figures = [
      `rating ${withInterval(rating, Math.round)}`,
      `wins ${withInterval(winShare, percent)} of ${games} games`,
      `mean score ${score?.mean.toFixed(2) ?? 'unknown'}`,
    ];
    console.log(`${name.padEnd(width)}  ${figures.join(', ')}`);
  }
}

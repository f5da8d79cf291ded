// A tournament spread over worker threads. The result is the same for any number of them.
// node docs/examples/tournament/main.js [games] [seed]
import { SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';
import { mergeResults } from 'tablerules/bots';
import { entrants } from './worker.js';

const GAMES_PER_TASK = 12;
const total = Number(process.argv[2] ?? 600);
const seed = process.argv[3] ?? 'demo';

const pool = new Piscina({ filename: new URL('worker.js', import.meta.url).href });
const bar = new SingleBar({ noTTYOutput: true });
bar.start(total, 0);

const tasks = Array.from({ length: Math.ceil(total / GAMES_PER_TASK) }, async (_, task) => {
  const from = task * GAMES_PER_TASK;
  const games = Math.min(GAMES_PER_TASK, total - from);
  const result = await pool.run({ seed, from, games });
  bar.increment(games);
  return result;
});
const { bots, finished, failed } = mergeResults(await Promise.all(tasks).finally(() => bar.stop()));

const percent = (share) => `${(100 * share).toFixed(1)}%`;
console.log(`${finished} games finished, ${failed} failed`);
Object.keys(entrants).forEach((name, index) => {
  const { mean, low, high } = bots[index].winShare;
  const points = bots[index].score.mean.toFixed(2);
  console.log(
    `${name.padEnd(10)} wins ${percent(mean)} (${percent(low)} to ${percent(high)}), mean score ${points}`,
  );
});

// A tournament spread over worker threads. The result is the same for any number of them.
// node docs/examples/tournament/main.js [games] [seed] [players]
import { Piscina } from 'piscina';
import { playInRanges, printResult } from './ranges.js';

const [games = 600, seed = 'demo', players] = process.argv.slice(2);
const pool = new Piscina({ filename: new URL('worker.js', import.meta.url).href });

try {
  printResult(await playInRanges({ games, seed, players }, (range) => pool.run(range)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

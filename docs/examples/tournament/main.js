// A tournament spread over worker threads. The result is the same for any number of them.
// node docs/examples/tournament/main.js [games] [seed]
import { Piscina } from 'piscina';
import { playInRanges, printResult } from './ranges.js';

const [games = 600, seed = 'demo'] = process.argv.slice(2);
const pool = new Piscina({ filename: new URL('worker.js', import.meta.url).href });

printResult(await playInRanges(Number(games), seed, (range) => pool.run(range)));

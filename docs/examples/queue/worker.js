// Plays the ranges that run.js puts in the queue. Start one for each core, on any number of machines.
// README.md has the options.
import { parseArgs } from 'node:util';
import { Worker } from 'bullmq';
import playRange from '../tournament/worker.js';
import { codeHash } from './code-hash.js';

const { values } = parseArgs({
  options: {
    redis: { type: 'string', default: 'redis://127.0.0.1:6379' },
    'lock-seconds': { type: 'string', default: '30' },
  },
});

const lockSeconds = Number(values['lock-seconds']);
if (!(lockSeconds >= 1 && lockSeconds <= 86_400)) {
  console.error(`--lock-seconds must be a number from 1 to 86400, not "${values['lock-seconds']}".`);
  process.exit(1);
}

function play(job) {
  if (job.data.codeHash !== codeHash) {
    throw new Error(
      'A worker has other bots than this run. Give all the same code, and restart the workers.',
    );
  }
  console.log(`playing ${job.id}`);
  return playRange(job.data.range);
}

// A worker renews its lock between moves. If it dies, the lock runs out and another worker plays the range again.
const lockDuration = Math.round(1000 * lockSeconds);
const worker = new Worker('tournament', play, {
  connection: { url: values.redis },
  lockDuration,
  stalledInterval: lockDuration,
  maxStalledCount: 10,
});

worker.on('completed', (job) => console.log(`finished ${job.id}`));
worker.on('failed', (job, error) => console.error(`failed ${job?.id}: ${error.message}`));
worker.on('error', (error) => console.error(`Redis: ${error.message}`));

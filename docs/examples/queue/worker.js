// Plays the ranges that run.js puts in the queue. Start one for each core, on any number of machines.
// node docs/examples/queue/worker.js [--redis redis://127.0.0.1:6379] [--lock-seconds 30]
import { parseArgs } from 'node:util';
import { Worker } from 'bullmq';
import playRange from '../tournament/worker.js';

const { values } = parseArgs({
  options: {
    redis: { type: 'string', default: 'redis://127.0.0.1:6379' },
    'lock-seconds': { type: 'string', default: '30' },
  },
});

function play(job) {
  console.log(`playing ${job.id}`);
  return playRange(job.data);
}

// A worker renews its lock between games. If it dies, the lock runs out and another worker plays the range again.
const lockDuration = 1000 * Number(values['lock-seconds']);
const worker = new Worker('tournament', play, {
  connection: { url: values.redis },
  lockDuration,
  stalledInterval: lockDuration,
  maxStalledCount: 10,
});

worker.on('completed', (job) => console.log(`finished ${job.id}`));
worker.on('failed', (job, error) => console.error(`failed ${job?.id}: ${error.message}`));
worker.on('error', (error) => console.error(`Redis: ${error.message}`));

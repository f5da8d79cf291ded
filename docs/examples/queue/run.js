// A tournament spread over BullMQ workers. Stop it and start it again at any time: Redis keeps what is done.
// node docs/examples/queue/run.js [--games 600] [--seed demo] [--redis redis://127.0.0.1:6379] [--out result.json]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Queue, QueueEvents } from 'bullmq';
import { playInRanges, printResult } from '../tournament/ranges.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '600' },
    seed: { type: 'string', default: 'demo' },
    redis: { type: 'string', default: 'redis://127.0.0.1:6379' },
    out: { type: 'string' },
  },
});

const connection = { url: values.redis };
const queue = new Queue('tournament', { connection });
const events = new QueueEvents('tournament', { connection });
for (const client of [queue, events]) {
  // Both keep trying to connect.
  client.on('error', (error) => console.error(`Redis: ${error.message}`));
  // Each range that is waited for adds a listener.
  client.setMaxListeners(0);
}

async function playOnWorker(range) {
  // BullMQ ignores a job whose id it has already. So a second run finds the ranges of the first, done or not.
  const jobId = `${encodeURIComponent(range.seed)}-${range.from}-${range.games}`;
  const job = await queue.add('range', range, { jobId });
  if (await job.isFailed()) await job.retry();
  return job.waitUntilFinished(events);
}

try {
  await events.waitUntilReady();
  const result = await playInRanges(Number(values.games), values.seed, playOnWorker);
  printResult(result);
  if (values.out) writeFileSync(values.out, JSON.stringify(result));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await Promise.all([queue.close(), events.close()]);
}

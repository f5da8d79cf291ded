// A tournament spread over BullMQ workers. Stop it and start it again at any time: Redis keeps what is done.
// README.md has the options.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Queue, QueueEvents } from 'bullmq';
import { playInRanges, printResult } from '../tournament/ranges.js';
import { codeHash } from './code-hash.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '600' },
    seed: { type: 'string', default: 'demo' },
    players: { type: 'string' },
    redis: { type: 'string', default: 'redis://127.0.0.1:6379' },
    out: { type: 'string' },
  },
});

/** How long to wait for a job before making sure that Redis still has it. */
const CHECK_MS = 5000;

// While Redis is down, requests wait for it.
const connection = { url: values.redis, maxRetriesPerRequest: null };
const queue = new Queue('tournament', { connection });
const events = new QueueEvents('tournament', { connection });
for (const client of [queue, events]) {
  client.on('error', (error) => console.error(`Redis: ${error.message}`));
  // Each range that is waited for adds a listener.
  client.setMaxListeners(0);
}

async function playOnWorker(range, tournamentId) {
  // BullMQ ignores a job whose id it has already. So a second run finds the ranges of the first, done or not, and
  // adding a job again is harmless. The id of the tournament stands for its settings and the entrants' names.
  const jobId = `${codeHash}-${tournamentId}-${range.from}-${range.games}`;
  const add = () => queue.add('range', { range, codeHash }, { jobId });
  let job = await add();
  if (await job.isFailed()) await job.retry();
  for (;;) {
    try {
      return await job.waitUntilFinished(events, CHECK_MS);
    } catch {
      // Unless it failed, it is slow, or Redis has lost it.
      if (await job.isFailed()) throw new Error((await queue.getJob(jobId)).failedReason);
      job = await add();
    }
  }
}

try {
  const result = await playInRanges(values, playOnWorker);
  printResult(result);
  if (values.out) writeFileSync(values.out, JSON.stringify(result));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await Promise.all([queue.close(), events.close()]);
}

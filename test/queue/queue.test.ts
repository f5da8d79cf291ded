import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import playRange from '../../docs/examples/tournament/worker.js';
import { start } from '../support/programs.js';

const until = (holds) => vi.waitUntil(holds, { interval: 5, timeout: 60_000 });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function launch(program, args) {
  const started = start(program, args);
  onTestFinished(started.kill);
  return started;
}

/** The ranges that a worker has said it is `playing`, or has `finished`. */
const rangesOf = ({ lines }, verb) =>
  lines.filter((line) => line.startsWith(verb)).map((line) => line.split(' ')[1]);

/** A Redis and a copy of the example, both for this test alone. The copy is inside the package, to find its imports. */
async function setUp() {
  mkdirSync('.tmp', { recursive: true });
  const folder = mkdtempSync('.tmp/queue-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['queue', 'tournament'])
    cpSync(`docs/examples/${name}`, join(folder, name), { recursive: true });
  const port = await freePort();
  const out = join(folder, 'result.json');

  async function startRedis() {
    const redis = launch('redis-server', [
      '--bind',
      '127.0.0.1',
      '--port',
      `${port}`,
      '--dir',
      folder,
      '--save',
      '',
    ]);
    await Promise.race([
      until(() => redis.lines.join().includes('Ready to accept connections')),
      redis.exited,
    ]);
    expect(redis.lines.join()).toContain('Ready to accept connections');
    return redis;
  }
  const example = (file, ...args) =>
    launch(process.execPath, [join(folder, 'queue', file), '--redis', `redis://127.0.0.1:${port}`, ...args]);
  return {
    folder,
    redis: await startRedis(),
    startRedis,
    startRun: (games, ...args) =>
      example('run.js', '--games', `${games}`, '--seed', 'a:b', '--out', out, ...args),
    startWorker: (lockSeconds = '4') => example('worker.js', '--lock-seconds', lockSeconds),
    readResult: () => JSON.parse(readFileSync(out, 'utf8')),
  };
}

const isInSecondRange = (worker) =>
  rangesOf(worker, 'finished').length > 0 && worker.lines.at(-1).startsWith('playing');

test('a killed worker and a restarted run give exactly the result of a single run', async () => {
  const { startRun, startWorker, readResult } = await setUp();
  const [firstRun, victim] = [startRun(35), startWorker()];
  await until(() => isInSecondRange(victim));
  await Promise.all([victim.kill(), firstRun.kill()]);
  const [cutShort, finished] = [rangesOf(victim, 'playing').at(-1), rangesOf(victim, 'finished')];
  expect(finished).not.toContain(cutShort);

  const [secondRun, survivor] = [startRun(35), startWorker()];
  const expected = await playRange({ seed: 'a:b', from: 0, games: 35 });
  expect(await secondRun.exited).toBe(0);
  expect(readResult()).toStrictEqual(expected);
  expect(secondRun.lines[0]).toBe('35 games finished, 0 failed');
  expect(secondRun.errors.join()).toContain('35/35');

  // The range that was cut short is played again, and those that were finished are not.
  const playedAgain = [cutShort, ...finished].filter((range) =>
    rangesOf(survivor, 'playing').includes(range),
  );
  expect(playedAgain).toEqual([cutShort]);
});

test('a ladder goes on after Redis has lost its jobs', async () => {
  const { redis, startRedis, startRun, startWorker, readResult } = await setUp();
  const [run, worker] = [startRun(35, '--players', '2'), startWorker()];
  await until(() => isInSecondRange(worker));
  await redis.kill();
  await startRedis();
  expect(await run.exited).toBe(0);
  expect(readResult()).toStrictEqual(await playRange({ seed: 'a:b', players: 2, from: 0, games: 35 }));
});

test('after a change in a file that a bot imports, old results and old workers are not used', async () => {
  const { folder, startRun, startWorker, readResult } = await setUp();
  const entrants = join(folder, 'tournament/worker.js');
  const source = readFileSync(entrants, 'utf8').replace('iterations: 200', 'iterations');
  writeFileSync(entrants, `import { iterations } from './effort.js';\n${source}`);
  const setEffort = (count) =>
    writeFileSync(join(folder, 'tournament/effort.js'), `export const iterations = ${count};`);

  setEffort(2);
  const oldWorker = startWorker();
  expect(await startRun(5).exited).toBe(0);
  const before = readResult();

  setEffort(20);
  const refused = startRun(5);
  expect(await refused.exited).toBe(1);
  expect(refused.errors.join()).toContain('restart the workers');

  await oldWorker.kill();
  startWorker();
  expect(await startRun(5).exited).toBe(0);
  expect(readResult().bots).not.toEqual(before.bots);
});

test('wrong options are named, and nothing is played', async () => {
  const { startRun, startWorker } = await setUp();
  for (const [program, message] of [
    [startWorker('abc'), '--lock-seconds must be a number from 1 to 86400, not "abc".'],
    [startRun(5, '--players', '9'), 'players: expected <=3, got 9'],
  ]) {
    expect([await program.exited, program.errors.join()]).toEqual([1, expect.stringContaining(message)]);
  }
});

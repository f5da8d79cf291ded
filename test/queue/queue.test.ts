import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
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

test('a killed worker and a restarted run give exactly the result of a single run', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tablerules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const port = await freePort();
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
  await Promise.race([until(() => redis.lines.join().includes('Ready to accept connections')), redis.exited]);
  expect(redis.lines.join()).toContain('Ready to accept connections');

  const out = join(folder, 'result.json');
  const example = (file, ...args) =>
    launch(process.execPath, [
      `docs/examples/queue/${file}`,
      '--redis',
      `redis://127.0.0.1:${port}`,
      ...args,
    ]);
  const startRun = () => example('run.js', '--games', '35', '--seed', 'a:b', '--out', out);
  const startWorker = () => example('worker.js', '--lock-seconds', '4');

  const [firstRun, victim] = [startRun(), startWorker()];
  await until(() => rangesOf(victim, 'finished').length > 0 && victim.lines.at(-1).startsWith('playing'));
  await Promise.all([victim.kill(), firstRun.kill()]);
  const [cutShort, finished] = [rangesOf(victim, 'playing').at(-1), rangesOf(victim, 'finished')];
  expect(finished).not.toContain(cutShort);

  const [secondRun, survivor] = [startRun(), startWorker()];
  const expected = await playRange({ seed: 'a:b', from: 0, games: 35 });
  expect(await secondRun.exited).toBe(0);
  expect(JSON.parse(readFileSync(out, 'utf8'))).toStrictEqual(expected);
  expect(secondRun.lines[0]).toBe('35 games finished, 0 failed');
  expect(secondRun.errors.join()).toContain('35/35');

  // The range that was cut short is played again, and those that were finished are not.
  const playedAgain = [cutShort, ...finished].filter((range) =>
    rangesOf(survivor, 'playing').includes(range),
  );
  expect(playedAgain).toEqual([cutShort]);
});

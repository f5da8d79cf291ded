/** Runs the WebSocket example on loopback, with a save of its own, until the test ends. */
import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { replay } from 'tablerules';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { start, whenServing } from './programs.js';
import { leaks, secretsOf } from './secrets.js';

// It is compiled once, since tsx would take most of the time of each test.
const SERVER = '.tmp/server.mjs';
buildSync({
  entryPoints: ['docs/examples/server.ts'],
  outfile: SERVER,
  bundle: true,
  format: 'esm',
  packages: 'external',
});

export const closeCode = async (socket) => (await once(socket, 'close'))[0];

/** A path for a save, in a folder that is there only if `text` is given for it. */
export function newSave(text) {
  const folder = mkdtempSync(join(tmpdir(), 'tablerules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'saves', 'table.json');
  if (text !== undefined) {
    mkdirSync(dirname(path));
    writeFileSync(path, text);
  }
  return path;
}

/** With a `record`, the table resumes from it, and the token of seat 0 is `key-0`. */
export async function openTable(game, { args = [], record } = {}) {
  const tokens = record && Array.from({ length: record.options.players }, (_, seat) => `key-${seat}`);
  const save = newSave(record && JSON.stringify({ record, tokens }));
  const options = ['--game', game.id, '--save', save, '--port', '0', ...args];
  const serve = () => whenServing(start(process.execPath, [SERVER, ...options]));
  const table = { save, server: await serve() };
  onTestFinished(() => table.server.kill());

  table.restart = async () => {
    await table.server.kill();
    table.server = await serve();
  };
  table.saved = () => JSON.parse(readFileSync(save, 'utf8'));
  table.states = () => replay(game, table.saved().record);
  table.open = (token, options) =>
    new WebSocket(token === undefined ? table.server.url : `${table.server.url}?token=${token}`, options);

  /** Every message is read through `next`, which checks it against the server's own save. */
  table.connect = async (seat, token, options) => {
    const socket = table.open(token, options);
    const messages = on(socket, 'message');
    const client = { socket, send: (request) => socket.send(JSON.stringify(request)) };
    client.act = (action, ply = client.view.ply) => client.send({ ply, action });
    client.leave = () => {
      socket.close();
      return closeCode(socket);
    };
    client.next = async (type) => {
      const text = String((await messages.next()).value[0]);
      const message = JSON.parse(text);
      expect(message.type).toBe(type);
      // A bot may have moved since, so an update is checked against the state of its own ply.
      const state = table.states().at(message.view?.ply ?? -1);
      const secrets = secretsOf(game.withoutForfeits, state.inner ?? state, seat);
      secrets.push(...table.saved().tokens.filter((other, at) => other && at !== seat));
      if (type !== 'replay') expect(leaks(text, secrets)).toEqual([]);
      expect(leaks(JSON.stringify(state), secrets)).toContain(secrets[0]);
      if (type === 'update') expect(message.view).toEqual(game.view(state, seat));
      return Object.assign(client, message);
    };
    expect((await client.next('seated')).seat).toBe(seat);
    return client.next('update');
  };

  /** Takes the three seats, or comes back to them if the table has resumed. */
  table.fill = async () => {
    const clients = [];
    for (const seat of [0, 1, 2]) clients.push(await table.connect(seat, tokens?.[seat]));
    return clients;
  };
  return table;
}

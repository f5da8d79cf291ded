/** Runs the WebSocket example on loopback, with a save of its own, until the test ends. */
import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { start, whenServing } from './programs.js';
import { leaks, secretsOf } from './secrets.js';

// They are compiled once, since loading modules would take most of the time of each test.
buildSync({
  entryPoints: { server: 'docs/examples/server.ts', client: 'docs/examples/server/client.ts' },
  outdir: '.tmp/table',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  format: 'esm',
  platform: 'node',
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
});

/** Starts the server or the client. */
export function launch(name, ...args) {
  const program = start(process.execPath, [`.tmp/table/${name}.mjs`, ...args]);
  onTestFinished(program.kill);
  return program;
}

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
  const serve = () => whenServing(launch('server', ...options));
  const table = { save, server: await serve() };

  /** Kills the server and starts it again. Unless `waitsForLock`, that is as if a long time had passed. */
  table.restart = async ({ waitsForLock = false } = {}) => {
    await table.server.kill();
    if (!waitsForLock) utimesSync(`${save}.lock`, 0, 0);
    table.server = await serve();
  };
  table.saved = () => JSON.parse(readFileSync(save, 'utf8'));
  const states = [];
  table.states = () => {
    const { options, actions } = table.saved().record;
    states[0] ??= game.setup(options);
    for (const action of actions.slice(states.length - 1)) states.push(game.reduce(states.at(-1), action));
    return states;
  };
  table.open = (token, options) =>
    new WebSocket(token === undefined ? table.server.url : `${table.server.url}?token=${token}`, options);

  /** Every message is read through `next`, which checks it against the server's own save. */
  table.join = (token, options) => {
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
      if (type === 'waiting') return message;
      const { seat } = Object.assign(client, message);
      // A bot may have moved since, so an update is checked against the state of its own ply.
      const state = table.states().at(message.view?.ply ?? -1);
      const secrets = secretsOf(game, state, seat);
      secrets.push(...table.saved().tokens.filter((other, at) => other && at !== seat));
      if (type !== 'replay') expect(leaks(text, secrets)).toEqual([]);
      expect(leaks(JSON.stringify(state), secrets)).toContain(secrets[0]);
      if (type === 'update') expect(message.view).toEqual(game.view(state, seat));
      return client;
    };
    client.sit = async (seat) => {
      expect((await client.next('seated')).seat).toBe(seat);
      return client.next('update');
    };
    return client;
  };
  table.connect = (seat, token = tokens[seat], options = {}) => table.join(token, options).sit(seat);

  /** Takes the three seats, or comes back to them if the table has resumed. */
  table.fill = async () => {
    if (tokens) return Promise.all(tokens.map((_, seat) => table.connect(seat)));
    const clients = [];
    for (const freeSeats of [2, 1]) {
      clients.push(table.join());
      for (const client of clients) expect(await client.next('waiting')).toMatchObject({ freeSeats });
    }
    return Promise.all([...clients, table.join()].map((client, seat) => client.sit(seat)));
  };
  return table;
}

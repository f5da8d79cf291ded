import { on, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom, ruleMakingPoker, voodooPrince } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startExample } from '../support/programs.js';
import { leaks, secretsOf } from '../support/secrets.js';

const closeCode = async (socket) => (await once(socket, 'close'))[0];

test.each([voodooPrince, ruleMakingPoker])(
  '$id survives repeats, a lost client and a crash, and leaks nothing',
  async (game) => {
    const folder = mkdtempSync(join(tmpdir(), 'tablerules-'));
    const save = join(folder, 'table.json');
    const start = () =>
      startExample('server.ts', '--game', game.id, '--players', '3', '--save', save, '--port', '0');
    const saved = () => JSON.parse(readFileSync(save, 'utf8'));
    let server = await start();
    onTestFinished(async () => {
      await server.kill();
      rmSync(folder, { recursive: true });
    });

    /** Every message is read through `next`, which checks it against the server's own state. */
    async function connect(seat, token) {
      const socket = new WebSocket(token ? `${server.url}?token=${token}` : server.url);
      const messages = on(socket, 'message');
      const client = { socket, send: (request) => socket.send(JSON.stringify(request)) };
      client.next = async (type) => {
        const text = String((await messages.next()).value[0]);
        const { state, tokens } = saved();
        const secrets = [...secretsOf(game, state, seat), ...tokens.toSpliced(seat, 1)];
        expect(leaks(text, secrets)).toEqual([]);
        expect(leaks(JSON.stringify(state), secrets)).toContain(secrets[0]);
        const message = JSON.parse(text);
        expect(message.type).toBe(type);
        if (type === 'update') expect(message.view).toEqual(game.view(state, seat));
        return Object.assign(client, message);
      };
      expect((await client.next('seated')).seat).toBe(seat);
      return client.next('update');
    }

    const clients = [];
    for (const seat of [0, 1, 2]) clients.push(await connect(seat));
    expect(await closeCode(new WebSocket(server.url))).toBe(4001);
    expect(await closeCode(new WebSocket(`${server.url}?token=guess`))).toBe(4001);

    clients[1].send({ ply: 0, action: clients[0].view.legalActions[0] });
    expect((await clients[1].next('refused')).error).toMatchObject({ code: 'not-your-turn', player: 1 });
    clients[2].socket.send('not JSON');
    expect(await closeCode(clients[2].socket)).toBe(4003);
    clients[2] = await connect(2, clients[2].token);

    const random = createRandom(1);
    for (let ply = 0; clients[0].view.outcome === null; ply++) {
      if (ply === 20) {
        await server.kill();
        server = await start();
        for (const seat of [2, 0, 1]) clients[seat] = await connect(seat, clients[seat].token);
      }
      const mover = clients[clients[0].view.currentPlayer];
      const request = { ply, action: randomBot(mover.view, random) };
      const { events } = game.step(saved().state, request.action);
      // An answer to the repeat, of any kind, would be the next message and fail its check.
      mover.send(request);
      mover.send(request);
      for (const client of clients)
        expect(await client.next('update')).toMatchObject({ view: { ply: ply + 1 }, events });
    }
    expect(clients[0].view.outcome).toEqual(game.outcome(game.load(saved().state)));
  },
);

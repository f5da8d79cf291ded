import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createRandom, createRecord, timeline } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { gameNamed } from '../../docs/examples/server/protocol.js';
import { readSave } from '../../docs/examples/server/save.js';
import { Table } from '../../docs/examples/server/table.js';
import { runExample, spawnExample } from '../support/programs.js';
import { readFixture } from '../support/stored.js';
import { closeCode, newSave, openTable } from '../support/table-server.js';

const [voodoo, poker] = ['voodoo-prince', 'rule-making-poker'].map(gameNamed);
const until = (holds) => vi.waitUntil(holds, { interval: 5, timeout: 60_000 });
const allNext = (clients) => Promise.all(clients.map((client) => client.next('update')));
const resign = { type: 'forfeit' };

/** A record in which each action is picked from the view of the seat that is to decide. */
function recordOf(game, options, ...picks) {
  let state = game.setup(options);
  const actions = picks.map((pick) => {
    const action = pick(game.view(state, game.currentPlayer(state)));
    state = game.reduce(state, action);
    return action;
  });
  return createRecord(game, options, actions);
}
const first = (view) => view.legalActions[0];
const short = { players: 3, seed: 'secret', rounds: 1 };

test.each([voodoo, poker])(
  '$id survives repeats, a lost client and a crash, and leaks nothing',
  async (game) => {
    const table = await openTable(game);
    const clients = await table.fill();
    expect(await closeCode(table.open())).toBe(4001);
    for (const token of ['guess', '', 'null']) expect(await closeCode(table.open(token))).toBe(4001);

    clients[1].act(clients[0].view.legalActions[0]);
    expect((await clients[1].next('refused')).error).toMatchObject({ code: 'not-your-turn', player: 1 });
    clients[2].socket.send('not JSON');
    expect(await closeCode(clients[2].socket)).toBe(4003);
    clients[2] = await table.connect(2, clients[2].token);

    const random = createRandom(1);
    for (let ply = 0; clients[0].view.outcome === null; ply++) {
      if (ply === 20) {
        await table.restart();
        for (const seat of [2, 0, 1]) clients[seat] = await table.connect(seat, clients[seat].token);
      }
      const mover = clients[clients[0].view.currentPlayer];
      const action = randomBot(mover.view, random);
      const { events } = game.step(table.states().at(-1), action);
      // An answer to the repeat, of any kind, would be the next message and fail its check.
      mover.act(action);
      mover.act(action);
      for (const client of await allNext(clients))
        expect(client).toMatchObject({ view: { ply: ply + 1 }, events });
    }
    expect(clients[0].view.outcome).toEqual(game.outcome(table.states().at(-1)));

    const { record } = table.saved();
    clients[1].send({ type: 'replay' });
    const { entries } = await clients[1].next('replay');
    expect(entries).toEqual(timeline(game, record, 1));
    expect(JSON.stringify(entries)).not.toContain(record.options.seed);
  },
);

describe('seats', () => {
  test('before the first move a newcomer takes a dropped seat, with new cards; after it, nobody does', async () => {
    const table = await openTable(voodoo);
    const [staying, ...dropped] = await table.fill();
    for (const client of dropped) await client.leave();
    const clients = [staying, await table.connect(1), await table.connect(2)];
    await staying.next('update');
    for (const { seat, view, token } of dropped) {
      expect(clients[seat].view.hand).not.toEqual(view.hand);
      expect(await closeCode(table.open(token))).toBe(4001);
    }
    clients[0].act(first(clients[0].view));
    await allNext(clients);
    await clients[1].leave();
    expect(await closeCode(table.open())).toBe(4001);
  });

  test('a socket that was replaced cannot move, and its end does not cost the seat', async () => {
    const table = await openTable(voodoo);
    const old = await table.connect(0);
    // It reads nothing, so it does not learn that it is being closed, and can still send.
    old.socket.pause();
    const current = await table.connect(0, old.token);
    const [stale, wanted] = old.view.legalActions;
    old.act(stale);
    old.socket.resume();
    expect(await closeCode(old.socket)).toBe(4002);
    current.act(wanted);
    await current.next('update');
    expect(table.saved().record.actions).toEqual([wanted]);
  });

  test('a page gets a seat only if its origin is listed', async () => {
    const table = await openTable(voodoo, { args: ['--origin', 'https://cards.example'] });
    for (const origin of ['https://other.example', 'http://cards.example', 'null']) {
      const [error] = await once(table.open(undefined, { origin }), 'error');
      expect(error.message).toContain('403');
    }
    await table.connect(0, undefined, { origin: 'https://cards.example' });
  });
});

describe('forfeits', () => {
  /** Plays the first legal action for these clients until the game is over. */
  async function playOut(clients) {
    while (clients[0].view.outcome === null) {
      const mover = clients.find(({ view }) => view.legalActions.length > 0);
      mover?.act(first(mover.view));
      await allNext(clients);
    }
    return clients[0].view;
  }

  test('a player resigns, even from an old screen, and a bot plays on after a crash', async () => {
    const table = await openTable(voodoo, {
      record: recordOf(voodoo, short, first),
      args: ['--pace', '0.001'],
    });
    let clients = await table.fill();
    clients[2].act({ ...resign, player: 0 }, 0);
    expect((await allNext(clients))[0].events).toEqual([{ type: 'forfeited', player: 2 }]);
    clients[2].act(resign);
    expect((await clients[2].next('refused')).error.code).toBe('already-forfeited');
    await table.restart();
    clients = await table.fill();
    expect((await playOut(clients.slice(0, 2))).outcome.winners).not.toContain(2);
    expect(table.saved().record.actions.filter(({ player }) => player === 2).length).toBeGreaterThan(3);
  });

  test('a seat that stays away is forfeited and played by a bot, but not one that comes back', async () => {
    const args = ['--away', '1.5', '--pace', '0.001'];
    const table = await openTable(voodoo, { record: recordOf(voodoo, short), args });
    const clients = await table.fill();
    clients[0].act(first(clients[0].view));
    await allNext(clients);
    await clients[1].leave();
    await clients[2].leave();
    const present = [clients[0], await table.connect(1, 'key-1')];
    expect((await allNext(present))[0].events).toEqual([{ type: 'forfeited', player: 2 }]);
    expect((await playOut(present)).forfeited).toEqual([2]);
  });

  test('a connection that answers no ping counts as away, and so does a seat that nobody took', async () => {
    const table = await openTable(voodoo, { args: ['--away', '0.05', '--ping', '1', '--pace', '100'] });
    const player = await table.connect(0);
    const silent = await table.connect(1, undefined, { autoPong: false });
    const closed = closeCode(silent.socket);
    player.act(first(player.view));
    await player.next('update');
    while (player.view.outcome === null) await player.next('update');
    expect(player.view).toMatchObject({ forfeited: [1, 2], outcome: { winners: [0] } });
    expect(await closed).toBe(1006);
  });
});

describe('seizing', () => {
  const take = (id) => (view) => view.legalActions.find(({ rule }) => rule === id);
  const pass = { type: 'pass' };
  const options = { players: 3, seed: 'secret', ruleOrder: ['seize-turn-1', 'seize-turn-2'] };
  // Seats 0 and 1 hold a seizing rule, and seat 0 is asked whether it seizes the turn of seat 2.
  const record = recordOf(
    poker,
    options,
    take('seize-turn-1'),
    () => ({ ...pass, player: 0 }),
    take('seize-turn-2'),
  );
  const early = (client) => client.view.earlyActions[0];

  test('an early action stands if others only declined meanwhile, and is played once', async () => {
    const table = await openTable(poker, { record });
    const clients = await table.fill();
    expect(clients[2].view).toMatchObject({ phase: 'interrupt', turn: 2, currentPlayer: 0 });
    const [turn, { ply }] = [early(clients[2]), clients[2].view];
    clients[0].act(pass);
    await allNext(clients);
    clients[2].act(turn, ply);
    clients[2].act(turn, ply);
    await allNext(clients);
    clients[2].send({ type: 'replay' });
    const { entries } = await clients[2].next('replay');
    expect(entries.slice(ply + 1).map(({ action }) => action)).toEqual([{ ...pass, player: 0 }, turn]);
  });

  test('a turn need not wait for the prompt, and a seizure that it overtook is late', async () => {
    const table = await openTable(poker, { record });
    const clients = await table.fill();
    const [seizure, { ply }] = [early(clients[1]), clients[1].view];
    clients[2].act(early(clients[2]));
    await allNext(clients);
    for (const wrong of [ply, ply + 2, -1]) {
      clients[1].act(seizure, wrong);
      await clients[1].next('late');
    }
    expect(table.saved().record.actions).toHaveLength(ply + 1);
  });

  test('a bot does not wait for the prompt either', async () => {
    const table = await openTable(poker, { record, args: ['--pace', '0.001'] });
    const clients = await table.fill();
    clients[2].act(resign);
    await clients[0].next('update');
    expect((await clients[0].next('update')).events[0]).toMatchObject({ type: 'turn-started', player: 2 });
  });
});

describe('saves', () => {
  const whole = { record: recordOf(voodoo, short, first), tokens: ['a', 'b', null] };
  const withTokens = (tokens) => JSON.stringify({ ...whole, tokens });
  const failure = (...args) => runExample('server.ts', '--port', '0', ...args).catch((error) => error);

  test.each([
    ...[undefined, 'abc', {}, ['a'], ['a', 'a', null], ['a', 1, null], ['', 'b', null]].map((tokens) => [
      withTokens(tokens),
      'Its tokens are damaged',
    ]),
    ['', 'JSON'],
    ['null', 'Invalid record'],
    [JSON.stringify({ ...whole, record: recordOf(poker, { players: 3, seed: 1 }) }), 'belongs to the game'],
  ])('damage %# is named', (text, message) => {
    expect(() => readSave(newSave(text), voodoo)).toThrow(message);
  });

  test.each([voodoo, poker])('a save of version 1.0 goes on, with its seats: $id', (game) => {
    const { record, saves } = readFixture(`format-1/${game.id}-3.json`);
    const { state, view } = saves.find((save) => save.view.ply === record.actions.length >> 1);
    const path = newSave(JSON.stringify({ state, tokens: ['a', 'b'] }));
    const table = new Table(game, path, 5);
    const action = record.actions[view.ply];
    expect(table.view(0)).toMatchObject(view);
    expect([table.timing(action.player, view.ply), table.play(action).ok]).toEqual(['in-time', true]);
    const again = new Table(game, path, 5);
    expect([again.tokens, again.timing(action.player, view.ply)]).toEqual([['a', 'b', null], 'repeated']);
    expect(again.timeline(0).map((entry) => entry.view.ply)).toEqual([view.ply, view.ply + 1]);
  });

  test('a damaged save stops the server with one line, and is left as it is', async () => {
    const save = newSave(withTokens(null));
    const stderr = `Cannot open ${save}. Its tokens are damaged.\n`;
    expect(await failure('--save', save)).toMatchObject({ code: 1, stderr });
    expect([readdirSync(dirname(save)), readFileSync(save, 'utf8')]).toEqual([
      ['table.json'],
      withTokens(null),
    ]);
  });

  test('a wrong option stops it with one line', async () => {
    const stderr = 'Invalid options: players: expected <=5, got 6\n';
    expect(await failure('--save', newSave(), '--players', '6')).toMatchObject({ code: 1, stderr });
  });

  test('a missing folder is made, and a move that cannot be saved is told to nobody', async () => {
    const table = await openTable(voodoo);
    const client = await table.connect(0);
    const folder = dirname(table.save);
    expect(join(folder, ...readdirSync(folder))).toBe(table.save);
    rmSync(folder, { recursive: true });
    writeFileSync(folder, 'a file in the way');
    const heard = vi.fn();
    client.socket.on('message', heard);
    client.act(first(client.view));
    expect(await Promise.all([table.server.exited, closeCode(client.socket)])).toEqual([1, 1006]);
    expect(table.server.errors).toEqual([expect.stringContaining(`Cannot write ${table.save}.`)]);
    expect(heard).not.toHaveBeenCalled();
  });
});

describe('the client', () => {
  function startClient(url) {
    const client = spawnExample('server/client.ts', url);
    onTestFinished(client.kill);
    return { ...client, prints: (text) => until(() => client.lines.some((line) => line.includes(text))) };
  }

  test('shows its move before the server answers, and takes it back if it was late', async () => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const client = startClient(`ws://127.0.0.1:${server.address().port}`);
    const [socket] = await once(server, 'connection');
    const view = voodoo.view(voodoo.setup(short), 0);
    socket.send(JSON.stringify({ type: 'seated', game: voodoo.id, seat: 0, token: 'key' }));
    socket.send(JSON.stringify({ type: 'update', view, events: [] }));
    await client.prints('13: ');
    client.type('2');
    expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ ply: 0, action: view.legalActions[1] });
    await client.prints('-- ply 1, predicted');
    socket.send(JSON.stringify({ type: 'late' }));
    const headings = () => client.lines.filter((line) => line.startsWith('--'));
    await until(() => headings().length === 3);
    expect(headings()).toEqual(['-- ply 0, confirmed', '-- ply 1, predicted', '-- ply 0, confirmed']);
  });

  test('plays, resigns and gets its replay from the real server', async () => {
    const table = await openTable(poker, { args: ['--players', '2'] });
    const client = startClient(table.server.url);
    await client.prints('1: ');
    client.type('1');
    await client.prints('-- ply 1, confirmed');
    client.type('resign');
    await client.prints('-- ply 2, confirmed');
    client.type('replay');
    await client.prints('-- ply 2, replay');
    expect(poker.outcome(table.states().at(-1))).toMatchObject({ winners: [1], decidedBy: 'forfeit' });
    await table.server.kill();
    expect([await client.exited, client.errors]).toEqual([0, []]);
  });
});

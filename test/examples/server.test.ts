import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createRandom, createRecord, timeline } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Connection } from '../../docs/examples/server/connection.js';
import { gameNamed } from '../../docs/examples/server/protocol.js';
import { Room } from '../../docs/examples/server/room.js';
import { parseSave } from '../../docs/examples/server/save.js';
import { Table } from '../../docs/examples/server/table.js';
import { runExample } from '../support/programs.js';
import { readFixture } from '../support/stored.js';
import { closeCode, launch, newSave, openTable } from '../support/table-server.js';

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

/** A bare WebSocket server, for a test that plays the server's part itself. */
async function listen() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return Object.assign(server, { url: `ws://127.0.0.1:${server.address().port}` });
}

test.each([voodoo, poker])(
  '$id survives repeats, a lost client and a crash, and leaks nothing',
  async (game) => {
    const table = await openTable(game);
    const clients = await table.fill();
    expect(await closeCode(table.open())).toBe(4001);
    for (const token of ['guess', '', 'null']) expect(await closeCode(table.open(token))).toBe(4001);

    clients[1].act(clients[0].view.legalActions[0]);
    expect((await clients[1].next('refused')).error).toMatchObject({ code: 'not-your-turn', player: 1 });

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
  test('nobody sees a card until the table is full, and it is never dealt again', async () => {
    const table = await openTable(voodoo, { args: ['--players', '2'] });
    const impatient = table.join();
    expect(await impatient.next('waiting')).toEqual({ type: 'waiting', freeSeats: 1 });
    await impatient.leave();
    expect(await closeCode(table.open('guess'))).toBe(4001);
    const early = table.join();
    await early.next('waiting');
    expect(existsSync(table.save)).toBe(false);

    const clients = await Promise.all([early.sit(0), table.join().sit(1)]);
    const saved = table.saved();
    for (const client of clients) await client.leave();
    expect(await closeCode(table.open())).toBe(4001);
    await table.restart();
    expect(await closeCode(table.open())).toBe(4001);
    expect((await table.connect(0, early.token)).view).toEqual(early.view);
    expect(table.saved()).toEqual(saved);
  });

  test('a page gets a seat only if its origin is listed', async () => {
    const table = await openTable(voodoo, { args: ['--origin', 'https://cards.example'] });
    for (const origin of ['https://other.example', 'http://cards.example', 'null']) {
      const [error] = await once(table.open(undefined, { origin }), 'error');
      expect(error.message).toContain('403');
    }
    await table.join(undefined, { origin: 'https://cards.example' }).next('waiting');
  });
});

describe('connections', () => {
  test('no move is played after the server has closed, and the README lists each code', async () => {
    const table = await openTable(voodoo, { record: recordOf(voodoo, short) });
    const readme = readFileSync('docs/examples/server/README.md', 'utf8');
    const causes = [
      [1002, (socket) => socket.send('{}', { mask: false })],
      [1007, (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
      [1009, (socket) => socket.send(' '.repeat(4097))],
      [4003, (socket) => socket.send('not JSON')],
      [4003, (socket) => socket.send('{"ply":"0"}')],
      [4002, () => table.connect(0)],
    ];
    for (const [code, cause] of causes) {
      const client = await table.connect(0);
      // It reads nothing, so it does not learn that it is being closed, and can still send.
      client.socket.pause();
      const replacement = cause(client.socket);
      if (replacement) await replacement;
      client.act(first(client.view));
      client.act(resign);
      client.socket.resume();
      expect(await closeCode(client.socket)).toBe(code);
      expect(readme).toContain(`${code}`);
      if (!replacement) continue;
      // The end of the old connection has not cost the seat.
      const current = await replacement;
      const wanted = current.view.legalActions[1];
      current.act(wanted);
      await current.next('update');
      expect(table.saved().record.actions).toEqual([wanted]);
    }
  });

  test('a thousand requests for a replay share a few answers, even over new connections', async () => {
    const table = await openTable(voodoo, { record: recordOf(voodoo, short) });
    const started = performance.now();
    let replays = 0;
    for (let visit = 0; visit < 10; visit++) {
      const greedy = await table.connect(1);
      greedy.socket.on('message', (data) => {
        if (JSON.parse(data).type === 'replay') replays++;
      });
      for (let count = 0; count < 100; count++) greedy.send({ type: 'replay' });
      await greedy.leave();
    }
    expect(replays).toBeGreaterThan(0);
    expect(replays).toBeLessThanOrEqual(1 + (performance.now() - started) / 1000);
  });

  test("a flood of requests does not hold up another seat's move", async () => {
    const table = await openTable(voodoo, { record: recordOf(voodoo, short) });
    const [mover, flooder] = await table.fill();
    const types = [];
    flooder.socket.on('message', (data) => types.push(JSON.parse(data).type));
    // Corked, the requests arrive in one piece.
    flooder.socket._socket.cork();
    for (let count = 0; count < 1000; count++) flooder.act({}, -1);
    flooder.socket._socket.uncork();
    mover.act(first(mover.view));
    await until(() => types.length === 1001);
    expect(types.indexOf('update')).toBeLessThan(1000);
  });

  test.each([
    ['messages', (connection) => connection.send({ type: 'late', padding: ' '.repeat(2 ** 18) })],
    [
      'answers to its pings',
      (_, socket, client) => {
        // These bytes stand for the many answers that it would take.
        socket.send(Buffer.alloc(2 ** 18));
        client.ping();
        return once(socket, 'ping');
      },
    ],
  ])('a client that reads no %s is cut off before they pile up', async (_, add) => {
    const server = await listen();
    const client = new WebSocket(server.url);
    onTestFinished(() => client.terminate());
    const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
    client.pause();
    const connection = Object.assign(new Connection(socket, 60_000), { onEnd: vi.fn() });
    while (socket.readyState === WebSocket.OPEN) {
      expect(socket.bufferedAmount).toBeLessThan(5 * 2 ** 20);
      await add(connection, socket, client);
    }
    expect(connection.onEnd).toHaveBeenCalledOnce();
  });
});

describe('clocks', () => {
  const [awayMs, botMs] = [60_000, 1000];

  /** A room whose time moves only when the test says so. Seat 0 has led, and seat 1 is to play. */
  function openRoom(...actions) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const record = recordOf(
      voodoo,
      { ...short, players: 4 },
      first,
      ...actions.map((action) => () => action),
    );
    const table = new Table(voodoo, { record, tokens: ['0', '1', '2', null] }, () => {});
    const room = new Room(table, { awayMs, botMs });
    function connect(seat) {
      const connection = { send: vi.fn(), close: () => connection.onEnd() };
      room.connect(connection, `${seat}`);
      return connection;
    }
    function wait(ms) {
      vi.advanceTimersByTime(ms);
      return table.view(null);
    }
    return { connect, wait };
  }

  test('with everyone away the game waits, after a restart or not, and then the clocks start afresh', () => {
    const { connect, wait } = openRoom();
    expect(wait(10 * awayMs).ply).toBe(1);
    const last = connect(2);
    wait(awayMs - 1);
    last.close();
    expect(wait(10 * awayMs).ply).toBe(1);
    connect(0);
    expect(wait(awayMs - 1).ply).toBe(1);
    expect(wait(1)).toMatchObject({ forfeited: [1, 2, 3], outcome: { winners: [0] } });
  });

  test('a bot waits too, and one who has forfeited and only watches does not count as here', () => {
    const { connect, wait } = openRoom({ ...resign, player: 1 });
    connect(1);
    expect(wait(10 * awayMs).ply).toBe(2);
    connect(0);
    expect(wait(botMs)).toMatchObject({ ply: 3, currentPlayer: 2 });
  });

  test('a seat that comes back in time stays, and its coming and going holds up no other clock', () => {
    const { connect, wait } = openRoom({ ...resign, player: 1 });
    connect(0);
    wait(botMs - 1);
    connect(2).close();
    expect(wait(1).ply).toBe(3);
    wait(awayMs - botMs - 1);
    connect(2);
    connect(2);
    expect(wait(1).forfeited).toEqual([1, 3]);
    expect(wait(10 * awayMs).forfeited).toEqual([1, 3]);
  });

  test('a replay that is asked for too soon comes later', () => {
    const { connect, wait } = openRoom();
    const { onRequest, send } = connect(0);
    const replays = () => send.mock.calls.filter(([{ type }]) => type === 'replay').length;
    for (let count = 0; count < 3; count++) onRequest({ type: 'replay' });
    expect(replays()).toBe(1);
    wait(10_000);
    expect(replays()).toBe(2);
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
    clients = [await table.connect(0), await table.connect(1)];
    expect((await playOut(clients)).outcome.winners).not.toContain(2);
    expect(table.saved().record.actions.filter(({ player }) => player === 2).length).toBeGreaterThan(3);
  });

  test('a connection that answers no ping counts as away', async () => {
    const record = recordOf(voodoo, { ...short, players: 2 });
    const table = await openTable(voodoo, { record, args: ['--away', '0.05', '--ping', '0.5'] });
    const [player, silent] = await Promise.all([
      table.connect(0),
      table.connect(1, undefined, { autoPong: false }),
    ]);
    expect(await closeCode(silent.socket)).toBe(1006);
    expect((await player.next('update')).view).toMatchObject({ forfeited: [1], outcome: { winners: [0] } });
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

  /** The exit code of a server, and the lines of its complaint. */
  async function failure(...args) {
    const { exited, errors } = launch('server', '--port', '0', ...args);
    return [await exited, ...errors];
  }

  test.each([
    ...[undefined, 'abc', {}, ['a'], ['a', 'a', null], ['a', 1, null], ['', 'b', null]].map((tokens) => [
      withTokens(tokens),
      'Its tokens are damaged',
    ]),
    ['', 'JSON'],
    ['null', 'Invalid record'],
    [JSON.stringify({ ...whole, record: recordOf(poker, { players: 3, seed: 1 }) }), 'belongs to the game'],
  ])('damage %# is named', (text, message) => {
    const cause = expect.objectContaining({ message: expect.stringContaining(message) });
    expect(() => parseSave(voodoo, text, 'table.json')).toThrow(expect.objectContaining({ cause }));
  });

  // Each is a file that a released server wrote, with the last views that it sent and the length of its replay.
  test.each(readdirSync('test/fixtures/server'))('%s opens whole, and is played to its end', (name) => {
    const { game: id, save, views, replayLength = 1 } = readFixture(`server/${name}`);
    const game = gameNamed(id);
    let text = JSON.stringify(save);
    function store(next) {
      text = JSON.stringify(next);
    }
    const open = () => new Table(game, parseSave(game, text, name), store);
    const table = open();
    expect(views.map(({ seat }) => table.view(seat))).toMatchObject(views);
    expect(table.tokens).toEqual([0, 1, 2].map((seat) => save.tokens[seat] ?? null));
    expect(table.timeline(0)).toHaveLength(replayLength);
    expect(table.claimSeat()).toBe(views.length < 3 ? views.length : -1);

    for (let view = table.view(null); view.outcome === null; view = table.view(null)) {
      const { currentPlayer: seat, ply } = view;
      expect(table.timing(seat, ply)).toBe('in-time');
      expect(table.play(table.view(seat).legalActions.at(-1)).ok).toBe(true);
      expect(table.timing(seat, ply)).toBe('repeated');
    }
    const again = open();
    expect([again.tokens, again.view(0)]).toEqual([table.tokens, table.view(0)]);
  });

  test('a second server is refused a save, by any name, but one that was killed starts again', async () => {
    const record = recordOf(voodoo, short);
    const tables = await Promise.all([openTable(voodoo), ...[1, 2].map(() => openTable(voodoo, { record }))]);
    const [undealt, running, killed] = tables;
    const link = `${running.save}-link`;
    symlinkSync(running.save, link);
    const names = [undealt.save, link];
    const [, ...failures] = await Promise.all([
      killed.restart({ waitsForLock: true }),
      ...names.map((name) => failure('--save', name)),
    ]);
    expect(failures).toEqual(
      names.map((name) => [
        1,
        `Another server is using ${name}. Give this one a file of its own with --save.`,
      ]),
    );
    for (const table of [running, killed]) {
      expect(existsSync(`${table.save}.lock`)).toBe(true);
      await table.connect(0);
    }
  });

  test('a damaged save stops the server with one line, and is left as it is', async () => {
    const save = newSave(withTokens(null));
    expect(await failure('--save', save)).toEqual([1, `Cannot open ${save}. Its tokens are damaged.`]);
    expect([readdirSync(dirname(save)), readFileSync(save, 'utf8')]).toEqual([
      ['table.json'],
      withTokens(null),
    ]);
  });

  test('a wrong option stops it with one line', async () => {
    await expect(runExample('server.ts', '--save', newSave(), '--players', '6')).rejects.toMatchObject({
      code: 1,
      stderr: 'Invalid options: players: expected <=5, got 6\n',
    });
  });

  test.each([
    ['EISDIR', (save) => mkdirSync(`${save}.new`)],
    ['Another program has changed it', (save) => writeFileSync(save, JSON.stringify(whole))],
  ])('a move that cannot be saved is told to nobody, and the file stays: %s', async (reason, spoil) => {
    const table = await openTable(voodoo, { record: recordOf(voodoo, short) });
    const client = await table.connect(0);
    spoil(table.save);
    const saved = table.saved();
    const heard = vi.fn();
    client.socket.on('message', heard);
    client.act(first(client.view));
    expect(await Promise.all([table.server.exited, closeCode(client.socket)])).toEqual([1, 1006]);
    expect(table.server.errors).toEqual([expect.stringContaining(`Cannot write ${table.save}. ${reason}`)]);
    expect([heard.mock.calls, table.saved()]).toEqual([[], saved]);
  });
});

describe('the client', () => {
  function startClient(url) {
    const client = launch('client', url);
    return { ...client, prints: (text) => until(() => client.lines.some((line) => line.includes(text))) };
  }

  test('shows its move before the server answers, and takes it back if it was late', async () => {
    const server = await listen();
    const client = startClient(server.url);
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
    await client.prints('Free seats: 1');
    await table.join().sit(1);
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

import { createRequire } from 'node:module';
import { createRandom, ruleMakingPoker, voodooPrince, withForfeits } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';
import { require as requireTypeScript } from 'tsx/cjs/api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { run, runExample } from '../support/programs.js';
import { leaks, secretsOf } from '../support/secrets.js';
import { readFixture } from '../support/stored.js';

const require = createRequire(import.meta.url);
const { toBoardgame } = requireTypeScript('../../docs/examples/boardgame-io/game.cts', import.meta.url);
const { RandomBot } = require('boardgame.io/ai');
const { Client } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const { Server } = require('boardgame.io/server');

const until = (holds) => vi.waitUntil(holds, { interval: 1, timeout: 20_000 });

/** A real server on loopback, with three seats and a spectator. Each client keeps what it was sent, as it came. */
async function openTable(game) {
  const server = Server({ games: [game], origins: [] });
  // Only `run` adds the lobby, and by itself it would listen on every interface.
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready);
  const greeting = vi.spyOn(console, 'log').mockImplementation(() => {});
  const { appServer: listener } = await server.run(0).finally(() => greeting.mockRestore());
  const address = `127.0.0.1:${listener.address().port}`;
  const clients = [];
  onTestFinished(() => {
    for (const client of clients) client.stop();
    listener.close();
  });
  for (const playerID of ['0', '1', '2', undefined]) {
    const multiplayer = SocketIO({
      server: address,
      socketOpts: { transports: ['websocket'], forceNew: true },
    });
    const client = Object.assign(Client({ game, numPlayers: 3, playerID, multiplayer, debug: false }), {
      received: [],
    });
    clients.push(client);
    client.start();
    client.transport.socket.onAny((...message) => client.received.push(JSON.stringify(message)));
    await until(() => client.getState());
  }
  return { address, clients, db: server.db, stored: () => server.db.fetch('default', { state: true }).state };
}

describe.each([voodooPrince, ruleMakingPoker])('$id', (rules) => {
  test('plays to its end, and no client is sent a hidden card or the seed', async () => {
    const { clients, stored } = await openTable(toBoardgame(rules));
    const random = createRandom(1);
    const movers = [];
    clients[0].moves.deal();
    for (let ply = 0; ; ply++) {
      await until(() => clients.every((client) => client.getState().G.view?.ply === ply));
      const { G, ctx } = stored();
      if (ply === 30) {
        // One who joins late is sent the initial state and the log too.
        clients[3].transport.requestSync();
        await until(() => clients[3].received.some((text) => text.includes('initialState')));
      }
      for (const [index, client] of clients.entries()) {
        const seat = index === 3 ? null : index;
        expect(client.getState().G.view).toEqual(rules.view(G.secret, seat));
        // The log of a sync names the cards of earlier rounds, which have been dealt again since.
        const text = client.received
          .splice(0)
          .join()
          .replace(/"args":\[\{[^\]]*\}\]/g, '');
        expect(text.includes('initialState')).toBe(ply === 0 || (ply === 30 && seat === null));
        expect(leaks(text, secretsOf(rules, G.secret, seat))).toEqual([]);
      }
      if (ctx.gameover) break;
      const mover = clients[ctx.currentPlayer];
      movers.push(Number(ctx.currentPlayer));
      expect(movers.at(-1)).toBe(rules.currentPlayer(G.secret));
      const { view } = mover.getState().G;
      // Rules are listed last, and taking them makes a seat decide twice running.
      const action = ply % 2 ? randomBot(view, random) : view.legalActions.at(-1);
      // The seat in the arguments counts for nothing.
      mover.moves.play({ ...action, player: 9 });
    }
    const outcome = rules.outcome(stored().G.secret);
    const [winner, another] = outcome.winners;
    expect(clients[3].getState().ctx.gameover).toEqual({
      outcome,
      ...(another ? { draw: true } : { winner: `${winner}` }),
    });
    expect(movers.some((seat, ply) => seat === movers[ply + 1])).toBe(true);
  });

  test("refuses an illegal move and a second deal, and takes a move from boardgame.io's own bot", async () => {
    const game = toBoardgame(rules);
    const client = Client({ game, numPlayers: 2, debug: false });
    const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => complaints.mockRestore());
    client.moves.deal();
    const dealt = client.store.getState();
    client.moves.deal();
    client.moves.play({ type: 'pass' });
    expect([client.store.getState().G, complaints.mock.calls.length]).toEqual([dealt.G, 2]);
    // Its bots are given the whole G: `enumerate` needs the secret, and finds it.
    const { action } = await new RandomBot({ enumerate: game.ai.enumerate, seed: 1 }).play(dealt, '0');
    client.store.dispatch(action);
    expect(client.getState().G.view.ply).toBe(1);
  });
});

describe('out of turn', () => {
  /** A table that has been dealt with these options. */
  async function dealt(rules, options) {
    const setup = () => ({ secret: rules.setup({ players: 3, seed: 'deal', ...options }), events: [] });
    const { clients, stored } = await openTable({ ...toBoardgame(rules), setup });
    const viewOf = (seat) => clients[seat].getState().G.view;
    /** Sends a move, and waits until every client has its result. */
    async function move(seat, name, action) {
      const before = stored()._stateID;
      clients[seat].moves[name](action);
      await until(() => clients.every((client) => client.getState()._stateID > before));
      const { G, ctx } = stored();
      if (!ctx.gameover) expect(ctx.currentPlayer).toBe(`${rules.currentPlayer(G.secret)}`);
      return G.events;
    }
    async function isRefused(seat, name, action) {
      const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
      const before = stored().G;
      clients[seat].moves[name](action);
      await until(() => complaints.mock.calls.length > 0).finally(() => complaints.mockRestore());
      expect(stored().G).toEqual(before);
    }
    return { clients, stored, viewOf, move, isRefused };
  }

  test.each([voodooPrince, ruleMakingPoker])('a seat forfeits, and a bot plays it: $id', async (rules) => {
    const { clients, stored, viewOf, move, isRefused } = await dealt(withForfeits(rules));
    await isRefused(1, 'play', viewOf(0).legalActions[0]);
    await isRefused(3, 'forfeit');
    expect(await move(1, 'play', { type: 'forfeit', player: 0 })).toEqual([{ type: 'forfeited', player: 1 }]);
    await isRefused(1, 'forfeit');
    const events = [];
    while (!events.some(({ player }) => player === 1)) {
      const seat = viewOf(3).currentPlayer;
      events.push(...(await move(seat, 'play', viewOf(seat).legalActions[0])));
      expect(viewOf(3).currentPlayer).not.toBe(1);
    }
    // This one comes from the first screen of the game.
    const forfeit = { type: 'MAKE_MOVE', payload: { type: 'forfeit', args: [], playerID: '0' } };
    clients[0].transport.sendAction({ _stateID: 0 }, forfeit);
    expect(await until(() => stored().ctx.gameover)).toMatchObject({ winner: '2' });
  });

  test('a turn is taken early, and so is a seizure, but not by a seat that has forfeited', async () => {
    const rules = withForfeits(createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' }));
    const { viewOf, move, isRefused } = await dealt(rules, { ruleOrder: ['seize-turn-1', 'seize-turn-2'] });
    await move(0, 'play', { type: 'take-rule', rule: 'seize-turn-1' });
    expect(viewOf(1)).toMatchObject({ currentPlayer: 0, turn: 1 });
    await move(1, 'play', { type: 'take-rule', rule: 'seize-turn-2' });
    expect(viewOf(1)).toMatchObject({ currentPlayer: 0, turn: 2 });
    const [seizure] = viewOf(1).earlyActions;
    await move(1, 'play', seizure);
    expect(viewOf(1)).toMatchObject({ ply: 3, turn: 1 });

    await move(0, 'play', { type: 'pass' });
    const [late] = viewOf(0).earlyActions;
    await move(0, 'forfeit');
    expect(viewOf(0).earlyActions).toContainEqual(late);
    await isRefused(0, 'play', late);
  });
});

// Each is a match as boardgame.io kept it under a released adapter, with the views of that release.
test.each([
  ['1.1-voodoo', voodooPrince],
  ['1.1-poker-forfeit', createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' })],
])('the stored match %s goes on', async (name, rules) => {
  const { state, views } = readFixture(`boardgame-io/${name}.json`);
  const game = toBoardgame(withForfeits(rules));
  const { clients, db, stored } = await openTable(game);
  db.setState('default', state);
  for (const client of clients) client.transport.requestSync();
  await until(() => clients.every((client) => client.getState().G.view));
  expect(views.map(({ seat }) => clients[seat].getState().G.view)).toMatchObject(views);

  const [{ args }] = game.ai.enumerate(state.G, state.ctx);
  clients[state.ctx.currentPlayer].moves.play(...args);
  await until(() => stored()._stateID > state._stateID);
  expect(rules.view(stored().G.secret, null).ply).toBeGreaterThan(views[0].ply);
  expect(Object.keys(stored().ctx.activePlayers)).toEqual(['0', '1', '2']);
});

describe('the server lives on', () => {
  test('after a match for a number that cannot play, which is refused', async () => {
    const { address, clients, db } = await openTable(toBoardgame(voodooPrince));
    async function create(numPlayers) {
      const response = await fetch(`http://${address}/games/voodoo-prince/create`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ numPlayers }),
      });
      return [response.status, await response.text()];
    }
    expect(await create(6)).toEqual([400, 'Invalid options: players: expected <=5, got 6']);
    expect([(await create(1))[0], (await create(5))[0]]).toEqual([400, 200]);
    // Joining a match that is not there makes it, with no lobby.
    for (const players of [6, 2.5, 5])
      clients[3].transport.socket.emit('sync', `for ${players}`, '0', '', players);
    await until(() => db.listMatches().includes('for 5'));
    expect(db.listMatches().filter((name) => name.startsWith('for '))).toEqual(['for 5']);
  });

  test('after moves that are no actions, and a client that names a seat that is not there', async () => {
    const { clients, stored } = await openTable(toBoardgame(voodooPrince));
    const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => complaints.mockRestore());
    clients[0].moves.play({ type: 'play-card' });
    await until(() => complaints.mock.calls.length === 1);
    clients[0].moves.deal();
    await until(() => clients[0].getState().G.view);
    const junk = [
      undefined,
      null,
      7,
      'red-1',
      [],
      { type: { toString: 1 } },
      { type: 'play-card', card: {} },
    ];
    for (const action of junk) clients[0].moves.play(action);
    await until(() => complaints.mock.calls.length === 1 + junk.length);
    const spectator = voodooPrince.view(stored().G.secret, null);
    expect(spectator.ply).toBe(0);
    const { socket } = clients[3].transport;
    for (const playerID of ['7', 'x', '', '00']) {
      const synced = new Promise((resolve) => socket.once('sync', (_, { state }) => resolve(state.G.view)));
      socket.emit('sync', 'default', playerID);
      expect(await synced).toEqual(spectator);
    }
  });
});

test('a local match for six refuses its deal, and does not throw', () => {
  const client = Client({ game: toBoardgame(voodooPrince), numPlayers: 6, debug: false });
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => complaints.mockRestore());
  client.moves.deal();
  expect([client.getState().G.view, complaints.mock.calls.length]).toEqual([null, 1]);
});

test('play.cts plays both games', async () => {
  expect((await runExample('boardgame-io/play.cts')).match(/^\S+(?= \{"outcome")/gm).sort()).toEqual([
    'rule-making-poker',
    'voodoo-prince',
  ]);
});

describe('what the example allows for is so in boardgame.io', () => {
  test('a spectator is sent the initial state unfiltered, with the seed of the random plugin', async () => {
    const careless = {
      ...toBoardgame(voodooPrince),
      seed: 'plugin',
      setup: () => ({ secret: voodooPrince.setup({ players: 3, seed: 'deal' }), events: [] }),
    };
    const { clients } = await openTable(careless);
    expect(leaks(clients[3].received.join(), ['plugin', 'deal'])).toEqual(['plugin', 'deal', 'hands']);
  });

  test('without `client: false` a move runs on the filtered G, and a move always gets a draft', async () => {
    const seen = [];
    const look = ({ G }) => void seen.push([Object.keys(G)[0], Boolean(G[Symbol.for('immer-state')])]);
    const { clients } = await openTable({ ...toBoardgame(voodooPrince), moves: { look } });
    clients[0].moves.look();
    await until(() => seen.length === 2);
    expect(seen).toEqual([
      ['view', true],
      ['secret', true],
    ]);
  });

  test("the server obeys a forged event that is turned off, and a move in another seat's name", async () => {
    const { clients, stored } = await openTable(toBoardgame(withForfeits(voodooPrince)));
    clients[0].moves.deal();
    await until(() => clients[0].getState().G.view);
    clients[0].store.dispatch({ type: 'MAKE_MOVE', payload: { type: 'forfeit', args: [], playerID: '1' } });
    await until(() => clients[0].getState().G.view.forfeited.includes(1));
    expect(clients[0].events).toEqual({});
    clients[0].store.dispatch({
      type: 'GAME_EVENT',
      payload: { type: 'endGame', args: [{ winner: '0' }], playerID: '0' },
    });
    expect(await until(() => stored().ctx.gameover)).toEqual({ winner: '0' });
  });

  test('Node cannot import it as ESM', async () => {
    await expect(
      run(process.execPath, ['--input-type=module', '-e', "import 'boardgame.io/core'"]),
    ).rejects.toThrow('ERR_UNSUPPORTED_DIR_IMPORT');
  });
});

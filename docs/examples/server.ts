// An authoritative server for one table, on loopback.
// npx tsx docs/examples/server.ts --game voodoo-prince --players 3 --save table.json
//
// A new connection gets the next free seat, and a token. It comes back to that seat with ?token=…
// Client: { ply, action }
// Server: { type: 'seated', seat, token }, { type: 'update', view, events }, { type: 'refused', error }
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import {
  type BaseEvent,
  type BaseState,
  type Game,
  randomSeed,
  ruleMakingPoker,
  type Seat,
  voodooPrince,
} from 'tablerules';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';

const { values } = parseArgs({
  options: {
    game: { type: 'string', default: voodooPrince.id },
    players: { type: 'string', default: '3' },
    save: { type: 'string', default: 'table.json' },
    port: { type: 'string', default: '8080' },
  },
});

function gameNamed(id: string): Game {
  const found = [voodooPrince, ruleMakingPoker].find((game) => game.id === id);
  if (!found) throw new Error(`There is no game "${id}"`);
  return found;
}

/** All that is secret: the state holds every hand and the seed, and a token is the key to a seat. */
interface Table {
  readonly state: BaseState;
  readonly tokens: readonly string[];
}

function openTable(): Table {
  if (!existsSync(values.save)) {
    return { state: game.setup({ players: Number(values.players), seed: randomSeed() }), tokens: [] };
  }
  const { state, tokens } = JSON.parse(readFileSync(values.save, 'utf8'));
  return { state: game.load(state), tokens };
}

const game = gameNamed(values.game);
const sockets = new Map<Seat, WebSocket>();
let table = openTable();

/** Saves before anyone is told, and by renaming, so that a crash leaves a whole file. */
function commit(next: Table): void {
  writeFileSync(`${values.save}.new`, JSON.stringify(next), { mode: 0o600 });
  renameSync(`${values.save}.new`, values.save);
  table = next;
}

function send(seat: Seat, message: object): void {
  sockets.get(seat)?.send(JSON.stringify(message));
}

function update(seat: Seat, events: readonly BaseEvent[]): void {
  send(seat, { type: 'update', view: game.view(table.state, seat), events });
}

function readRequest(data: RawData): { ply?: unknown; action?: object } | null {
  try {
    return JSON.parse(String(data));
  } catch {
    return null;
  }
}

function onRequest(seat: Seat, ply: number, action: object | undefined): void {
  // A request that was sent twice, or from an old screen, names a ply that has passed.
  if (ply !== game.view(table.state, null).ply) return;
  // The connection says who is acting, whatever the message claims.
  const result = game.step(table.state, { ...action, player: seat });
  if (result.ok) {
    commit({ ...table, state: result.state });
    for (const listener of sockets.keys()) update(listener, result.events);
  } else {
    send(seat, { type: 'refused', error: result.error });
  }
}

/** The seat of a token, or a new one for no token; -1 if there is none. */
function seatFor(token: string | null): Seat {
  if (token !== null) return table.tokens.indexOf(token);
  if (table.tokens.length === game.view(table.state, null).players) return -1;
  commit({ ...table, tokens: [...table.tokens, randomUUID()] });
  return table.tokens.length - 1;
}

const server = new WebSocketServer({ host: '127.0.0.1', port: Number(values.port), maxPayload: 4096 });

server.on('connection', (socket, request) => {
  socket.on('error', () => socket.terminate());
  const seat = seatFor(new URLSearchParams(request.url?.split('?')[1]).get('token'));
  if (seat < 0) return socket.close(4001, 'No seat');
  sockets.get(seat)?.close(4002, 'The seat has connected again');
  sockets.set(seat, socket);
  socket.on('message', (data) => {
    const { ply, action } = readRequest(data) ?? {};
    if (typeof ply === 'number') onRequest(seat, ply, action);
    else socket.close(4003, 'Expected { ply, action }');
  });
  send(seat, { type: 'seated', seat, token: table.tokens[seat] });
  update(seat, []);
});

server.on('listening', () => console.log(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`));

// An authoritative server for one table, on loopback. server/README.md gives its options and its protocol.
// npx tsx docs/examples/server.ts --game voodoo-prince --players 3 --save table.json
import { parseArgs } from 'node:util';
import { WebSocketServer } from 'ws';
import { Connection } from './server/connection.js';
import { ownFile } from './server/file.js';
import { Lobby } from './server/lobby.js';
import { gameNamed } from './server/protocol.js';
import { Room } from './server/room.js';
import { newSave, parseSave, type Save } from './server/save.js';
import { Table } from './server/table.js';

// A wrong option, or a save that cannot be read or written, ends the server. The last whole save stays.
process.on('uncaughtException', (error) => {
  console.error(error.cause instanceof Error ? `${error.message} ${error.cause.message}` : error.message);
  process.exit(1);
});

const { values } = parseArgs({
  options: {
    game: { type: 'string', default: 'voodoo-prince' },
    players: { type: 'string', default: '3' },
    save: { type: 'string', default: 'table.json' },
    port: { type: 'string', default: '8080' },
    origin: { type: 'string', multiple: true, default: [] },
    away: { type: 'string', default: '60' },
    pace: { type: 'string', default: '1' },
    ping: { type: 'string', default: '15' },
  },
});

function milliseconds(option: 'away' | 'pace' | 'ping'): number {
  const seconds = Number(values[option]);
  if (seconds > 0 && seconds <= 1_000_000) return 1000 * seconds;
  throw new Error(`--${option} must be a number of seconds, above 0 and up to a million.`);
}

const pingMs = milliseconds('ping');
const delays = { awayMs: milliseconds('away'), botMs: milliseconds('pace') };
const game = gameNamed(values.game);
const file = await ownFile(values.save);

const openRoom = (save: Save): Room =>
  new Room(new Table(game, save, (next) => file.write(JSON.stringify(next))), delays);

function openLobby(players: number): Lobby {
  // Made now, so that a wrong number of players is refused at once. It is written when the first seat is given.
  const save = newSave(game, players);
  return new Lobby(players, (connections) => {
    host = openRoom(save);
    for (const connection of connections) host.connect(connection, null);
  });
}

let host: Lobby | Room =
  file.text === null ? openLobby(Number(values.players)) : openRoom(parseSave(game, file.text, values.save));

const server = new WebSocketServer({
  host: '127.0.0.1',
  port: Number(values.port),
  maxPayload: 4096,
  // Each socket hands over one message at a time, so a flood from one cannot keep the others waiting.
  allowSynchronousEvents: false,
  // Any web page can open a socket to loopback. Its browser then names its origin, and other programs name none.
  verifyClient: ({ origin }, accept) => accept(origin === undefined || values.origin.includes(origin), 403),
});

server.on('connection', (socket, request) => {
  const token = new URLSearchParams(request.url?.split('?')[1]).get('token');
  host.connect(new Connection(socket, pingMs), token);
});

server.on('listening', () => {
  const address = server.address();
  if (address && typeof address === 'object') console.log(`ws://127.0.0.1:${address.port}`);
});

// An authoritative server for one table, on loopback. docs/server.md gives its options and its protocol.
// npx tsx docs/examples/server.ts --game voodoo-prince --players 3 --save table.json
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { type WebSocket, WebSocketServer } from 'ws';
import { gameNamed } from './server/protocol.js';
import { Room } from './server/room.js';
import { Table } from './server/table.js';

// A wrong option, or a save that cannot be read or written, ends the server. The last whole save stays.
process.on('uncaughtException', (error) => {
  console.error(error.message);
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

/** A connection that is cut without a word would look open for ever. It is found out by not answering a ping. */
function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, pingMs);
  socket.on('pong', () => {
    hasAnswered = true;
  });
  socket.on('close', () => clearInterval(timer));
}

const pingMs = milliseconds('ping');
const delays = { awayMs: milliseconds('away'), botMs: milliseconds('pace') };
const room = new Room(new Table(gameNamed(values.game), values.save, Number(values.players)), delays);

const server = new WebSocketServer({
  host: '127.0.0.1',
  port: Number(values.port),
  maxPayload: 4096,
  // Any web page can open a socket to loopback. Its browser then names its origin, and other programs name none.
  verifyClient: ({ origin }, accept) => accept(origin === undefined || values.origin.includes(origin), 403),
});

server.on('connection', (socket, request) => {
  socket.on('error', () => socket.terminate());
  dropWhenSilent(socket);
  room.connect(socket, new URLSearchParams(request.url?.split('?')[1]).get('token'));
});

server.on('listening', () => console.log(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`));

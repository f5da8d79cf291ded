// A terminal client that shows its own move at once, and the server's word when that comes.
// npx tsx docs/examples/server/client.ts [ws://127.0.0.1:8080]
import { createInterface } from 'node:readline';
import { type Forfeit, predict } from 'tablerules';
import { describeAction, describeError, describeEvent } from 'tablerules/text';
import { WebSocket } from 'ws';
import {
  type Action,
  type Event,
  gameNamed,
  type Message,
  type Request,
  type TableGame,
  type View,
} from './protocol.js';

const url = new URL(process.argv[2] ?? 'ws://127.0.0.1:8080');
const socket = new WebSocket(url);
const send = (request: Request): void => socket.send(JSON.stringify(request));

let game: TableGame;
/** The last view that the server sent. A prediction is shown, but never kept. */
let confirmed: View | undefined;
let isWaiting = false;

const choicesIn = (view: View): Action[] => [...view.legalActions, ...view.earlyActions];

/** An app would draw the table from the view here. */
function show(label: string, view: View, events: readonly Event[]): void {
  console.log(`-- ply ${view.ply}, ${label}`);
  for (const event of events) console.log(describeEvent(event));
}

function act(view: View, action: Action | Forfeit): void {
  isWaiting = true;
  send({ ply: view.ply, action });
  // It is null if the move turns up something hidden. Then only the server can tell.
  const predicted = predict(game, view, action);
  if (predicted) show('predicted', predicted.view, predicted.events);
}

function onLine(line: string): void {
  if (!confirmed || isWaiting) return;
  const resign: Forfeit = { type: 'forfeit', player: Number(confirmed.seat) };
  const action = line === 'resign' ? resign : choicesIn(confirmed)[Number(line) - 1];
  const isPlaying = confirmed.outcome === null && !confirmed.forfeited.includes(resign.player);
  if (line === 'replay') send({ type: 'replay' });
  else if (action && isPlaying) act(confirmed, action);
  else console.log(isPlaying ? 'Type the number of a move, "resign" or "replay".' : 'Type "replay".');
}

function onMessage(message: Message): void {
  if (message.type === 'waiting') {
    console.log(`Waiting for players. Free seats: ${message.freeSeats}.`);
    return;
  }
  if (message.type === 'seated') {
    game = gameNamed(message.game);
    console.log(`You have seat ${message.seat}. Come back to it at ${url.origin}?token=${message.token}`);
    return;
  }
  if (message.type === 'replay') {
    for (const { view, events } of message.entries) show('replay', view, events);
    return;
  }
  if (message.type === 'refused') console.log(describeError(message.error));
  if (message.type === 'late') console.log('Another move came first.');
  if (message.type === 'update') confirmed = message.view;
  isWaiting = false;
  if (!confirmed) return;
  // This replaces the prediction, whether it came true or not.
  show('confirmed', confirmed, message.type === 'update' ? message.events : []);
  if (confirmed.forfeited.includes(Number(confirmed.seat))) return;
  for (const [index, action] of choicesIn(confirmed).entries())
    console.log(`${index + 1}: ${describeAction(action)}`);
}

const keyboard = createInterface(process.stdin);
keyboard.on('line', (line) => onLine(line.trim()));
keyboard.on('close', () => socket.close());
socket.on('message', (data) => onMessage(JSON.parse(String(data))));
socket.on('error', (error) => console.error(error.message));
socket.on('close', (_, reason) => {
  console.log(`The connection has closed. ${reason}`);
  keyboard.close();
});

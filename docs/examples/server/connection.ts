// One client's socket: reads its requests, and ends it if it breaks the protocol, goes silent or does not read.
import type { RawData, WebSocket } from 'ws';
import type { Message, Request } from './protocol.js';

/** Several times the longest replay. */
const MAX_UNSENT_BYTES = 4 * 2 ** 20;

function readRequest(data: RawData): Request | null {
  try {
    const { type, ply, action } = JSON.parse(String(data));
    if (type === 'replay') return { type };
    return Number.isInteger(ply) ? { ply, action } : null;
  } catch {
    return null;
  }
}

export class Connection {
  onRequest?: (request: Request) => void;
  /** Called once, whichever side ends the connection. No request follows it. */
  onEnd?: () => void;
  private readonly socket: WebSocket;
  private readonly pingTimer: NodeJS.Timeout;
  private hasEnded = false;

  constructor(socket: WebSocket, pingMs: number) {
    this.socket = socket;
    socket.on('message', (data) => this.receive(data));
    // ws closes the socket itself, with the code for the error. Cutting it here could lose that code on its way.
    socket.on('error', () => this.end());
    socket.on('close', () => this.end());
    // The answers to the client's own pings can pile up too.
    socket.on('ping', () => this.cutIfNotReading());

    // A connection that is cut without a word would look open for ever. It is found out by not answering a ping.
    let hasAnswered = true;
    socket.on('pong', () => {
      hasAnswered = true;
    });
    this.pingTimer = setInterval(() => {
      if (hasAnswered) socket.ping();
      else this.cut();
      hasAnswered = false;
    }, pingMs);
  }

  send(message: Message): void {
    this.cutIfNotReading();
    if (!this.hasEnded) this.socket.send(JSON.stringify(message));
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
    this.end();
  }

  private receive(data: RawData): void {
    // A socket still hands over what was on its way, and stays open until its other end agrees to close.
    if (this.hasEnded) return;
    const request = readRequest(data);
    if (request) this.onRequest?.(request);
    else this.close(4003, 'Expected { ply, action }');
  }

  private cutIfNotReading(): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.cut();
  }

  private cut(): void {
    this.socket.terminate();
    this.end();
  }

  private end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    clearInterval(this.pingTimer);
    this.onEnd?.();
  }
}

// Joins sockets to a table: who gets a seat, what each is told, and what happens when one stays away.
import type { BaseAction, BaseEvent, Seat } from 'tablerules';
import type { RawData, WebSocket } from 'ws';
import type { Message, Request } from './protocol.js';
import { standInAction } from './stand-in.js';
import type { Table } from './table.js';

export interface Delays {
  /** How long a seat may be without a connection before it is forfeited. */
  readonly awayMs: number;
  /** How long a bot waits before it moves. People can follow it then, and seize before it. */
  readonly botMs: number;
}

function readRequest(data: RawData): Request | null {
  try {
    const { type, ply, action } = JSON.parse(String(data));
    if (type === 'replay') return { type };
    return Number.isInteger(ply) ? { ply, action } : null;
  } catch {
    return null;
  }
}

export class Room {
  private readonly table: Table;
  private readonly delays: Delays;
  private readonly sockets = new Map<Seat, WebSocket>();
  private readonly awayTimers = new Map<Seat, NodeJS.Timeout>();
  private botTimer: NodeJS.Timeout | undefined;

  constructor(table: Table, delays: Delays) {
    this.table = table;
    this.delays = delays;
    this.watchAbsent();
    this.wakeBot();
  }

  connect(socket: WebSocket, token: string | null): void {
    const seat = token === null ? this.claimSeat() : this.table.tokens.indexOf(token);
    if (seat < 0) {
      socket.close(4001, 'No seat');
      return;
    }
    this.sockets.get(seat)?.close(4002, 'The seat has connected again');
    this.sockets.set(seat, socket);
    clearTimeout(this.awayTimers.get(seat));
    this.awayTimers.delete(seat);

    // A socket that was replaced stays open until its other end agrees to close, and can still send.
    const holdsSeat = (): boolean => this.sockets.get(seat) === socket;
    socket.on('message', (data) => {
      if (!holdsSeat()) return;
      const request = readRequest(data);
      if (request) this.answer(seat, request);
      else socket.close(4003, 'Expected { ply, action }');
    });
    socket.on('close', () => {
      if (holdsSeat()) this.sockets.delete(seat);
      this.watchAbsent();
    });
    this.send(seat, {
      type: 'seated',
      game: this.table.game.id,
      seat,
      token: String(this.table.tokens[seat]),
    });
    this.update(seat, []);
  }

  /** The seat for a newcomer, or -1. Before the first move, those who have left make room at a full table. */
  private claimSeat(): Seat {
    const { ply, forfeited } = this.table.view(null);
    if (ply === 0 && !this.table.tokens.includes(null) && this.absentSeats().length > 0) {
      this.table.vacate(this.absentSeats());
      this.updateAll([]);
    }
    const seat = this.table.tokens.findIndex((token, at) => token === null && !forfeited.includes(at));
    if (seat >= 0) this.table.claim(seat);
    return seat;
  }

  private absentSeats(): Seat[] {
    return [...this.table.tokens.keys()].filter((seat) => !this.sockets.has(seat));
  }

  private answer(seat: Seat, request: Request): void {
    if ('type' in request) {
      this.send(seat, { type: 'replay', entries: this.table.timeline(seat) });
      return;
    }
    // The connection says who is acting, whatever the message claims. The game checks the rest.
    const action = { ...request.action, player: seat } as BaseAction;
    if (this.table.view(null).forfeited.includes(seat)) {
      const message = 'You have forfeited, and a bot plays your seat.';
      this.send(seat, { type: 'refused', error: { code: 'already-forfeited', player: seat, message } });
      return;
    }
    // A player may resign whatever has happened meanwhile. A repeat has had its answer.
    const timing = action.type === 'forfeit' ? 'in-time' : this.table.timing(seat, request.ply);
    if (timing === 'in-time') this.play(action);
    if (timing === 'late') this.send(seat, { type: 'late' });
  }

  private play(action: BaseAction): void {
    const result = this.table.play(action);
    if (!result.ok) {
      this.send(action.player, { type: 'refused', error: result.error });
      return;
    }
    this.updateAll(result.events);
    this.watchAbsent();
    this.wakeBot();
  }

  /** Once the game has begun, each seat without a connection has a clock running. */
  private watchAbsent(): void {
    if (this.table.view(null).ply === 0) return;
    for (const player of this.absentSeats()) {
      if (this.awayTimers.has(player)) continue;
      // The game refuses this if the seat has forfeited already, or if the game is over.
      const forfeit = (): void => this.play({ type: 'forfeit', player });
      this.awayTimers.set(player, setTimeout(forfeit, this.delays.awayMs));
    }
  }

  private wakeBot(): void {
    clearTimeout(this.botTimer);
    const action = standInAction(this.table);
    if (action) this.botTimer = setTimeout(() => this.play(action), this.delays.botMs);
  }

  private updateAll(events: readonly BaseEvent[]): void {
    for (const seat of this.sockets.keys()) this.update(seat, events);
  }

  private update(seat: Seat, events: readonly BaseEvent[]): void {
    this.send(seat, { type: 'update', view: this.table.view(seat), events });
  }

  private send(seat: Seat, message: Message): void {
    this.sockets.get(seat)?.send(JSON.stringify(message));
  }
}

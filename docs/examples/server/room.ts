// Joins connections to a table: who gets a seat, what each is told, and what happens when one stays away.
import type { Seat } from 'tablerules';
import type { Connection } from './connection.js';
import type { Event, Message, Request } from './protocol.js';
import { standInAction } from './stand-in.js';
import type { Table } from './table.js';
import { throttle } from './throttle.js';

export interface Delays {
  /** How long a seat may be without a connection before it is forfeited. */
  readonly awayMs: number;
  /** How long a bot waits before it moves. People can follow it then, and seize before it. */
  readonly botMs: number;
}

/** A replay costs as much as the whole game, so each seat gets one at most this often. */
const REPLAY_GAP_MS = 1000;

export class Room {
  private readonly table: Table;
  private readonly delays: Delays;
  private readonly connections = new Map<Seat, Connection>();
  /** By seat, so that connecting again does not buy another replay. */
  private readonly replaySenders: readonly (() => void)[];
  private readonly awayTimers = new Map<Seat, NodeJS.Timeout>();
  private botTimer: NodeJS.Timeout | undefined;

  constructor(table: Table, delays: Delays) {
    this.table = table;
    this.delays = delays;
    this.replaySenders = table.tokens.map((_, seat) =>
      throttle(() => this.send(seat, { type: 'replay', entries: table.timeline(seat) }), REPLAY_GAP_MS),
    );
  }

  connect(connection: Connection, token: string | null): void {
    const seat = token === null ? this.table.claimSeat() : this.table.tokens.indexOf(token);
    if (seat < 0) {
      connection.close(4001, 'No seat');
      return;
    }
    const replaced = this.connections.get(seat);
    this.connections.set(seat, connection);
    replaced?.close(4002, 'The seat has connected again');

    connection.onRequest = (request) => this.answer(seat, request);
    connection.onEnd = () => {
      if (this.connections.get(seat) === connection) this.connections.delete(seat);
      this.setClocks();
    };
    this.send(seat, {
      type: 'seated',
      game: this.table.game.id,
      seat,
      token: String(this.table.tokens[seat]),
    });
    this.update(seat, []);
    this.setClocks();
  }

  private answer(seat: Seat, request: Request): void {
    if ('type' in request) {
      this.replaySenders[seat]();
      return;
    }
    // The connection says who is acting, whatever the message claims. The game checks the rest.
    const action = { ...request.action, player: seat };
    if (this.table.view(null).forfeited.includes(seat)) {
      const message = 'You have forfeited, and a bot plays your seat.';
      this.send(seat, { type: 'refused', error: { code: 'already-forfeited', player: seat, message } });
      return;
    }
    // A player may resign whatever has happened meanwhile. A repeat has had its answer.
    const isForfeit = 'type' in action && action.type === 'forfeit';
    const timing = isForfeit ? 'in-time' : this.table.timing(seat, request.ply);
    if (timing === 'in-time') this.play(action);
    if (timing === 'late') this.send(seat, { type: 'late' });
  }

  private play(action: { player: Seat; type?: unknown }): void {
    const result = this.table.play(action);
    if (!result.ok) {
      this.send(action.player, { type: 'refused', error: result.error });
      return;
    }
    for (const seat of this.connections.keys()) this.update(seat, result.events);
    // A bot waits its whole time after each action.
    this.stopBot();
    this.setClocks();
  }

  /**
   * Each player who is away has a clock, and so has the bot. They run only while a player is here to be kept waiting.
   * Otherwise the last seat to leave, or the last in order after a restart, would win for that alone.
   */
  private setClocks(): void {
    const { forfeited, outcome } = this.table.view(null);
    const players = [...this.table.tokens.keys()].filter((seat) => !forfeited.includes(seat));
    const isRunning = outcome === null && players.some((seat) => this.connections.has(seat));
    const away = isRunning ? players.filter((seat) => !this.connections.has(seat)) : [];

    for (const [seat, timer] of this.awayTimers) {
      if (away.includes(seat)) continue;
      clearTimeout(timer);
      this.awayTimers.delete(seat);
    }
    for (const player of away) {
      if (this.awayTimers.has(player)) continue;
      const forfeit = (): void => this.play({ type: 'forfeit', player });
      this.awayTimers.set(player, setTimeout(forfeit, this.delays.awayMs));
    }

    if (isRunning) this.botTimer ??= setTimeout(() => this.playBot(), this.delays.botMs);
    else this.stopBot();
  }

  private playBot(): void {
    const action = standInAction(this.table);
    if (action) this.play(action);
  }

  private stopBot(): void {
    clearTimeout(this.botTimer);
    this.botTimer = undefined;
  }

  private update(seat: Seat, events: readonly Event[]): void {
    this.send(seat, { type: 'update', view: this.table.view(seat), events });
  }

  private send(seat: Seat, message: Message): void {
    this.connections.get(seat)?.send(message);
  }
}

// Those who wait for a table to fill. Nobody sees a card before then, so leaving and coming back gains nothing.
import type { Connection } from './connection.js';

export class Lobby {
  private readonly players: number;
  private readonly onFull: (connections: readonly Connection[]) => void;
  private readonly waiting = new Set<Connection>();

  /** `onFull` gets the connections in the order in which they came. */
  constructor(players: number, onFull: (connections: readonly Connection[]) => void) {
    this.players = players;
    this.onFull = onFull;
  }

  connect(connection: Connection, token: string | null): void {
    if (token !== null) {
      connection.close(4001, 'No seat');
      return;
    }
    this.waiting.add(connection);
    connection.onEnd = () => {
      this.waiting.delete(connection);
      this.tellAll();
    };
    if (this.waiting.size < this.players) this.tellAll();
    else this.onFull([...this.waiting]);
  }

  private tellAll(): void {
    for (const connection of this.waiting) {
      connection.send({ type: 'waiting', freeSeats: this.players - this.waiting.size });
    }
  }
}

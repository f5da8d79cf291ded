// One game and who may sit at it. It knows nothing of sockets or clocks. Every change is saved before it counts.
import { randomUUID } from 'node:crypto';
import {
  createRecord,
  type EitherTypes,
  replay,
  type Seat,
  type StepResult,
  type TimelineEntry,
  timeline,
} from 'tablerules';
import type { Event, State, TableGame, View } from './protocol.js';
import { gameFor, type Save } from './save.js';

export class Table {
  readonly game: TableGame;
  private readonly store: (save: Save) => void;
  private save: Save;
  /** The state before each action of the record, and then the present one. */
  private readonly states: State[];

  /** `store` is given each change, and throws if it cannot keep it. */
  constructor(game: TableGame, save: Save, store: (save: Save) => void) {
    this.game = game;
    this.save = save;
    this.store = store;
    this.states = replay(gameFor(game, this.save), this.record);
  }

  get record(): Save['record'] {
    return this.save.record;
  }

  get tokens(): Save['tokens'] {
    return this.save.tokens;
  }

  get state(): State {
    return this.states[this.states.length - 1];
  }

  view(seat: Seat | null, index: number = this.states.length - 1): View {
    return this.game.view(this.states[index], seat);
  }

  timeline(seat: Seat): TimelineEntry<EitherTypes>[] {
    return timeline(gameFor(this.game, this.save), this.record, seat);
  }

  /** Gives a newcomer a seat that has never been taken, or -1 if there is none. */
  claimSeat(): Seat {
    const { forfeited } = this.view(null);
    const seat = this.tokens.findIndex((token, at) => token === null && !forfeited.includes(at));
    if (seat >= 0) this.commit({ ...this.save, tokens: this.tokens.with(seat, randomUUID()) });
    return seat;
  }

  /** The action may be anything that a client has sent. */
  play(action: unknown): StepResult<State, Event> {
    const result = this.game.step(this.state, action);
    if (result.ok) {
      const { options, actions } = this.record;
      const record = createRecord(this.game, options, [...actions, this.game.readAction(action)]);
      this.commit({ ...this.save, record });
      this.states.push(result.state);
    }
    return result;
  }

  /**
   * Whether a request that a seat made at `ply` still stands. Others may have acted while it was on its way. If they
   * only forfeited, or declined to seize, the table is as the sender saw it.
   */
  timing(seat: Seat, ply: number): 'in-time' | 'repeated' | 'late' {
    const { actions } = this.record;
    const from = ply - this.view(null, 0).ply;
    if (from < 0 || from > actions.length) return 'late';
    const since = actions.slice(from);
    if (since.some(({ player }) => player === seat)) return 'repeated';
    const changesNothing = ({ type }: { type: string }, index: number): boolean =>
      type === 'forfeit' || (type === 'pass' && this.view(null, from + index).phase === 'interrupt');
    return since.every(changesNothing) ? 'in-time' : 'late';
  }

  private commit(save: Save): void {
    this.store(save);
    this.save = save;
  }
}

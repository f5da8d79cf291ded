// One game and who may sit at it. It knows nothing of sockets or clocks. Every change is saved before it counts.
import { randomUUID } from 'node:crypto';
import {
  type BaseAction,
  type BaseEvent,
  type BaseState,
  createRecord,
  type Game,
  type GameRecord,
  randomSeed,
  replay,
  type Seat,
  type StepResult,
  type TimelineEntry,
  timeline,
} from 'tablerules';
import type { Types } from './protocol.js';
import { gameFor, readSave, type Save, writeSave } from './save.js';

export class Table {
  readonly game: Game<Types>;
  private readonly path: string;
  private save: Save;
  /** The state before each action of the record, and then the present one. */
  private states: BaseState[];

  /** Opens the save at `path`, or deals a game for `players` if there is none. */
  constructor(game: Game<Types>, path: string, players: number) {
    this.game = game;
    this.path = path;
    this.save = readSave(path, game) ?? { record: this.deal(players), tokens: Array(players).fill(null) };
    this.states = replay(gameFor(game, this.save), this.record);
  }

  get record(): GameRecord {
    return this.save.record;
  }

  get tokens(): Save['tokens'] {
    return this.save.tokens;
  }

  view(seat: Seat | null, index: number = this.states.length - 1): Types['view'] {
    return this.game.view(this.states[index], seat);
  }

  timeline(seat: Seat): TimelineEntry<Types>[] {
    return timeline(gameFor(this.game, this.save), this.record, seat);
  }

  /** Gives a free seat to a newcomer. */
  claim(seat: Seat): void {
    this.commit({ ...this.save, tokens: this.tokens.with(seat, randomUUID()) });
  }

  /** Frees some seats and starts afresh, since those who held them have seen their cards. */
  vacate(seats: readonly Seat[]): void {
    const tokens = this.tokens.map((token, seat) => (seats.includes(seat) ? null : token));
    this.commit({ record: this.deal(tokens.length), tokens });
    this.states = replay(this.game, this.record);
  }

  play(action: BaseAction): StepResult<BaseState, BaseEvent> {
    const result = this.game.step(this.states[this.states.length - 1], action);
    if (result.ok) {
      const { options, actions } = this.record;
      this.commit({ ...this.save, record: createRecord(this.game, options, [...actions, action]) });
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
    const changesNothing = ({ type }: BaseAction, index: number): boolean =>
      type === 'forfeit' || (type === 'pass' && this.view(null, from + index).phase === 'interrupt');
    return since.every(changesNothing) ? 'in-time' : 'late';
  }

  private deal(players: number): GameRecord {
    const options = { players, seed: randomSeed() };
    this.game.setup(options); // refuses a wrong number of players
    return createRecord(this.game, options, []);
  }

  private commit(save: Save): void {
    writeSave(this.path, save);
    this.save = save;
  }
}

import type { GameTypes, Seat } from '../core/types.js';
import type { Spellings } from './spellings.js';

/** One named piece of an observation. Its numbers lie in row-major order. */
export interface ObservationPiece {
  /** What it shows, such as `'hand'`. */
  readonly name: string;
  /** The index of its first number. */
  readonly offset: number;
  /** Its size along each axis. */
  readonly shape: readonly number[];
}

/** Turns the views of one game into numbers, and tokens into actions. */
export interface Encoder<T extends GameTypes = GameTypes> {
  /** How many numbers an observation has. */
  readonly observationSize: number;
  /** How many different tokens there are. A token is an integer from 0 to `tokenCount - 1`. */
  readonly tokenCount: number;
  /** The pieces of an observation, in order and without gaps. */
  readonly layout: readonly ObservationPiece[];
  /** Writes the view to the first `observationSize` numbers of `out`. Seats are counted from the viewer. */
  observe(view: T['view'], out: Float32Array): void;
  /**
   * Writes 1 for each token that can come after those in `chosen`, and 0 for the others, to the first `tokenCount`
   * bytes of `out`. Throws `invalid-argument` if no legal action starts with `chosen`.
   */
  mask(view: T['view'], chosen: readonly number[], out: Uint8Array): void;
  /**
   * The legal action that the tokens stand for, or `null` while more are needed. Throws `invalid-argument` if no
   * legal action starts with them.
   */
  toAction(view: T['view'], tokens: readonly number[]): T['action'] | null;
  /** The tokens of a legal action of this seat. Throws the fault of an illegal one. */
  toTokens(view: T['view'], action: T['action']): number[];
}

export interface StateObserver<State> {
  /** Does the same as `observe` for the seat that is to decide, without the cost of making its view. */
  observe(state: State, seat: Seat, out: Float32Array): void;
}

export interface Observations<T extends GameTypes> {
  readonly layout: readonly ObservationPiece[];
  /** Writes what is not 0 to an observation that has been cleared. */
  observe(view: T['view'], out: Float32Array): void;
  /** Makes an observer for one row of an environment. It may keep its work from one state to the next. */
  createObserver(): StateObserver<T['state']>;
}

/** The learner's legal actions, in whichever form the game lists and plays fastest. */
export interface Moves<T extends GameTypes, Move> {
  list(state: T['state'], seat: Seat): readonly Move[];
  spell(state: T['state'], moves: readonly Move[], out: Spellings): void;
  play(state: T['state'], move: Move): T['state'];
  actionOf(move: Move, seat: Seat): T['action'];
}

/** What differs between the games. */
export interface Coding<T extends GameTypes, Move = unknown> extends Observations<T> {
  readonly tokenCount: number;
  /** Fills `out` with the tokens of one seat's legal actions. */
  spell(view: T['view'], actions: readonly T['action'][], out: Spellings): void;
  readonly moves: Moves<T, Move>;
}

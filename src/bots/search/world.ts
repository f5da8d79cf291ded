import type { Seat } from '../../core/types.js';

/** What search needs of a game: a position that agrees with the view, dealt afresh for each iteration. */
export interface World<Action> {
  /** The ids of the legal moves, until the next `listMoves`. A move has the same id in every deal. */
  readonly moves: ArrayLike<number>;
  /** Returns to the view's position, and deals what is hidden again. */
  redeal(): void;
  /** Who moves next, or `null` as far ahead as this world goes. */
  player(): Seat | null;
  /** Fills `moves`, and returns how many there are. */
  listMoves(): number;
  play(move: number): void;
  playout(): void;
  /** What the last playout is worth to a seat. */
  reward(seat: Seat): number;
  /** The totals after the last playout. */
  scores(): ArrayLike<number>;
  /** The action that a move stands for, after `listMoves`. */
  action(move: number): Action;
}

import type { Random } from './random.js';
import type { BaseAction, Seat } from './types.js';

/**
 * A mutable twin of a game, for search. It covers the rest of the round or of the game, whichever its game chooses.
 * A move has the same id however the hidden cards are dealt.
 */
export interface BaseSimulator<Action extends BaseAction = BaseAction> {
  /** Who moves next; `null` when the round is over. */
  readonly player: Seat | null;
  /** The room that `legalMoves` needs in `out`. */
  readonly maxMoves: number;
  /** Fills `out` with the ids of the legal moves, ascending, and returns how many there are. */
  legalMoves(out: Uint32Array): number;
  /** Makes a move. Throws a `RulesError` if it is illegal. */
  play(move: number): void;
  /** Takes back the last `play`. Throws a `RulesError` if there is none, or after a `playout`. */
  undo(): void;
  /** Returns to the position, and the cards, that the simulator was made from. */
  reset(): void;
  /** Makes uniformly random moves to the end of the round and returns how many. Only `reset` undoes it. */
  playout(random: Random): number;
  /** A seat's points in this round so far. */
  score(seat: Seat): number;
  /** A seat's points in the whole game so far. */
  total(seat: Seat): number;
  /** The winners, or `null` before the end of the game. */
  winners(): readonly Seat[] | null;
  /**
   * A seat's chance, from 0 to 1, to win the game with the scores as they stand. It is exact once the last
   * round is over. Before that it is an estimate, which may improve between releases.
   */
  winChance(seat: Seat): number;
  /**
   * Deals the cards that `seat` cannot see again, uniformly among the deals that fit the play so far. `undo` and
   * `reset` bring the earlier cards back. Does nothing once the round is over.
   */
  redeal(seat: Seat, random: Random): void;
  /** The action that `move` stands for, for the player who moves next. */
  action(move: number): Action;
}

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
  /**
   * The pieces of an observation, in order and without gaps. Flags are 0 or 1, and counts are not scaled. P is the number
   * of players: along that axis the viewer is 0 and the others follow clockwise. A spectator counts from seat 0.
   *
   * | Both games | Shape | Holds |
   * | --- | --- | --- |
   * | `spectator` | 1 | A flag |
   * | `currentPlayer`, `startPlayer`, `forfeited`, `winners` | P | A flag for each such seat |
   * | `round` | 1 | The round, from 1 |
   *
   * | Voodoo Prince | Shape | Holds |
   * | --- | --- | --- |
   * | `phase` | 3 | A flag for `choose-trump`, `play` or `over` |
   * | `rounds` | 1 | How many the game has |
   * | `shortfall` | 1 | A flag for that scoring, in a game of two |
   * | `trump` | 5 | A flag for the colour, in the order of `COLORS` |
   * | `hand` | 5 × 16 | A flag for each card, by colour and rank |
   * | `leader` | P | A flag for the seat that led the trick on the table |
   * | `trick`, `played` | P × 5 × 16 | Who played each card: on the table, and in finished tricks |
   * | `trickNumber` | 5 × 16 | The trick of this round that each card was played in, from 1 |
   * | `voids` | P × 5 | A flag for each colour that a seat has shown that it lacks |
   * | `out` | P | A flag for each seat that has gone out |
   * | `handSizes`, `tricksWon`, `roundPoints`, `scores` | P | Counts |
   *
   * | Poker, with R rules | Shape | Holds |
   * | --- | --- | --- |
   * | `phase` | 6 | A flag for `turn`, `use-now`, `give`, `place`, `interrupt` or `over` |
   * | `turn`, `skipped` | P | A flag for each such seat |
   * | `endsAfterTurn`, `thenPlace` | 1 | A flag |
   * | `pendingRules` | R | 1 for the rule to use now, or the order of the rules to give, from 1 |
   * | `cardsLeft`, `rulesLeft` | 1 | Counts |
   * | `openCards`, `discardedCards` | 54 | A flag for each card |
   * | `openOrder`, `knownBottom` | 54 | Each card's place in the open row, or under the deck, from 1 |
   * | `fields` | P × 4 × 4 × 19 | For each cell, flags for 13 ranks, 4 suits, and the black and red jokers |
   * | `openRules`, `discardedRules` | R | A flag for each rule |
   * | `rules` | P × R | A flag for each rule that a seat holds |
   * | `scores` | P | The final scores, and 0 before the end |
   * | `counterclockwise`, `reversesAfterRound` | 1 | A flag. Only in a deck with a `reverse` or custom ability |
   */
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

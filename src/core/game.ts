import type { Fault } from '../types/fault.js';
import type { BaseAction, DeckRef, GameTypes, Seat } from '../types/game.js';
import type { Random } from './random.js';

/** What `step` returns: the next state with what happened, or why the action was refused. */
export type StepResult<State, Event> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly error: Fault };

/** A game as an immutable state machine. No function uses `this`, or changes or freezes its input. */
export interface Game<T extends GameTypes = GameTypes> {
  /** The name that states and records carry. */
  readonly id: string;
  /** Set by a game that can be played with different decks. */
  readonly deckRef?: DeckRef;
  /** Never set. It lets TypeScript infer `T` from an interface that extends this one. */
  readonly '~types'?: T;
  /** Deals a new game. Throws `invalid-options`. */
  setup(options: T['options']): T['state'];
  /** Who must decide now; `null` when the game is over. */
  currentPlayer(state: T['state']): Seat | null;
  /** Every legal action, in a stable order. Empty only when the game is over. */
  legalActions(state: T['state']): readonly T['action'][];
  /** The state after an action. Throws a `RulesError` if the action is illegal. */
  reduce(state: T['state'], action: T['action']): T['state'];
  /** `reduce` for untrusted input: never throws on any JSON value, and also tells what happened. */
  step(state: T['state'], action: unknown): StepResult<T['state'], T['event']>;
  /** What one seat knows. Pass `null` for a spectator. */
  view(state: T['state'], seat: Seat | null): T['view'];
  /** The verdict that `step` would give on this seat's action, from its view alone. `null` means legal. */
  checkAction(view: T['view'], action: unknown): Fault | null;
  /** The result; `null` until the game is over. */
  outcome(state: T['state']): T['outcome'] | null;
  /** A state drawn uniformly from all that agree with the view. Its future shuffles come from `random`. */
  sample(view: T['view'], random: Random): T['state'];
  /** Checks parsed JSON and returns it as a state that can be played to the end. Throws a `RulesError`. */
  load(saved: unknown): T['state'];
  /**
   * An untrusted action without its unknown keys, fit to store or pass on. Throws `malformed-action`, and says
   * nothing of whether the action is legal. Both games have it.
   */
  readAction?(action: unknown): T['action'];
  /** Set by a game that has a mutable twin for search. */
  createSimulator?(state: T['state']): BaseSimulator<T['action']>;
}

/** A mutable twin of a game for search, covering the rest of the current round. Moves are ids below 256. */
export interface BaseSimulator<Action extends BaseAction = BaseAction> {
  /** Who moves next; `null` when the round is over. */
  readonly player: Seat | null;
  /** Fills `out` with the ids of the legal moves, ascending, and returns how many there are. */
  legalMoves(out: Uint8Array): number;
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

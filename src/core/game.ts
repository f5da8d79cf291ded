import type { Fault } from './faults.js';
import type { Random } from './random.js';
import type { Seed } from './seed.js';

/** A place at the table, numbered clockwise from 0. */
export type Seat = number;

/** How a finished game came out. */
export interface Outcome {
  /** Final scores, by seat. */
  readonly scores: readonly number[];
  /** The winning seats, ascending. They need not have the highest score. */
  readonly winners: readonly Seat[];
}

/** The options that every game takes. */
export interface BaseOptions {
  /** How many play. */
  readonly players: number;
  /** Decides every shuffle. Only a seed from `randomSeed()` keeps cards secret. */
  readonly seed: Seed;
  /** Who starts the first round. Seat 0 by default. */
  readonly firstPlayer?: Seat | undefined;
}

/** The readable part of every state. The rest is opaque: read it through `view`. */
export interface BaseState {
  /** The `id` of the game. */
  readonly game: string;
  /** The version of the stored shape. */
  readonly format: number;
}

/** What every action has. */
export interface BaseAction {
  /** Which kind of action this is. */
  readonly type: string;
  /** Who takes it. */
  readonly player: Seat;
}

/** What every event has. Later releases may add types, so ignore those that you do not know. */
export interface BaseEvent {
  /** Which kind of event this is. */
  readonly type: string;
}

/** What every view has. */
export interface BaseView<Action extends BaseAction = BaseAction> {
  /** Whose view this is; `null` for a spectator. */
  readonly seat: Seat | null;
  /** How many play. */
  readonly players: number;
  /** Actions so far. A server compares it to drop a request that was sent twice. */
  readonly ply: number;
  /** Who must decide now; `null` when the game is over. */
  readonly currentPlayer: Seat | null;
  /** This seat's own legal actions, so empty unless it is to decide. */
  readonly legalActions: readonly Action[];
  /** The result; `null` until the game is over. */
  readonly outcome: Outcome | null;
}

/**
 * The types of one game, bundled so that code for any game needs a single type parameter.
 *
 * @example
 * ```ts
 * import type { Game, GameTypes } from 'tablerules';
 *
 * function playFirstAction<T extends GameTypes>(game: Game<T>, state: T['state']): T['state'] {
 *   return game.reduce(state, game.legalActions(state)[0]);
 * }
 * ```
 */
export interface GameTypes {
  /** What `setup` takes. */
  readonly options: BaseOptions;
  /** The whole game, secrets included. */
  readonly state: BaseState;
  /** A decision of one player. */
  readonly action: BaseAction;
  /** What one seat knows. */
  readonly view: BaseView<this['action']>;
  /** Something that happened, safe to show to everyone. */
  readonly event: BaseEvent;
  /** How a finished game came out. */
  readonly outcome: Outcome;
}

/** What `step` returns: the next state with what happened, or why the action was refused. */
export type StepResult<State, Event> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly error: Fault };

/** Names the deck that a state or record was made with. */
export interface DeckRef {
  /** The deck's own id. */
  readonly id: string;
  /** A hash of everything in the deck that affects play. Names and text are not part of it. */
  readonly fingerprint: string;
}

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
  /** A state drawn evenly from all that agree with the view. Its future shuffles come from `random`. */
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
  /** Makes evenly random moves to the end of the round and returns how many. Only `reset` undoes it. */
  playout(random: Random): number;
  /** A seat's points in this round so far. */
  score(seat: Seat): number;
  /**
   * A seat's chance, from 0 to 1, to win the game with the scores as they stand. It is exact once the last
   * round is over. Before that it is an estimate, which may improve between releases.
   */
  winChance(seat: Seat): number;
  /**
   * Deals the cards that `seat` cannot see again, evenly among the deals that fit the play so far. `undo` and
   * `reset` bring the earlier cards back. Does nothing once the round is over.
   */
  redeal(seat: Seat, random: Random): void;
  /** The action that `move` stands for, for the player who moves next. */
  action(move: number): Action;
}

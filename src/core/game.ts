import type { Fault } from './faults/fault.js';
import type { Random } from './random.js';
import type { BaseSimulator } from './simulator.js';
import type { DeckRef, Forfeit, GameTypes, Seat } from './types.js';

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
  /** The rules that are played, with every default filled in. Set by a game that has house rules. */
  readonly houseRules?: object;
  /** Whether `step` and `reduce` accept a forfeit. `withForfeits` gives a game that does. */
  readonly acceptsForfeits?: boolean;
  /** What `withForfeits`, `predict` and search need to know of this game. */
  readonly hooks?: GameHooks<T>;
  /** Never set. It lets TypeScript infer `T` from an interface that extends this one. */
  readonly '~types'?: T;
  /** Deals a new game. Throws `invalid-options`. */
  setup(options: T['options']): T['state'];
  /** Who must decide now; `null` when the game is over. */
  currentPlayer(state: T['state']): Seat | null;
  /** Every legal action, in a stable order. Empty only when the game is over. */
  legalActions(state: T['state']): readonly T['action'][];
  /** The state after an action. Throws a `RulesError` if the action is illegal. */
  reduce(state: T['state'], action: T['action'] | Forfeit): T['state'];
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
   * nothing of whether the action is legal.
   */
  readAction?(action: unknown): T['action'] | Forfeit;
}

/** What code for any game needs to know of one game, beyond its moves. Apps have no need to call these. */
export interface GameHooks<T extends GameTypes = GameTypes> {
  /** For `withForfeits`: the same game, with `acceptsForfeits`. Both objects must play each other's states. */
  withForfeits?(): Game<T>;
  /** For `predict` and `takeBack`: whether these events, of an action in this state, show what was hidden from `seat`. */
  turnsUpSecret?(before: T['state'], events: readonly T['event'][], seat: Seat): boolean;
  /** For search: a fast simulator at this position. Without it, search plays through `reduce`. */
  simulate?(state: T['state']): BaseSimulator<T['action']>;
  /** For `replay`: the house rules of an old record that names none. By default they are the game's own. */
  readonly standardRules?: object;
}

/** One of this library's games. It has everything that a game of your own may leave out. */
export interface BuiltInGame<T extends GameTypes> extends Game<T> {
  /** Whether `step` and `reduce` accept a forfeit. `withForfeits` gives a game that does. */
  readonly acceptsForfeits: boolean;
  /** What code for any game needs to know of this one. Apps have no need to call these. */
  readonly hooks: Required<GameHooks<T>>;
  /** An untrusted action without its unknown keys, legal or not. Throws `malformed-action`. */
  readAction(action: unknown): T['action'] | Forfeit;
}

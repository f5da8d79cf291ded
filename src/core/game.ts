import type { Fault } from '../types/fault.js';
import type { DeckRef, GameTypes, Seat } from '../types/game.js';
import type { Random } from './random.js';
import type { BaseSimulator, SearchSimulator } from './simulator.js';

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
  /** What states and records hold as `houseRules`. It is absent under the standard rules. */
  readonly storedHouseRules?: object | undefined;
  /** Set by `withForfeits`: the game that it was given. */
  readonly withoutForfeits?: Game;
  /** What `withForfeits`, `predict` and search need to know of this game. Both games have it. */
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

/** What code for any game needs to know of one game, beyond its moves. Apps have no need to call these. */
export interface GameHooks<T extends GameTypes = GameTypes> {
  /**
   * For `withForfeits`: the outcome if the game ended now, with the scores as they stand, and with no win for the
   * seats that have forfeited. To check a save, pass its outcome as `stored`: cards that were drawn to break a tie
   * are then read from it, and not drawn again.
   */
  judge?(state: T['state'], forfeited: readonly Seat[], stored?: unknown): T['outcome'];
  /** For `withForfeits`: the keys of this game's own that a view has once the game is over, such as its phase. */
  readonly viewWhenOver?: object;
  /** For `predict`: whether these events, of an action in this state, depend on something that was hidden. */
  turnsUpSecret?(before: T['state'], events: readonly T['event'][]): boolean;
  /** For search: a simulator at this position, in which the seats that have forfeited cannot win. */
  simulate?(state: T['state'], forfeited: readonly Seat[]): SearchSimulator<T['action']>;
}

/** The plain data that every game has. */

/** Well-formed text of up to 1,024 characters, or a safe integer. `1` and `'1'` are the same seed. */
export type Seed = string | number;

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

/** A seat gives up. It may do so once, at any moment before the end, in a game from `withForfeits`. */
export interface Forfeit {
  /** Which kind of action this is. */
  readonly type: 'forfeit';
  /** Who gives up. */
  readonly player: Seat;
}

/** What every event has. Later releases may add types, so ignore those that you do not know. */
export interface BaseEvent {
  /** Which kind of event this is. */
  readonly type: string;
}

/** What every view has. Only a game of your own may leave out the optional keys. */
export interface BaseView<Action extends BaseAction = BaseAction> {
  /** The `id` of the game. */
  readonly game?: string;
  /** The rules that are played, with every default filled in. */
  readonly houseRules?: object;
  /** The seats that have forfeited, ascending. */
  readonly forfeited?: readonly Seat[];
  /** What this seat may do although it is not the current player. A forfeit is not listed. */
  readonly earlyActions?: readonly Action[];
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
  /** A decision of one player, as `legalActions` lists it. */
  readonly action: BaseAction;
  /** What one seat knows. */
  readonly view: BaseView<this['action']>;
  /** Something that happened, safe to show to everyone. */
  readonly event: BaseEvent;
  /** How a finished game came out. */
  readonly outcome: Outcome;
}

/** Names the deck that a state or record was made with. */
export interface DeckRef {
  /** The deck's own id. */
  readonly id: string;
  /** A hash of everything in the deck that affects play. Names and text are not part of it. */
  readonly fingerprint: string;
}

/** A game as its options and actions. It holds the seed, so it is as secret as a state. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  /** The version of the stored shape. */
  readonly format: 3;
  /** The `id` of the game. */
  readonly game: string;
  /** The deck, for a game that has a choice of them. */
  readonly deck?: DeckRef;
  /** The house rules, for a game that has them. */
  readonly houseRules?: object;
  /** What `setup` was given. */
  readonly options: T['options'];
  /** Every action so far, in order. */
  readonly actions: readonly (T['action'] | Forfeit)[];
}

import type { Fault } from '../../types/fault.js';
import type { BaseState, BaseView, GameTypes, Outcome, Seat } from '../../types/game.js';
import type { Game } from '../game.js';
import type { Random } from '../random.js';

/** A seat gives up. It may do so once, at any moment before the end. */
export interface Forfeit {
  /** Which kind of action this is. */
  readonly type: 'forfeit';
  /** Who gives up. */
  readonly player: Seat;
}

/** A seat has given up. */
export interface ForfeitEvent {
  /** Which kind of event this is. */
  readonly type: 'forfeited';
  /** Who gave up. */
  readonly player: Seat;
}

/** A game's own outcome. If it has a `decidedBy`, that is `'forfeit'` when only one seat was left. */
export type ForfeitOutcome<Own extends Outcome> = Outcome & {
  readonly [Key in keyof Own]: Key extends 'decidedBy' ? Own[Key] | 'forfeit' : Own[Key];
};

/** A game in which somebody has forfeited, as plain JSON. Read it through `view`. */
export interface ForfeitState extends BaseState {
  /** The version of the stored shape. */
  readonly format: 2;
  /** The seats that have forfeited, ascending. */
  readonly forfeited: readonly Seat[];
  /** @internal The state of the inner game, which knows nothing of forfeits. */
  readonly inner: BaseState;
  /** @internal */
  readonly outcome: Outcome | null;
}

/** A game's own view, and who has forfeited. */
export type ForfeitView<T extends GameTypes> = Omit<T['view'], 'outcome'> &
  BaseView<T['action']> & {
    /** The result; `null` until the game is over. */
    readonly outcome: ForfeitOutcome<T['outcome']> | null;
    /** The seats that have forfeited, ascending. */
    readonly forfeited: readonly Seat[];
    /** Only if a forfeit ended the game: the keys that this changed, such as `phase`, as they were before. */
    readonly stoppedAt?: Partial<T['view']>;
  };

/** The types of a game with forfeits, for `Game<T>`. */
export interface ForfeitTypes<T extends GameTypes = GameTypes> extends GameTypes {
  /** What `setup` takes. */
  readonly options: T['options'];
  /** The whole game, secrets included. Until the first forfeit it is a state of the inner game. */
  readonly state: T['state'] | ForfeitState;
  /** A decision of one player, or a forfeit. */
  readonly action: T['action'] | Forfeit;
  /** What one seat knows. */
  readonly view: ForfeitView<T>;
  /** Something that happened. */
  readonly event:
    | Exclude<T['event'], { readonly type: 'game-ended' }>
    | ForfeitEvent
    | { readonly type: 'game-ended'; readonly outcome: ForfeitOutcome<T['outcome']> };
  /** How a finished game came out. */
  readonly outcome: ForfeitOutcome<T['outcome']>;
  /** A record that holds a forfeit has format 2. */
  readonly recordFormat: 1 | 2;
}

/** What `withForfeits` makes of a game. Members of the game's own, such as `deck` and `score`, are kept. */
export type WithForfeits<T extends GameTypes, Inner extends Game<T> = Game<T>> = {
  /** What one seat knows, with all the keys that the inner game's `view` gives. */
  view(
    state: ForfeitTypes<T>['state'],
    seat: Seat | null,
  ): ForfeitView<T> & Omit<ReturnType<Inner['view']>, 'outcome'>;
  /** As the inner game's. It takes that game's views too. */
  checkAction(view: T['view'] | ForfeitView<T>, action: unknown): Fault | null;
  /** As the inner game's. It takes that game's views too. */
  sample(view: T['view'] | ForfeitView<T>, random: Random): ForfeitTypes<T>['state'];
} & Game<ForfeitTypes<T>> &
  Omit<Inner, keyof Game> &
  Pick<Inner, 'deckRef' | 'houseRules'>;

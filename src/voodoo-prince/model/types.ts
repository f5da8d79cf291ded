import type { BaseOptions, BaseState, BaseView, GameTypes, Outcome, Seat } from '../../core/types.js';
import type { Card, CardId, Color, ColorId } from './cards.js';
import type { HouseRules } from './house-rules.js';
import type { TwoPlayerScoring } from './rules.js';

/** The options of Voodoo Prince, for 2 to 5 players. */
export interface Options extends BaseOptions {
  /** From 1 to 100; 5 by default, or 100 if the rules have a `targetScore`. */
  readonly rounds?: number | undefined;
  /** `'shortfall'` by default. It has no effect on more than two players. */
  readonly twoPlayerScoring?: TwoPlayerScoring | undefined;
  /** The trump of the first round, in place of the random draw. */
  readonly firstTrump?: Color | undefined;
  /** Full hands for the first rounds, by round and then by seat: for puzzles, or games from a real table. */
  readonly deals?: readonly (readonly (readonly Card[])[])[] | undefined;
}

/** The options that everyone may know, with the defaults filled in. */
export interface PublicOptions {
  /** How many play. */
  readonly players: number;
  /** Who led the first trick of the game. */
  readonly firstPlayer: Seat;
  /** How many rounds the game has, unless a `targetScore` ends it sooner. */
  readonly rounds: number;
  /** How the one left in scores in a game of two. */
  readonly twoPlayerScoring: TwoPlayerScoring;
}

/** A decision: the trump for a round after the first, or a card. */
export type Action =
  | { readonly type: 'choose-trump'; readonly player: Seat; readonly color: Color }
  | { readonly type: 'play-card'; readonly player: Seat; readonly card: Card };

/** What the game is waiting for. */
export type Phase = 'choose-trump' | 'play' | 'over';

/** One card of a trick. */
export interface Play {
  /** Who played it. */
  readonly player: Seat;
  /** What they played. */
  readonly card: Card;
}

/** A finished trick. */
export interface Trick {
  /** The round that it was played in. */
  readonly round: number;
  /** The trump of that round; `null` if it had none. */
  readonly trump: Color | null;
  /** The cards, in the order played. */
  readonly plays: readonly Play[];
  /** The seat that won it. */
  readonly winner: Seat;
  /** The card that won it. */
  readonly card: Card;
  /** What it counts for: 2 for a split. */
  readonly tricks: 1 | 2;
  /** Whether a 0 won it as the voodoo doll. */
  readonly doll: boolean;
}

/** What one seat knows. */
export interface View extends Required<BaseView<Action>> {
  /** The `id` of the game. */
  readonly game: 'voodoo-prince';
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** If forfeits ended the game: what it was waiting for. Otherwise `null`. */
  readonly stoppedAt: { readonly phase: Phase; readonly currentPlayer: Seat } | null;
  /** The public options. */
  readonly options: PublicOptions;
  /** The current round, from 1. */
  readonly round: number;
  /** Who leads the first trick of this round. */
  readonly startPlayer: Seat;
  /** What the game is waiting for. */
  readonly phase: Phase;
  /** `null` until it is chosen, and in a round that has no trump. */
  readonly trump: Color | null;
  /** This seat's cards, by colour and then rank. A player who is out still sees theirs. Empty for a spectator. */
  readonly hand: readonly Card[];
  /** Unplayed cards by seat, also for players who are out. */
  readonly handSizes: readonly number[];
  /** The trick on the table, in the order played. */
  readonly trick: readonly Play[];
  /** This round's finished tricks, in order. */
  readonly finishedTricks: readonly Trick[];
  /** The last finished trick. It outlasts the next deal, so that a screen can still show it. */
  readonly lastTrick: Trick | null;
  /** This round's tricks by seat, a split counting as two. */
  readonly tricksWon: readonly number[];
  /** Who is out of this round, by seat. */
  readonly out: readonly boolean[];
  /** How many tricks take a player out. */
  readonly tricksToGoOut: number;
  /** The highest rank in play, which the doll beats. */
  readonly topRank: number;
  /** Running totals by seat. Points count from the moment that a player goes out. */
  readonly scores: readonly number[];
  /** Points by round and then by seat, up to the current round. `null` for a player who is still in. */
  readonly scoreSheet: readonly (readonly (number | null)[])[];
}

/** Something that happened. Events hold nothing secret. */
export type Event =
  | { readonly type: 'trump-chosen'; readonly player: Seat; readonly color: Color }
  | { readonly type: 'card-played'; readonly player: Seat; readonly card: Card }
  | ({ readonly type: 'trick-won' } & Trick)
  | { readonly type: 'went-out'; readonly player: Seat; readonly tricksWon: number; readonly points: number }
  | {
      readonly type: 'round-scored';
      readonly round: number;
      /** The player who was left in. Of several, the one who would have led next. */
      readonly lastPlayer: Seat;
      /** Only if the hands ran out with several players still in: all of them, ascending. */
      readonly stillIn?: readonly Seat[];
      /** This round's points, by seat. */
      readonly points: readonly number[];
      /** The totals after it, by seat. */
      readonly scores: readonly number[];
    }
  | { readonly type: 'forfeited'; readonly player: Seat }
  | { readonly type: 'round-started'; readonly round: number; readonly player: Seat }
  | {
      readonly type: 'game-ended';
      readonly outcome: Outcome;
      /** Only if someone reached the `targetScore` of the rules: that score. */
      readonly targetScore?: number;
    };

export interface Config extends PublicOptions {
  readonly seed: string;
  readonly deals: readonly (readonly (readonly CardId[])[])[];
}

/** A play as a state holds it. */
export interface StoredPlay {
  readonly player: Seat;
  readonly card: CardId;
}

/** The current round, as a state holds it. */
export interface Round {
  readonly number: number;
  readonly startPlayer: Seat;
  /** `null` in round 1 means that there is no trump, and later that it has yet to be chosen. */
  readonly trump: ColorId | null;
  readonly finishedTricks: readonly (readonly StoredPlay[])[];
  readonly tricksWon: readonly number[];
  /** The last trick of the round before, kept until this round has one of its own. */
  readonly earlierTrick: { readonly trump: ColorId | null; readonly plays: readonly StoredPlay[] } | null;
}

/** A whole game, secrets included, as plain JSON. Read it through `view`. */
export interface State extends BaseState {
  /** The `id` of the game. */
  readonly game: 'voodoo-prince';
  /** The version of the stored shape. */
  readonly format: 3;
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** The seats that have forfeited, ascending. */
  readonly forfeited: readonly Seat[];
  /** @internal */
  readonly config: Config;
  /** @internal */
  readonly ply: number;
  /** @internal Forfeits that stop the game leave it as it was: `playerOf` says who is to decide. */
  readonly player: Seat | null;
  /** @internal */
  readonly hands: readonly (readonly CardId[])[];
  /** @internal */
  readonly trick: readonly StoredPlay[];
  /** @internal */
  readonly round: Round;
  /** @internal */
  readonly sheet: View['scoreSheet'];
}

/** The types of Voodoo Prince, for `Game<T>`. */
export interface Types extends GameTypes {
  /** What `setup` takes. */
  readonly options: Options;
  /** The whole game, secrets included. */
  readonly state: State;
  /** A decision of one player. */
  readonly action: Action;
  /** What one seat knows. */
  readonly view: View;
  /** Something that happened. */
  readonly event: Event;
}

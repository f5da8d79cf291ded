/** What tournaments take and give. A result is plain JSON. */
import type { Fault } from '../core/faults/fault.js';
import type { Random } from '../core/random.js';
import type { Forfeit, GameTypes, Seat } from '../core/types.js';

/** A bot that may answer with a promise. In a game from `withForfeits`, it may also resign. */
export type Entrant<T extends GameTypes = GameTypes> = (
  view: T['view'],
  random: Random,
) => T['action'] | Forfeit | PromiseLike<T['action'] | Forfeit>;

/** How far a run of games has come. */
export interface TournamentProgress<Result = TournamentResult> {
  /** Games of this run that have ended. */
  readonly done: number;
  /** The most games that this run will play. */
  readonly total: number;
  /** The result up to now. Keep that of a tournament to resume after an abort. */
  soFar(): Result;
}

/** A measured value with its 95% interval. */
export interface Estimate {
  /** The value that the games point to. */
  readonly mean: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

/** How many games gave each value, by ascending value. */
export type Histogram = readonly (readonly [value: number, games: number])[];

/** How one bot, or one seat, did. */
export interface Standing {
  /** How many finished games it was in. */
  readonly games: number;
  /** Its share of the wins in those games, from 0 to 1. Players who win together split the win. */
  readonly winShare: Estimate;
  /** Its final score, in the games that no forfeit cut short. `null` if those are of fewer than two deals. */
  readonly score: Estimate | null;
  /** Its share of the win in each game. */
  readonly winShares: Histogram;
  /** Its final score in each game that no forfeit cut short. */
  readonly scores: Histogram;
}

/** The first failure of a bot in one game: it threw, chose an illegal action, or was late. */
export interface TournamentFailure {
  /** The number of the game. */
  readonly index: number;
  /** The index of the bot that failed. */
  readonly bot: number;
  /** The index of the bot in each seat. */
  readonly seating: readonly number[];
  /** The cause. `playMatch` with its record's options, its `botSeed` and this seating meets the same decision. */
  readonly fault: Fault & { readonly code: 'bot-failed' };
}

/** The result of a tournament, or of some of its games, as plain JSON. */
export interface TournamentResult {
  /** The version of the stored shape. */
  readonly format: 3;
  /**
   * A hash of the game, deck, house rules, seed, options, names, `players`, `seating` and `onFailure`. Only results
   * with the same one merge.
   */
  readonly id: string;
  /** The name of each bot, or `''` for one that has none. `null` in a result of version 1. */
  readonly names: readonly string[] | null;
  /** The game numbers that it covers, each range from its start up to but not including its end. */
  readonly ranges: readonly (readonly [from: number, to: number])[];
  /** How many games have an outcome. */
  readonly finished: number;
  /** In how many games a bot failed. */
  readonly failed: number;
  /** Set if a bot that fails forfeits, so that its game counts in `finished` too. */
  readonly onFailure?: 'forfeit';
  /** How each bot did, in the order given. */
  readonly bots: readonly Standing[];
  /** How each seat did, whoever sat in it. */
  readonly seats: readonly Standing[];
  /** `differences[i][j]` is bot i's win share less bot j's, in the games that both were in. */
  readonly differences: readonly (readonly Estimate[])[];
  /**
   * Each bot's rating in Elo points: its chance to win a table is in proportion to 10^(rating/400). The ratings
   * average 0, leaving out a bot that never wins or always does. `null` in a result of version 1.
   */
  readonly ratings: readonly Estimate[] | null;
  /** The first 100 of the games in which a bot failed. You may empty this list before you store a result. */
  readonly failures: readonly TournamentFailure[];
  /** Counts that let `mergeResults` work out each estimate again. Store them, and leave the reading to us. */
  readonly deals: {
    /** How many games are played with each deal. */
    readonly size: number;
    /** For each estimate, by its path: how many whole deals gave it this many games, with this total. */
    readonly whole: Readonly<
      Record<string, readonly (readonly [games: number, total: number, deals: number])[]>
    >;
    /** How many whole deals these bots played together, with these wins for each. */
    readonly tables: readonly (readonly [bots: readonly number[], wins: readonly number[], deals: number])[];
    /** The games of the deals that the result has only a part of. */
    readonly cut: readonly {
      /** The number of the game. */
      readonly index: number;
      /** The index of the bot in each seat. */
      readonly seating: readonly number[];
      /** The winning seats. */
      readonly winners: readonly Seat[];
      /** The scores by seat; `null` if a forfeit cut the game short. */
      readonly scores: readonly number[] | null;
    }[];
  };
}

export type Deals = TournamentResult['deals'];
export type DealHistogram = Deals['whole'][string];
export type Table = Deals['tables'][number];
export type CountedGame = Deals['cut'][number];

/** The part of a result that is counted. All the rest is worked out from it. */
export interface Counts
  extends Pick<TournamentResult, 'id' | 'names' | 'ranges' | 'finished' | 'failed' | 'failures' | 'deals'>,
    Readonly<Record<'bots' | 'seats', readonly Pick<Standing, 'winShares' | 'scores'>[]>> {
  readonly onFailure?: 'forfeit' | undefined;
}

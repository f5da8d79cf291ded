/** What a tournament gives, as plain JSON. */
import type { Fault } from '../core/faults/fault.js';
import type { Outcome } from '../core/types.js';

/** A mean with its 95% interval. The interval takes a deal as its unit, and needs about 30 deals to be trusted. */
export interface Estimate {
  /** The mean over the finished games. */
  readonly mean: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

/** How many games gave each value, by ascending value. */
export type Histogram = readonly (readonly [value: number, games: number])[];

/** How one bot, or one seat, did. Before any game is finished, its means are 0. */
export interface Standing {
  /** Its share of the wins, from 0 to 1. Players who win together split the win. */
  readonly winShare: Estimate;
  /** Its final score. */
  readonly score: Estimate;
  /** Its share of the win in each game. */
  readonly winShares: Histogram;
  /** Its final score in each game. */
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

/** What a result remembers of its deals, so that intervals merge exactly. Store it, and leave the reading to us. */
export interface DealCounts {
  /** For each estimate, by its path: how many whole deals had this many finished games, with this total. */
  readonly whole: Readonly<
    Record<string, readonly (readonly [games: number, total: number, deals: number])[]>
  >;
  /** The games of the deals that the result covers only in part. */
  readonly cut: readonly {
    /** The number of the game. */
    readonly index: number;
    /** The index of the bot in each seat. */
    readonly seating: readonly number[];
    /** How it came out; `null` if it was skipped. */
    readonly outcome: Outcome | null;
  }[];
}

/** The result of a tournament, or of some of its games, as plain JSON. */
export interface TournamentResult {
  /**
   * A hash of the game, deck, house rules, seed, options, number of bots, `seating` and `onFailure`. Only results
   * with the same one merge.
   */
  readonly id: string;
  /** The game numbers that it covers, each range from its start up to but not including its end. */
  readonly ranges: readonly (readonly [from: number, to: number])[];
  /** How many games were played to their end. */
  readonly finished: number;
  /** In how many games a bot failed. */
  readonly failed: number;
  /** Set if failed games were forfeited, so that they count in `finished` too. */
  readonly onFailure?: 'forfeit';
  /** How each bot did, in the order given. */
  readonly bots: readonly Standing[];
  /** How each seat did, whoever sat in it. */
  readonly seats: readonly Standing[];
  /** The first 100 of the games in which a bot failed. */
  readonly failures: readonly TournamentFailure[];
  /** `differences[i][j]` is bot i's win share less bot j's, paired by deal. It is absent if `deals` is. */
  readonly differences?: readonly (readonly Estimate[])[];
  /**
   * What the intervals are computed from. A result of version 1.0 lacks it, and so does a merge with one. The
   * intervals of those treat games as independent.
   */
  readonly deals?: DealCounts;
}

/** A result that knows its deals, as `runTournament` gives it. */
export interface PairedResult extends TournamentResult {
  /** `differences[i][j]` is bot i's win share less bot j's, paired by deal. */
  readonly differences: readonly (readonly Estimate[])[];
  /** What the intervals are computed from. */
  readonly deals: DealCounts;
}

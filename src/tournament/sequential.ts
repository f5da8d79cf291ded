/**
 * A sequential test by betting. Two gamblers start with 1 each, and bet a part of it on every deal. One bets that the
 * candidate's lead is above 0, and the other that it is below `gain`.
 *
 * If a gambler is wrong, the bets are fair at best. The chance of ever reaching 1/p is then at most p, by Ville's
 * inequality. That holds for any game, for any stakes that are fixed before the deal, and however often we look.
 */
import { square } from '../core/numbers.js';

/** How often an equal bot may be called better. */
const FALSE_ALARMS = 0.05;

/** How often a bot that gains `gain` may be called not better. The promise of 10% also covers undecided runs. */
const MISSES = 0.08;

/** The most of its wealth that a gambler can lose on one deal. */
const MAX_RISK = 0.9;

/** The first guess at the variance weighs as much as this many deals. */
const GUESSED_DEALS = 4;

/** A gambler believes the lead so far, less this many standard errors. */
const CAUTION = 1.5;

export type Verdict = 'better' | 'not-better' | 'undecided';

export class SequentialTest {
  private readonly players: number;
  private readonly gain: number;
  private deals = 0;
  private total = 0;
  private squares = 0;
  private wealthFor = 1;
  private wealthAgainst = 1;

  constructor(players: number, gain: number) {
    this.players = players;
    this.gain = gain;
  }

  /** Takes the candidate's win share over the games of one deal. */
  addDeal(share: number): void {
    const { players, gain, deals } = this;
    const even = 1 / players;
    const mean = this.total / (deals || 1);
    const guess = (even * (1 - even)) / players;
    const variance = (this.squares - deals * square(mean) + GUESSED_DEALS * guess) / (deals + GUESSED_DEALS);
    const doubt = CAUTION * Math.sqrt(variance / (deals || 1));
    // Kelly's stake, which makes wealth grow fastest if the gambler's edge is `gain`, or is plainly larger.
    const stake = (seenEdge: number, worstLoss: number): number => {
      const edge = Math.max(gain, seenEdge - doubt);
      return Math.min(edge / (variance + square(edge)), MAX_RISK / worstLoss);
    };
    const lead = share - even;
    this.wealthFor *= 1 + stake(mean, even) * lead;
    this.wealthAgainst *= 1 + stake(gain - mean, 1 - even - gain) * (gain - lead);
    this.deals++;
    this.total += lead;
    this.squares += square(lead);
  }

  verdict(): Verdict {
    if (this.wealthFor >= 1 / FALSE_ALARMS) return 'better';
    return this.wealthAgainst >= 1 / MISSES ? 'not-better' : 'undecided';
  }
}

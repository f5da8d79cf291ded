import { FORMAT } from '../core/envelope.js';
import { copyJson } from '../core/json.js';
import { sorted, times } from '../core/lists.js';
import { Counter, DealCounter, entryOf, standingValues } from './counters.js';
import { estimateDifference, estimateScore, estimateShare, gamesIn, varianceOf } from './intervals.js';
import { estimateRatings } from './ratings.js';
import { dealOf, type Shape } from './seating.js';
import type { CountedGame, Counts, Deals, Estimate, Standing, TournamentResult } from './types.js';

/** What a result says besides its standings. */
type Heading = Omit<Counts, 'bots' | 'seats' | 'deals'>;

/** `0 - x` in place of `-x`, since JSON has no -0. */
function opposite({ mean, low, high }: Estimate): Estimate {
  return { mean: 0 - mean, low: 0 - high, high: 0 - low };
}

function differencesOf(whole: Deals['whole'], botCount: number): Estimate[][] {
  const lead = (bot: number, other: number): Estimate => {
    if (bot === other) return { mean: 0, low: 0, high: 0 };
    if (bot < other) return opposite(lead(other, bot));
    return estimateDifference(whole[`differences[${bot}][${other}]`] ?? []);
  };
  return times(botCount, (bot) => times(botCount, (other) => lead(bot, other)));
}

/** Counts games, in any order, and gives the result. A run and a merge both use it, so they agree exactly. */
export class Tally {
  private readonly shape: Shape;
  /** The values of single games, by the path of their estimate. */
  private readonly games: Map<string, Counter> = new Map();
  private readonly wholeDeals: DealCounter = new DealCounter();
  /** The deals that still lack a game, by their number. Each has its games in order. */
  private readonly cutDeals: Map<number, readonly CountedGame[]> = new Map();

  constructor(shape: Shape) {
    this.shape = shape;
  }

  addGame(game: CountedGame): void {
    for (const [path, value] of standingValues(game)) this.counterOf(path).add(value);
    this.addToDeal(game);
  }

  addResult(result: Counts): void {
    for (const key of ['bots', 'seats'] as const) {
      result[key].forEach(({ winShares, scores }, index) => {
        for (const [share, games] of winShares) this.counterOf(`${key}[${index}].winShare`).add(share, games);
        for (const [score, games] of scores) this.counterOf(`${key}[${index}].score`).add(score, games);
      });
    }
    this.wholeDeals.addCounted(result.deals);
    for (const game of result.deals.cut) this.addToDeal(game);
  }

  result({ id, names, ranges, finished, failed, onFailure, failures }: Heading): TournamentResult {
    const { botCount, players, dealSize } = this.shape;
    const cut = sorted([...this.cutDeals.values()], (a, b) => a[0].index - b[0].index);
    const counted = this.wholeDeals.counted();
    // For the estimates, a cut deal counts with the games that it has.
    const allDeals = new DealCounter();
    allDeals.addCounted(counted);
    for (const games of cut) allDeals.addDeal(games);
    const { whole, tables } = allDeals.counted();

    const doubt = varianceOf(
      times(players, (seat) => this.counterOf(`seats[${seat}].score`).histogram()).flat(),
    );
    const standingOf = (owner: string): Standing => {
      const winShares = this.counterOf(`${owner}.winShare`).histogram();
      return {
        games: gamesIn(winShares),
        winShare: estimateShare(whole[`${owner}.winShare`] ?? []),
        score: estimateScore(whole[`${owner}.score`] ?? [], doubt),
        winShares,
        scores: this.counterOf(`${owner}.score`).histogram(),
      };
    };
    return {
      format: FORMAT,
      id,
      names: names && [...names],
      ranges,
      finished,
      failed,
      ...(onFailure && { onFailure }),
      bots: times(botCount, (bot) => standingOf(`bots[${bot}]`)),
      seats: times(players, (seat) => standingOf(`seats[${seat}]`)),
      differences: differencesOf(whole, botCount),
      ratings: names && estimateRatings(tables, botCount),
      failures: copyJson(failures),
      deals: { size: dealSize, ...counted, tables: names ? counted.tables : [], cut: copyJson(cut.flat()) },
    };
  }

  private counterOf(path: string): Counter {
    return entryOf(this.games, path, () => new Counter());
  }

  private addToDeal(game: CountedGame): void {
    const deal = dealOf(this.shape, game.index);
    const games = sorted([...(this.cutDeals.get(deal) ?? []), game], (a, b) => a.index - b.index);
    if (games.length < this.shape.dealSize) {
      this.cutDeals.set(deal, games);
    } else {
      this.cutDeals.delete(deal);
      this.wholeDeals.addDeal(games);
    }
  }
}

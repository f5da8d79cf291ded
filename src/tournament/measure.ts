import { sorted, sum } from '../core/lists.js';
import type { Outcome } from '../core/types.js';
import type { DealHistogram } from './intervals.js';
import type { Histogram } from './types.js';

export interface FinishedGame {
  readonly seating: readonly number[];
  readonly outcome: Outcome;
}

type Counts = Map<number, number>;

function add(counts: Counts, value: number, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}

function byKey<Value>(map: ReadonlyMap<number, Value>): [number, Value][] {
  return sorted([...map], ([a], [b]) => a - b);
}

/**
 * One number that each finished game gives, such as the score of bot 2, counted by game and by deal. Counts merge
 * exactly, whatever their order. Sums of fractions would not.
 */
export class Measure {
  /** Where its estimate lies in a result, such as `bots[2].score`. */
  readonly path: string;
  private readonly valueIn: (game: FinishedGame) => number;
  private readonly gamesByValue: Counts = new Map();
  /** By the number of finished games in the deal, and then by their total. */
  private readonly dealsBySize: Map<number, Counts> = new Map();

  constructor(path: string, valueIn: (game: FinishedGame) => number) {
    this.path = path;
    this.valueIn = valueIn;
  }

  addGame(game: FinishedGame): void {
    add(this.gamesByValue, this.valueIn(game), 1);
  }

  addGames(histogram: Histogram): void {
    for (const [value, games] of histogram) add(this.gamesByValue, value, games);
  }

  addDeals(histogram: DealHistogram): void {
    for (const [games, total, deals] of histogram) {
      const counts: Counts = this.dealsBySize.get(games) ?? new Map();
      this.dealsBySize.set(games, counts);
      add(counts, total, deals);
    }
  }

  /** Some deals, each given as its finished games in order. One with none tells nothing, and is left out. */
  totalsOf(deals: readonly (readonly FinishedGame[])[]): DealHistogram {
    return deals
      .filter((games) => games.length > 0)
      .map((games) => [games.length, sum(games.map(this.valueIn)), 1]);
  }

  games(): Histogram {
    return byKey(this.gamesByValue);
  }

  deals(): DealHistogram {
    return byKey(this.dealsBySize).flatMap(([games, counts]) =>
      byKey(counts).map(([total, deals]) => [games, total, deals] as const),
    );
  }
}

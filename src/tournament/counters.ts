/** Counts of equal things. Counts merge exactly, whatever their order. Sums of fractions would not. */
import { sorted } from '../core/lists.js';
import type { Seat } from '../core/types.js';
import type { CountedGame, DealHistogram, Deals, Histogram, Table } from './types.js';

function byKey<Key extends number | string, Value>(map: ReadonlyMap<Key, Value>): [Key, Value][] {
  return sorted([...map], ([a], [b]) => (a < b ? -1 : 1));
}

/** The value of a key, which is made and kept if there is none yet. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** How often each number came up. */
export class Counter {
  private readonly counts: Map<number, number> = new Map();

  add(value: number, count: number = 1): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + count);
  }

  histogram(): Histogram {
    return byKey(this.counts);
  }
}

export function winShareOf(winners: readonly Seat[], seat: Seat): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/** Numbers by the path of the estimate that they are for, such as `bots[2].score`. */
type Values = [path: string, value: number][];

/** What a game gives to the standings of its bots and seats. */
export function standingValues({ seating, winners, scores }: CountedGame): Values {
  const values: Values = [];
  seating.forEach((bot, seat) => {
    for (const owner of [`bots[${bot}]`, `seats[${seat}]`]) {
      values.push([`${owner}.winShare`, winShareOf(winners, seat)]);
      if (scores) values.push([`${owner}.score`, scores[seat]]);
    }
  });
  return values;
}

/** Each bot's lead over those with a lower index. The other half of the differences is their mirror. */
function differenceValues({ seating, winners }: CountedGame): Values {
  const values: Values = [];
  seating.forEach((bot, seat) => {
    seating.forEach((other, otherSeat) => {
      if (other >= bot) return;
      values.push([
        `differences[${bot}][${other}]`,
        winShareOf(winners, seat) - winShareOf(winners, otherSeat),
      ]);
    });
  });
  return values;
}

/** The same bots play all the games of a deal. */
function tableOf(games: readonly CountedGame[]): Table {
  const bots = sorted(games[0].seating, (a, b) => a - b);
  const winsOf = (bot: number): number =>
    games.reduce((wins, { seating, winners }) => wins + winShareOf(winners, seating.indexOf(bot)), 0);
  return [bots, bots.map(winsOf), 1];
}

export type CountedDeals = Pick<Deals, 'whole' | 'tables'>;

/** How often each total of a deal came up. */
export class DealCounter {
  /** By the path of an estimate, and then by the number of games that the deal gave it. */
  private readonly totals: Map<string, Map<number, Counter>> = new Map();
  private readonly tables: Map<string, Table> = new Map();

  /** The games must be in order, so that a deal's totals are always the same. */
  addDeal(games: readonly CountedGame[]): void {
    const sums = new Map<string, { games: number; total: number }>();
    for (const game of games) {
      for (const [path, value] of [...standingValues(game), ...differenceValues(game)]) {
        const sum = entryOf(sums, path, () => ({ games: 0, total: 0 }));
        sum.games++;
        sum.total += value;
      }
    }
    for (const [path, sum] of sums) this.counterOf(path, sum.games).add(sum.total);
    this.addTable(tableOf(games));
  }

  addCounted({ whole, tables }: CountedDeals): void {
    for (const [path, rows] of Object.entries(whole)) {
      for (const [games, total, deals] of rows) this.counterOf(path, games).add(total, deals);
    }
    for (const table of tables) this.addTable(table);
  }

  /** In an order that does not depend on the order of adding. */
  counted(): CountedDeals {
    const rowsOf = (bySize: ReadonlyMap<number, Counter>): DealHistogram =>
      byKey(bySize).flatMap(([games, totals]) =>
        totals.histogram().map(([total, deals]) => [games, total, deals] as const),
      );
    return {
      whole: Object.fromEntries(byKey(this.totals).map(([path, bySize]) => [path, rowsOf(bySize)])),
      tables: byKey(this.tables).map(([, [bots, wins, deals]]) => [[...bots], [...wins], deals]),
    };
  }

  private counterOf(path: string, games: number): Counter {
    const bySize = entryOf(this.totals, path, () => new Map<number, Counter>());
    return entryOf(bySize, games, () => new Counter());
  }

  private addTable([bots, wins, deals]: Table): void {
    const key = `${bots} ${wins}`;
    this.tables.set(key, [bots, wins, deals + (this.tables.get(key)?.[2] ?? 0)]);
  }
}

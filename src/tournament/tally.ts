import { copyJson } from '../core/json.js';
import { sorted, times } from '../core/lists.js';
import type { Outcome, Seat } from '../core/types.js';
import { type DealHistogram, estimateDifference, estimateScore, estimateShare } from './intervals.js';
import { type FinishedGame, Measure } from './measure.js';
import { dealOf } from './seating.js';
import type { DealCounts, Estimate, PairedResult, Standing } from './types.js';

export type CountedGame = DealCounts['cut'][number];

/** What merging reads of a result's standings. The estimates are computed afresh. */
export type StoredStandings = Readonly<
  Record<'bots' | 'seats', readonly Pick<Standing, 'winShares' | 'scores'>[]>
>;

/** The measures of one bot, or of one seat. */
interface Entrant {
  readonly winShare: Measure;
  readonly score: Measure;
}

function winShareOf({ winners }: Outcome, seat: Seat): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}

function entrant(path: string, seatIn: (game: FinishedGame) => Seat): Entrant {
  return {
    winShare: new Measure(`${path}.winShare`, (game) => winShareOf(game.outcome, seatIn(game))),
    score: new Measure(`${path}.score`, (game) => game.outcome.scores[seatIn(game)]),
  };
}

function difference(bot: number, other: number): Measure {
  return new Measure(
    `differences[${bot}][${other}]`,
    ({ seating, outcome }) =>
      winShareOf(outcome, seating.indexOf(bot)) - winShareOf(outcome, seating.indexOf(other)),
  );
}

function finishedOf(games: readonly CountedGame[]): FinishedGame[] {
  return games.flatMap(({ seating, outcome }) => (outcome ? [{ seating, outcome }] : []));
}

/** `0 - x` in place of `-x`, since JSON has no -0. */
function opposite({ mean, low, high }: Estimate): Estimate {
  return { mean: 0 - mean, low: 0 - high, high: 0 - low };
}

/** Counts games, in any order, and gives the estimates. A run and a merge both use it, so they agree exactly. */
export class Tally {
  /** Every measure that is counted by deal. */
  readonly measures: readonly Measure[];
  private readonly players: number;
  private readonly bots: readonly Entrant[];
  private readonly seats: readonly Entrant[];
  /** For each bot, its lead over each bot before it. */
  private readonly leads: readonly (readonly Measure[])[];
  /** The deals that still lack a game, by their number. Each has its games in order. */
  private readonly cutDeals: Map<number, readonly CountedGame[]> = new Map();

  constructor(players: number) {
    this.players = players;
    this.bots = times(players, (bot) => entrant(`bots[${bot}]`, ({ seating }) => seating.indexOf(bot)));
    this.seats = times(players, (seat) => entrant(`seats[${seat}]`, () => seat));
    this.leads = times(players, (bot) => times(bot, (other) => difference(bot, other)));
    const entrants = [...this.bots, ...this.seats];
    this.measures = [...entrants.flatMap(({ winShare, score }) => [winShare, score]), ...this.leads.flat()];
  }

  addGame({ index, seating, outcome }: CountedGame): void {
    const scored = outcome && { scores: [...outcome.scores], winners: [...outcome.winners] };
    const game = { index, seating: [...seating], outcome: scored };
    for (const finished of finishedOf([game])) {
      for (const { winShare, score } of [...this.bots, ...this.seats]) {
        winShare.addGame(finished);
        score.addGame(finished);
      }
    }
    this.addToDeal(game);
  }

  addStandings(standings: StoredStandings): void {
    for (const key of ['bots', 'seats'] as const) {
      this[key].forEach(({ winShare, score }, index) => {
        winShare.addGames(standings[key][index].winShares);
        score.addGames(standings[key][index].scores);
      });
    }
  }

  addDeals({ whole, cut }: DealCounts): void {
    for (const measure of this.measures) measure.addDeals(whole[measure.path]);
    for (const game of cut) this.addToDeal(game);
  }

  /** With no deals added, the intervals treat the games as independent. */
  standings(): Pick<PairedResult, 'bots' | 'seats'> {
    const standingOf = ({ winShare, score }: Entrant): Standing => {
      const [winShares, scores] = [winShare.games(), score.games()];
      return {
        winShare: estimateShare(winShares, this.allDeals(winShare)),
        score: estimateScore(scores, this.allDeals(score)),
        winShares,
        scores,
      };
    };
    return { bots: this.bots.map(standingOf), seats: this.seats.map(standingOf) };
  }

  pairedStandings(): Pick<PairedResult, 'bots' | 'seats' | 'differences' | 'deals'> {
    const { bots, seats } = this.standings();
    const lead = (bot: number, other: number): Estimate => {
      if (bot === other) return { mean: 0, low: 0, high: 0 };
      if (bot < other) return opposite(lead(other, bot));
      const mean = bots[bot].winShare.mean - bots[other].winShare.mean;
      return estimateDifference(mean, this.allDeals(this.leads[bot][other]));
    };
    const differences = times(this.players, (bot) => times(this.players, (other) => lead(bot, other)));
    const whole = Object.fromEntries(this.measures.map((measure) => [measure.path, measure.deals()]));
    return { bots, seats, differences, deals: { whole, cut: copyJson(this.cutInOrder().flat()) } };
  }

  /** A deal is summed only once it is whole, and in the order of its games, so its total is always the same. */
  private addToDeal(game: CountedGame): void {
    const deal = dealOf(game.index, this.players);
    const games = sorted([...(this.cutDeals.get(deal) ?? []), game], (a, b) => a.index - b.index);
    if (games.length < this.players) {
      this.cutDeals.set(deal, games);
      return;
    }
    this.cutDeals.delete(deal);
    const finished = finishedOf(games);
    for (const measure of this.measures) measure.addDeals(measure.totalsOf([finished]));
  }

  private cutInOrder(): (readonly CountedGame[])[] {
    return sorted([...this.cutDeals.values()], (a, b) => a[0].index - b[0].index);
  }

  private allDeals(measure: Measure): DealHistogram {
    return [...measure.deals(), ...measure.totalsOf(this.cutInOrder().map(finishedOf))];
  }
}

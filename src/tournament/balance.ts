import * as v from 'valibot';
import { pokerExpertBot } from '../bots/rule-making-poker/index.js';
import { checkGame, checkObject } from '../core/arguments.js';
import { readGameOptions } from '../core/game-options.js';
import { times } from '../core/lists.js';
import { callback, exact, parseOptions, seedSchema } from '../core/schema.js';
import type { GameRecord, Seat, Seed } from '../core/types.js';
import type { Outcome, RuleId, RuleMakingPoker, Types, View } from '../rule-making-poker/index.js';
import { Counter, entryOf, winShareOf } from './counters.js';
import { asDeals, estimateScore, estimateShare, varianceOf } from './intervals.js';
import type { AnyBot } from './match.js';
import { countSchema, playersSchema, signalSchema } from './options.js';
import { Series } from './series.js';
import type { Entrant, Estimate, TournamentProgress } from './types.js';
import { type TournamentSignal, throwIfAborted } from './waiting.js';

/** What `measureBalance` plays. */
export interface BalanceOptions {
  /** How many sit at the table. */
  readonly players: number;
  /** How many games to play, each with a deal of its own. */
  readonly games: number;
  /** Decides the deals and the bots' randomness. */
  readonly seed: Seed;
  /** The bot in every seat; `pokerExpertBot(game)` by default. If it fails, the call rejects with `bot-failed`. */
  readonly bot?: Entrant<Types> | undefined;
  /** Stops the games. The call then rejects with the signal's reason. */
  readonly signal?: TournamentSignal | undefined;
  /** Called after each game. */
  readonly onProgress?: ((progress: TournamentProgress<Balance>) => void) | undefined;
}

/** How a deck plays. */
export interface Balance {
  /** Each rule card, in the order of the deck. */
  readonly rules: readonly {
    /** Its id. */
    readonly id: RuleId;
    /** Of the games in which it lay open, the share in which a player took it. */
    readonly taken: Estimate;
    /** What it scored for its holder at the end. `null` if it has no `score`, or was held in fewer than two games. */
    readonly points: Estimate | null;
    /** The win share of the player who took it first; 1 / `players` is even. `null` if nobody took it. */
    readonly takerWins: Estimate | null;
  }[];
  /** The win share of each seat. Seat 0 starts. */
  readonly seats: readonly Estimate[];
  /** How many games ended with each `decidedBy` that came up. */
  readonly decidedBy: Readonly<Record<string, number>>;
}

type RuleCounters = Readonly<Record<'taken' | 'points' | 'takerWins', Counter>>;

function shareOf(counter: Counter): Estimate {
  return estimateShare(asDeals(counter.histogram()));
}

function firstTakers({ actions }: GameRecord<Types>): Map<RuleId, Seat> {
  const takers = new Map<RuleId, Seat>();
  for (const action of actions) {
    if (action.type === 'take-rule' && !takers.has(action.rule)) takers.set(action.rule, action.player);
  }
  return takers;
}

class BalanceTally {
  private readonly game: RuleMakingPoker;
  private readonly rules: Map<RuleId, RuleCounters> = new Map();
  private readonly seats: readonly Counter[];
  private readonly decidedBy: Record<string, number> = {};

  constructor(game: RuleMakingPoker, players: number) {
    this.game = game;
    this.seats = times(players, () => new Counter());
  }

  addGame(record: GameRecord<Types>, offered: Iterable<RuleId>, end: View, outcome: Outcome): void {
    const { winners, decidedBy } = outcome;
    const takers = firstTakers(record);
    for (const id of offered) this.countersOf(id).taken.add(takers.has(id) ? 1 : 0);
    for (const [id, seat] of takers) this.countersOf(id).takerWins.add(winShareOf(winners, seat));
    for (const [seat, counter] of this.seats.entries()) counter.add(winShareOf(winners, seat));
    this.decidedBy[decidedBy] = (this.decidedBy[decidedBy] ?? 0) + 1;
    // A bot may have resigned, before the fields were built.
    if (decidedBy === 'forfeit') return;
    for (const { rule, points } of this.game.score(end).flatMap((result) => result.rules)) {
      this.countersOf(rule).points.add(points);
    }
  }

  balance(): Balance {
    const cards = this.game.deck.rules;
    const doubt = varianceOf(
      cards.flatMap(({ id, score }) => (score ? this.countersOf(id).points.histogram() : [])),
    );
    const rules = cards.map(({ id, score }) => {
      const { taken, points, takerWins } = this.countersOf(id);
      return {
        id,
        taken: shareOf(taken),
        points: score ? estimateScore(asDeals(points.histogram()), doubt) : null,
        takerWins: takerWins.histogram().length > 0 ? shareOf(takerWins) : null,
      };
    });
    return { rules, seats: this.seats.map(shareOf), decidedBy: { ...this.decidedBy } };
  }

  private countersOf(id: RuleId): RuleCounters {
    return entryOf(this.rules, id, () => ({
      taken: new Counter(),
      points: new Counter(),
      takerWins: new Counter(),
    }));
  }
}

/**
 * Lets one bot play Rule Making Poker against itself, and tells how each rule card of the deck and each seat did.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker } from 'tablerules';
 * import { measureBalance, randomBot } from 'tablerules/bots';
 *
 * const { rules } = await measureBalance(ruleMakingPoker, { players: 4, games: 50, seed: 1, bot: randomBot });
 * console.log(rules.find(({ id }) => id === 'fine')?.points?.mean); // -4
 * ```
 */
export async function measureBalance(game: RuleMakingPoker, options: BalanceOptions): Promise<Balance> {
  checkGame(game, 'rule-making-poker');
  checkObject('options', options);
  const schema = exact({
    players: playersSchema(),
    games: countSchema(),
    seed: seedSchema(),
    bot: v.nullish(callback<Entrant<Types>>()),
    signal: v.nullish(signalSchema()),
    onProgress: v.nullish(callback<(progress: TournamentProgress<Balance>) => void>()),
  });
  const { players, games, seed, signal, onProgress, ...given } = parseOptions(
    'invalid-argument',
    schema,
    options,
  );
  const bot = given.bot ?? pokerExpertBot(game);

  // The series plays this very game, so its views, records and outcomes have the types of poker.
  const offered = new Set<RuleId>();
  const watchedBot: AnyBot = (view, random) => {
    for (const id of (view as View).openRules) offered.add(id);
    return bot(view as View, random);
  };
  const series = new Series({
    game,
    bots: times(players, () => watchedBot),
    shape: { botCount: players, players, dealSize: 1 },
    seed,
    options: readGameOptions(game, {}, players, seed),
    onFailure: 'throw',
    moveTimeMs: Infinity,
    signal,
  });
  const tally = new BalanceTally(game, players);
  for (let index = 0; index < games; index++) {
    offered.clear();
    const { match, outcome } = await series.play(index);
    tally.addGame(match.record() as GameRecord<Types>, offered, match.view(null) as View, outcome as Outcome);
    onProgress?.({ done: index + 1, total: games, soFar: () => tally.balance() });
    throwIfAborted(signal);
  }
  return tally.balance();
}

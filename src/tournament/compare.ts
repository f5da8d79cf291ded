import * as v from 'valibot';
import { checkGame, checkObject } from '../core/arguments.js';
import { refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { readGameOptions } from '../core/game-options.js';
import { times } from '../core/lists.js';
import { square } from '../core/numbers.js';
import { callback, exact, integer, parseOptions, seedSchema } from '../core/schema.js';
import type { GameTypes, Seed } from '../core/types.js';
import { Counter, winShareOf } from './counters.js';
import { estimateShare } from './intervals.js';
import type { AnyBot } from './match.js';
import { countSchema, gameOptionsSchema, MAX_BOTS, signalSchema } from './options.js';
import { SequentialTest } from './sequential.js';
import { defaultOnFailure, Series, type SeriesSettings } from './series.js';
import type { Entrant, Estimate, TournamentProgress } from './types.js';
import { type TournamentSignal, throwIfAborted } from './waiting.js';

/** What `compareBots` plays. */
export interface ComparisonOptions<T extends GameTypes = GameTypes> {
  /** The bot that may be better. It has one seat. */
  readonly candidate: Entrant<T>;
  /** The bot in all the other seats. */
  readonly baseline: Entrant<T>;
  /** How many sit at the table. */
  readonly players: number;
  /** Decides the deals and the bots' randomness. */
  readonly seed: Seed;
  /** The game's other options. */
  readonly options?: Omit<T['options'], 'players' | 'seed'> | undefined;
  /** The smallest gain in win share that must be found; 0.03 by default. Half the gain takes four times the games. */
  readonly gain?: number | undefined;
  /** When to give up as `'undecided'`. The default is 30 / `gain`², which is hardly ever reached. */
  readonly maxGames?: number | undefined;
  /** Stops the games. The comparison then rejects with the signal's reason. */
  readonly signal?: TournamentSignal | undefined;
  /** Called after each game. `total` is `maxGames`, rounded down to whole deals. */
  readonly onProgress?: ((progress: TournamentProgress<Comparison>) => void) | undefined;
}

/** What `compareBots` found. */
export interface Comparison {
  /** `'not-better'` means that the candidate gains less than `gain`. */
  readonly verdict: 'better' | 'not-better' | 'undecided';
  /** How many games were played. */
  readonly games: number;
  /** The candidate's win share, less the even share of 1 / `players`. */
  readonly difference: Estimate;
}

/**
 * The games stop just when the lead looks clear, so an interval of 1.96 standard errors misses in about one run of
 * eight. This many bring it back near 95%.
 */
const QUANTILE_AFTER_STOPPING = 2.4;

interface Plan extends SeriesSettings {
  readonly gain: number;
  readonly maxGames: number;
}

function readPlan(game: Game, comparison: unknown): Plan {
  checkGame(game);
  checkObject('comparison', comparison);
  const schema = exact({
    candidate: callback<AnyBot>(),
    baseline: callback<AnyBot>(),
    players: integer(2, MAX_BOTS),
    seed: seedSchema(),
    options: v.nullish(gameOptionsSchema(), {}),
    gain: v.nullish(v.pipe(v.number(), v.gtValue(0)), 0.03),
    maxGames: v.nullish(countSchema()),
    signal: v.nullish(signalSchema()),
    onProgress: v.nullish(callback()),
  });
  const given = parseOptions('invalid-argument', schema, comparison);
  const { players, seed, gain } = given;
  const mostGain = 1 - 1 / players;
  if (gain >= mostGain) refuseValue('invalid-argument', 'gain', `<${mostGain}`, gain);
  return {
    game,
    bots: times(players, (bot) => (bot === 0 ? given.candidate : given.baseline)),
    shape: { botCount: players, players, dealSize: players },
    seed,
    options: readGameOptions(game, given.options, players, seed),
    onFailure: defaultOnFailure(game),
    moveTimeMs: Infinity,
    signal: given.signal,
    gain,
    maxGames: given.maxGames ?? 30 / square(gain),
  };
}

/**
 * Says whether a candidate is better than a baseline. It plays each deal from every seat, and stops as soon as it can
 * tell. An equal bot is called better at most 5% of the time, and one that gains `gain` at least 90%. A bot that fails
 * loses that game; in a game without forfeits, this rejects with `bot-failed`.
 *
 * @example
 * ```ts
 * import { voodooPrince } from 'tablerules';
 * import { compareBots, randomBot, voodooHeuristicBot } from 'tablerules/bots';
 *
 * const bots = { candidate: voodooHeuristicBot, baseline: randomBot };
 * const { verdict } = await compareBots(voodooPrince, { ...bots, players: 4, seed: 1 });
 * console.log(verdict); // better
 * ```
 */
export async function compareBots<T extends GameTypes>(
  game: Game<T>,
  comparison: ComparisonOptions<NoInfer<T>>,
): Promise<Comparison> {
  const plan = readPlan(game, comparison);
  const { onProgress } = comparison;
  const { players } = plan.shape;
  const total = Math.floor(plan.maxGames / players) * players;

  const series = new Series(plan);
  const test = new SequentialTest(players, plan.gain);
  const winsByDeal = new Counter();
  let games = 0;
  const soFar = (): Comparison => {
    const deals = winsByDeal.histogram().map(([wins, count]) => [players, wins, count] as const);
    const { mean, low, high } = estimateShare(deals, QUANTILE_AFTER_STOPPING);
    const even = 1 / players;
    const difference = { mean: deals.length > 0 ? mean - even : 0, low: low - even, high: high - even };
    // Now and then the test is sure a few deals before the interval is. The answer waits until they agree.
    const isEarly = test.verdict() === 'better' && difference.low <= 0;
    return { verdict: isEarly ? 'undecided' : test.verdict(), games, difference };
  };

  let wins = 0;
  let isDecided = false;
  while (games < total && !isDecided) {
    const { seating, outcome } = await series.play(games);
    wins += winShareOf(outcome.winners, seating.indexOf(0));
    games++;
    if (games % players === 0) {
      test.addDeal(wins / players);
      winsByDeal.add(wins);
      wins = 0;
      isDecided = soFar().verdict !== 'undecided';
    }
    onProgress?.({ done: games, total, soFar });
    throwIfAborted(plan.signal);
  }
  return soFar();
}

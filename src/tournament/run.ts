import * as v from 'valibot';
import { checkGame, checkObject } from '../core/arguments.js';
import { FORMAT } from '../core/envelope.js';
import { refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { readGameOptions } from '../core/game-options.js';
import { isRecord } from '../core/json.js';
import { callback, exact, extendPath, parseOptions, seedSchema } from '../core/schema.js';
import { hashText } from '../core/seed.js';
import type { GameRecord, GameTypes, Seed } from '../core/types.js';
import { type AnyBot, isBot } from './match.js';
import { countSchema, gameOptionsSchema, MAX_BOTS, playersSchema, signalSchema } from './options.js';
import { MAX_FAILURES } from './result-schema.js';
import { defaultOnFailure, Series, type SeriesSettings } from './series.js';
import { Tally } from './tally.js';
import type { Entrant, Estimate, TournamentFailure, TournamentProgress, TournamentResult } from './types.js';
import { isPromiseLike, type TournamentSignal, throwIfAborted, waitFor } from './waiting.js';

/** One game of a tournament, as `onGame` gets it. */
export interface TournamentGame<T extends GameTypes = GameTypes> {
  /** The number of the game. */
  readonly index: number;
  /** The index of the bot in each seat. */
  readonly seating: readonly number[];
  /** How it came out. */
  readonly outcome: T['outcome'];
  /** Its options and actions, for `replay`. It holds the seed of the deal. */
  readonly record: GameRecord<T>;
}

/** What a tournament plays. */
export interface TournamentOptions<T extends GameTypes = GameTypes> {
  /** Up to 256 bots by name, or a list, which takes its functions' names. Only results of named bots merge. */
  readonly bots: readonly Entrant<T>[] | Readonly<Record<string, Entrant<T>>>;
  /** How many sit at a table; all the bots by default. With fewer, each deal draws who plays. */
  readonly players?: number | undefined;
  /** How many games to play. */
  readonly games: number;
  /** With a game's number, decides its deal, its seating and the bots' randomness. */
  readonly seed: Seed;
  /** The number of the first game, to play one range of a larger run. 0 by default. */
  readonly from?: number | undefined;
  /** The game's other options. */
  readonly options?: Omit<T['options'], 'players' | 'seed'> | undefined;
  /**
   * With `'fresh'`, the default, each game has a deal of its own. With `'shuffled'`, each deal is played once for each
   * seat, so that its bots get every hand. That evens out luck, but a bot with a memory could learn the other hands.
   */
  readonly seating?: 'fresh' | 'shuffled' | undefined;
  /**
   * With `'forfeit'`, a bot that fails loses the game, and a random bot plays out its seat. With `'throw'`, the
   * tournament rejects with `bot-failed`. The default is `'forfeit'`, if the game has forfeits.
   */
  readonly onFailure?: 'forfeit' | 'throw' | undefined;
  /**
   * How long a bot may take for one decision, by the wall clock. A later answer is a failure. This ends the wait for
   * a promise, on an engine with `setTimeout`. It cannot stop a function that never returns.
   */
  readonly moveTimeMs?: number | undefined;
  /** Called with each game, in order. If it returns a promise, the run waits for it. If it throws, the run ends. */
  readonly onGame?: ((game: TournamentGame<T>) => void) | undefined;
  /** Called after each game. */
  readonly onProgress?: ((progress: TournamentProgress) => void) | undefined;
  /** Stops the run, even while a bot's promise is pending. The tournament then rejects with the signal's reason. */
  readonly signal?: TournamentSignal | undefined;
}

/** The longest delay that `setTimeout` takes. */
const MAX_TIME_MS = 2_147_483_647;

function isTimeLimit(value: unknown): boolean {
  return typeof value === 'number' && value > 0 && (value <= MAX_TIME_MS || value === Infinity);
}

/** The bots of a list or an object, each with its name. */
function readEntrants(bots: object): (readonly [name: string, bot: AnyBot])[] {
  const isList = Array.isArray(bots);
  const entries: [string | number, unknown][] = isList ? [...bots.entries()] : Object.entries(bots);
  if (entries.length < 1 || entries.length > MAX_BOTS) {
    refuseValue('invalid-argument', 'bots', `length 1..${MAX_BOTS}`, entries.length);
  }
  return entries.map(([key, bot]) => {
    if (!isBot(bot)) refuseValue('invalid-argument', extendPath('bots', key), 'Function', bot);
    return [String(isList ? bot.name : key), bot];
  });
}

/** A tournament's options, checked and with their defaults. */
interface Plan extends SeriesSettings {
  readonly names: readonly string[];
  readonly games: number;
  readonly from: number;
}

function readPlan(game: Game, tournament: unknown): Plan {
  checkGame(game);
  checkObject('tournament', tournament);
  const schema = exact({
    bots: v.custom<object>((bots) => Array.isArray(bots) || isRecord(bots), 'Array | Object'),
    players: v.nullish(playersSchema()),
    games: countSchema(),
    seed: seedSchema(),
    from: v.nullish(countSchema(), 0),
    options: v.nullish(gameOptionsSchema(), {}),
    seating: v.nullish(v.picklist(['fresh', 'shuffled']), 'fresh'),
    onFailure: v.nullish(v.picklist(['forfeit', 'throw']), defaultOnFailure(game)),
    moveTimeMs: v.nullish(v.custom<number>(isTimeLimit, `>0 and <=${MAX_TIME_MS}`), Infinity),
    onGame: v.nullish(callback()),
    onProgress: v.nullish(callback()),
    signal: v.nullish(signalSchema()),
  });
  const given = parseOptions('invalid-argument', schema, tournament);
  const entrants = readEntrants(given.bots);
  const botCount = entrants.length;
  const players = given.players ?? botCount;
  if (players > botCount) refuseValue('invalid-argument', 'players', `<=${botCount}`, players);
  return {
    ...given,
    game,
    names: entrants.map(([name]) => name),
    bots: entrants.map(([, bot]) => bot),
    shape: { botCount, players, dealSize: given.seating === 'fresh' ? 1 : players },
    options: readGameOptions(game, given.options, players, given.seed),
  };
}

/** Stored results carry this. `moveTimeMs` is no part of it, since a slower machine may need a longer time. */
function idOf({ game, names, shape, seed, options, onFailure }: Plan): string {
  const rules = [game.id, game.deckRef, game.houseRules, Object.entries(options).sort()];
  const parts = [FORMAT, ...rules, `${seed}`, names, shape.players, shape.dealSize, onFailure];
  return hashText(JSON.stringify(parts)).slice(0, 32);
}

/**
 * Plays bots against each other, and rates them. Game number `i` depends only on the seed and `i`, so a run can be cut
 * into ranges and joined by `mergeResults`. A bot that throws, moves illegally or is late loses that game.
 *
 * @example
 * ```ts
 * import { voodooPrince } from 'tablerules';
 * import { randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';
 *
 * const bots = [voodooHeuristicBot, randomBot, randomBot];
 * const result = await runTournament(voodooPrince, { bots, games: 120, seed: 1 });
 * console.log(result.differences[0][1].low > 0); // true
 * ```
 */
export async function runTournament<T extends GameTypes>(
  game: Game<T>,
  tournament: TournamentOptions<NoInfer<T>>,
): Promise<TournamentResult & { readonly names: readonly string[]; readonly ratings: readonly Estimate[] }> {
  const plan = readPlan(game, tournament);
  const { names, games, from, signal } = plan;
  const { onGame, onProgress } = tournament;
  const id = idOf(plan);
  const onFailure = plan.onFailure === 'forfeit' ? 'forfeit' : undefined;

  const series = new Series(plan);
  const tally = new Tally(plan.shape);
  const failures: TournamentFailure[] = [];
  let finished = 0;
  let failed = 0;
  const soFar = (): TournamentResult => {
    const ranges = finished > 0 ? [[from, from + finished] as const] : [];
    return tally.result({ id, names, ranges, finished, failed, onFailure, failures });
  };

  for (let index = from; finished < games; index++) {
    const { seating, match, outcome, fault } = await series.play(index);
    const scores = match.isCutShort() ? null : [...outcome.scores];
    tally.addGame({ index, seating, winners: [...outcome.winners], scores });
    finished++;
    if (fault) failed++;
    if (fault && failed <= MAX_FAILURES) failures.push({ index, bot: seating[fault.player], seating, fault });

    if (onGame) {
      const played: TournamentGame = { index, seating: [...seating], outcome, record: match.record() };
      // A match holds the values of this very game, so they have its types.
      const handled: unknown = onGame(played as TournamentGame<T>);
      if (isPromiseLike(handled)) await waitFor(handled, signal);
    }
    onProgress?.({ done: finished, total: games, soFar });
    throwIfAborted(signal);
  }
  const result = soFar();
  // Only a result without names has no ratings.
  return { ...result, names, ratings: result.ratings ?? [] };
}

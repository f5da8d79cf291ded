import { checkFunction, checkGame, checkObject } from '../core/arguments.js';
import { refuseValue } from '../core/errors.js';
import { withForfeits } from '../core/forfeits.js';
import type { Game } from '../core/game.js';
import { copyJson, isInteger } from '../core/json.js';
import type { Random } from '../core/random.js';
import { checkSeed, hashText } from '../core/seed.js';
import type { GameRecord, GameTypes, Seed } from '../core/types.js';
import { type AnyBot, checkBots } from './match.js';
import type { Seating } from './seating.js';
import { MAX_BOTS } from './stored.js';
import type { TournamentResult } from './types.js';
import type { Signal, TournamentSignal } from './waiting.js';

/** How far a tournament has come. */
export interface TournamentProgress {
  /** Games of this run that have ended, finished or not. */
  readonly done: number;
  /** Games in this run. */
  readonly total: number;
  /** The result up to now. Keep it to resume after an abort. */
  soFar(): TournamentResult;
}

/** One game of a tournament, as `onGame` gets it. */
export interface TournamentGame<T extends GameTypes = GameTypes> {
  /** The number of the game. */
  readonly index: number;
  /** The index of the bot in each seat. */
  readonly seating: readonly number[];
  /** How it came out; `null` if a bot failed and the game was skipped. */
  readonly outcome: T['outcome'] | null;
  /** Its options and actions. If a bot was forfeited, it replays with `withForfeits(game)`. */
  readonly record: GameRecord<T>;
}

/** What a tournament plays. */
export interface TournamentOptions<T extends GameTypes = GameTypes> {
  /** One for each seat. Each deal is played once for each bot, with all of them moved on by a seat. */
  // Not written as `AsyncBot<T>`, since TypeScript would then refuse a bot of the standard game under house rules.
  readonly bots: readonly ((view: T['view'], random: Random) => T['action'] | PromiseLike<T['action']>)[];
  /** How many games to play. A multiple of the number of bots gives each bot every hand. */
  readonly games: number;
  /** With a game's number, decides its deal, its seating and the bots' randomness. */
  readonly seed: Seed;
  /** The number of the first game, to play one range of a larger run. 0 by default. */
  readonly from?: number | undefined;
  /** The game's other options. */
  readonly options?: Omit<T['options'], 'players' | 'seed'> | undefined;
  /**
   * With `'rotated'`, the default, each bot always sits after the same one. With `'shuffled'`, each deal draws its
   * own order of the bots, and then rotates it. That is fairer.
   */
  readonly seating?: 'rotated' | 'shuffled' | undefined;
  /**
   * With `'skip'`, the default, a game in which a bot fails counts for nobody. With `'forfeit'`, that bot loses the
   * game, and a random bot plays out its seat. That is fairer.
   */
  readonly onFailure?: 'skip' | 'forfeit' | undefined;
  /**
   * How long a bot may take for one decision. A later answer is a failure. This ends the wait for a promise, but it
   * cannot stop a function that never returns.
   */
  readonly moveTimeMs?: number | undefined;
  /** Called with each game, in order. If it returns a promise, the run waits for it. */
  readonly onGame?: ((game: TournamentGame<T>) => void) | undefined;
  /** Called after each game. */
  readonly onProgress?: ((progress: TournamentProgress) => void) | undefined;
  /** Stops the run, even while a bot's promise is pending. The tournament then rejects with the signal's reason. */
  readonly signal?: TournamentSignal | undefined;
}

/** A tournament's options, checked and with their defaults. */
export interface Plan {
  readonly id: string;
  readonly game: Game;
  /** The game with forfeits, or `null` if failed games are skipped. */
  readonly forfeitRules: Game | null;
  readonly bots: readonly AnyBot[];
  readonly games: number;
  readonly from: number;
  readonly seed: Seed;
  readonly options: object;
  readonly seating: Seating;
  /** `Infinity` for no limit. */
  readonly moveTimeMs: number;
  readonly signal: Signal;
}

/** The longest delay that `setTimeout` takes. */
const MAX_TIME_MS = 2_147_483_647;

/** So far below the largest safe integer that no run can count up to that. */
const MAX_FROM = 2 ** 52;

function checkCount(path: string, value: number): void {
  if (!isInteger(value) || value < 0) refuseValue('invalid-argument', path, 'integer >=0', value);
}

/** One of two words, of which the first is the default. */
function readChoice<Word extends string>(
  path: string,
  value: Word | undefined,
  words: readonly Word[],
): Word {
  const word = value ?? words[0];
  if (words.includes(word)) return word;
  refuseValue('invalid-argument', path, words.map((known) => `"${known}"`).join(' | '), value);
}

function readTime(value: number | undefined): number {
  if (value === undefined || value === null || value === Infinity) return Infinity;
  if (typeof value === 'number' && value > 0 && value <= MAX_TIME_MS) return value;
  refuseValue('invalid-argument', 'moveTimeMs', `>0 and <=${MAX_TIME_MS}`, value);
}

function readSignal(signal: Signal): Signal {
  if (signal === undefined || signal === null) return undefined;
  if (typeof signal.addEventListener === 'function' && typeof signal.removeEventListener === 'function') {
    return signal;
  }
  refuseValue('invalid-argument', 'signal', 'AbortSignal', signal);
}

/** Results that are stored carry this. So what a default leaves as it was in version 1.0 stays out of it. */
function idOf({ game, forfeitRules, bots, seed, options, seating }: Omit<Plan, 'id'>): string {
  const parts: unknown[] = [game.id, game.deckRef, bots.length, `${seed}`, Object.entries(options).sort()];
  if (game.houseRules) parts.push(['houseRules', game.houseRules]);
  if (seating !== 'rotated') parts.push(['seating', seating]);
  if (forfeitRules) parts.push(['onFailure', 'forfeit']);
  return hashText(JSON.stringify(parts)).slice(0, 32);
}

export function readPlan<T extends GameTypes>(game: Game<T>, tournament: TournamentOptions<T>): Plan {
  checkGame(game);
  checkObject('tournament', tournament);
  const {
    bots,
    games,
    from = 0,
    seed,
    options,
    seating,
    onFailure,
    moveTimeMs,
    signal,
    ...rest
  } = tournament;
  const { onGame, onProgress } = rest;
  checkBots(bots);
  checkCount('games', games);
  checkCount('from', from);
  if (from > MAX_FROM) refuseValue('invalid-argument', 'from', `<=${MAX_FROM}`, from);
  checkSeed('seed', seed);
  checkObject('options', options ?? {});
  for (const [path, callback] of Object.entries({ onGame, onProgress })) {
    if (callback !== undefined && callback !== null) checkFunction(path, callback);
  }
  game.setup({ ...options, players: bots.length, seed });
  if (bots.length > MAX_BOTS) refuseValue('invalid-argument', 'bots', `length <=${MAX_BOTS}`, bots);

  const forfeits = readChoice('onFailure', onFailure, ['skip', 'forfeit']) === 'forfeit';
  const settings = {
    game,
    forfeitRules: forfeits ? withForfeits(game) : null,
    bots: [...bots],
    games,
    from,
    seed,
    options: copyJson({ ...options }),
    seating: readChoice('seating', seating, ['rotated', 'shuffled']),
    moveTimeMs: readTime(moveTimeMs),
    signal: readSignal(signal),
  };
  return { ...settings, id: idOf(settings) };
}

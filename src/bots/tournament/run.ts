import { RulesError, refuseValue } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { copyJson, isInteger } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { checkSeed, hashText } from '../../core/seed.js';
import type { GameTypes, Outcome, Seed } from '../../types/game.js';
import type { AsyncBot } from '../bot.js';
import { checkBots, type MatchResult, matchSteps } from './match.js';
import { MAX_FAILURES, type TournamentFailure, type TournamentResult } from './results.js';
import { count, newTally, standingOf, type Tally } from './standings.js';

/** How far a tournament has come. */
export interface TournamentProgress {
  /** Games of this run that have ended, finished or not. */
  readonly done: number;
  /** Games in this run. */
  readonly total: number;
  /** The result up to now. Keep it to resume after an abort. */
  soFar(): TournamentResult;
}

/** What a tournament plays. */
export interface TournamentOptions<T extends GameTypes = GameTypes> {
  /** One for each seat. Each deal is played once for each bot, with all of them moved on by a seat. */
  readonly bots: readonly AsyncBot<T>[];
  /** How many games to play. A multiple of the number of bots gives each bot every hand. */
  readonly games: number;
  /** With a game's number, decides its deal and the bots' randomness. */
  readonly seed: Seed;
  /** The number of the first game, to play one range of a larger run. 0 by default. */
  readonly from?: number | undefined;
  /** The game's other options. */
  readonly options?: Omit<T['options'], 'players' | 'seed'> | undefined;
  /** Called after each game. */
  readonly onProgress?: ((progress: TournamentProgress) => void) | undefined;
  /** Stops the run, even while a bot's promise is pending. The tournament then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

function unlessAborted(answer: PromiseLike<unknown>, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    const forget = (): void => signal?.removeEventListener('abort', abort);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort, { once: true });
    Promise.resolve(answer).then(resolve, reject).then(forget);
  });
}

async function finishMatch<T extends GameTypes>(
  steps: ReturnType<typeof matchSteps<T>>,
  signal: AbortSignal | undefined,
): Promise<MatchResult<T>> {
  let step = steps.next();
  while (!step.done) {
    const answer = step.value;
    // A bot may return anything at all.
    if (typeof answer !== 'object' || answer === null || !('then' in answer)) step = steps.next(answer);
    else step = await unlessAborted(answer, signal).then(steps.next.bind(steps), steps.throw.bind(steps));
  }
  return step.value;
}

/** Lets timers and input run, so that an abort can arrive. `setTimeout` alone would cost more than a quick game. */
function breathe(): Promise<unknown> {
  const { setImmediate = setTimeout } = globalThis as { setImmediate?: (run: () => void) => unknown };
  return new Promise<void>((resolve) => setImmediate(resolve));
}

function countGame({ winShares, scores }: Tally, outcome: Outcome, seat: number): void {
  count(winShares, outcome.winners.includes(seat) ? 1 / outcome.winners.length : 0, 1);
  count(scores, outcome.scores[seat], 1);
}

function checkCount(path: string, value: number): void {
  if (!isInteger(value) || value < 0) refuseValue('invalid-argument', path, 'integer >=0', value);
}

/**
 * Plays bots against each other with the seats rotated over the same deals. Game number `i` depends only on the seed
 * and `i`, so a run can be cut into ranges and joined by `mergeResults`. A game in which a bot throws or moves
 * illegally is reported in `failures`, and the run goes on.
 *
 * @example
 * ```ts
 * import { voodooPrince } from 'tablerules';
 * import { randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';
 *
 * const bots = [voodooHeuristicBot, randomBot, randomBot];
 * const result = await runTournament(voodooPrince, { bots, games: 30, seed: 1 });
 * console.log(result.bots[0].winShare);
 * ```
 */
export async function runTournament<T extends GameTypes>(
  game: Game<T>,
  tournament: TournamentOptions<NoInfer<T>>,
): Promise<TournamentResult> {
  const { games, from = 0, onProgress, signal } = tournament;
  checkBots(tournament.bots);
  checkCount('games', games);
  checkCount('from', from);
  const bots = [...tournament.bots];
  const players = bots.length;
  const seed = checkSeed('seed', tournament.seed);
  const withSeed = (options: object, dealSeed: Seed): T['options'] => ({
    ...options,
    players,
    seed: dealSeed,
  });
  game.setup(withSeed({ ...tournament.options }, seed));
  const options = copyJson({ ...tournament.options });
  const id = hashText(
    JSON.stringify([game.id, game.deckRef, players, `${seed}`, Object.entries(options).sort()]),
  );

  const byBot = times(players, newTally);
  const bySeat = times(players, newTally);
  const failures: TournamentFailure[] = [];
  let done = 0;
  let failed = 0;
  const soFar = (): TournamentResult => ({
    id: id.slice(0, 32),
    ranges: done > 0 ? [[from, from + done]] : [],
    finished: done - failed,
    failed,
    bots: byBot.map(standingOf),
    seats: bySeat.map(standingOf),
    failures: [...failures],
  });

  signal?.throwIfAborted();
  for (let index = from; index < from + games; index++) {
    const seating = times(players, (seat) => (seat + index) % players);
    const steps = matchSteps(
      game,
      withSeed(options, hashText(`deal:${Math.floor(index / players)}:${seed}`)),
      seating.map((bot) => bots[bot]),
      hashText(`bots:${index}:${seed}`),
    );
    try {
      const { outcome } = await finishMatch(steps, signal);
      seating.forEach((bot, seat) => {
        countGame(byBot[bot], outcome, seat);
        countGame(bySeat[seat], outcome, seat);
      });
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof RulesError) || error.fault.code !== 'bot-failed') throw error;
      const { fault } = error;
      if (failed++ < MAX_FAILURES) failures.push({ index, bot: seating[fault.player], seating, fault });
    }
    done++;
    onProgress?.({ done, total: games, soFar });
    await breathe();
    signal?.throwIfAborted();
  }
  return soFar();
}

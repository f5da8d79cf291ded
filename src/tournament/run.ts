import type { Game } from '../core/game.js';
import { hashText } from '../core/seed.js';
import type { GameTypes } from '../core/types.js';
import { type BotFault, type Failure, Match } from './match.js';
import { type Plan, readPlan, type TournamentGame, type TournamentOptions } from './options.js';
import { dealOf, seatBots } from './seating.js';
import { MAX_FAILURES } from './stored.js';
import { Tally } from './tally.js';
import type { PairedResult, TournamentFailure } from './types.js';
import { breathe, isPromiseLike, NO_ANSWER, throwIfAborted, waitFor } from './waiting.js';

function startMatch({ game, bots, seed, options }: Plan, index: number, seating: readonly number[]): Match {
  const players = bots.length;
  const dealt = { ...options, players, seed: hashText(`deal:${dealOf(index, players)}:${seed}`) };
  const seated = seating.map((bot) => bots[bot]);
  return new Match(game, dealt, game.setup(dealt), seated, hashText(`bots:${index}:${seed}`));
}

/** Starts a stopwatch. With no limit, the clock is never read. */
function timeLeftOf(limitMs: number): () => number {
  if (limitMs === Infinity) return () => Infinity;
  const deadline = Date.now() + limitMs;
  return () => deadline - Date.now();
}

/** Plays until the game is over or skipped, and gives its first failure. */
async function playOut({ moveTimeMs, signal, forfeitRules }: Plan, match: Match): Promise<BotFault | null> {
  let first: BotFault | null = null;
  for (let seat = match.currentPlayer(); seat !== null; seat = match.currentPlayer()) {
    const ask = match.question(seat);
    const timeLeft = timeLeftOf(moveTimeMs);
    let answer: unknown;
    let failure: Failure | null = null;
    try {
      answer = ask();
      // Only a promise is awaited, since that costs more than a quick move does.
      if (isPromiseLike(answer)) answer = await waitFor(answer, signal, timeLeft());
    } catch (error) {
      failure = match.blameError(seat, error);
    }
    throwIfAborted(signal);
    const isLate = answer === NO_ANSWER || timeLeft() < 0;
    failure ??= isLate ? match.blameDelay(seat, moveTimeMs) : match.play(seat, answer);
    if (failure === null) continue;
    first ??= failure.fault;
    if (forfeitRules === null) break;
    match.forfeit(seat, forfeitRules);
  }
  return first;
}

/**
 * Plays bots against each other, each deal once for each bot. Game number `i` depends only on the seed and `i`, so a
 * run can be cut into ranges and joined by `mergeResults`. A bot that throws, moves illegally or is late is reported
 * in `failures`, and the run goes on.
 *
 * @example
 * ```ts
 * import { voodooPrince } from 'tablerules';
 * import { randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';
 *
 * const result = await runTournament(voodooPrince, {
 *   bots: [voodooHeuristicBot, randomBot, randomBot],
 *   games: 120,
 *   seed: 1,
 *   seating: 'shuffled',
 *   onFailure: 'forfeit',
 * });
 * console.log(result.differences[0][1].low > 0); // true
 * ```
 */
export async function runTournament<T extends GameTypes>(
  game: Game<T>,
  tournament: TournamentOptions<NoInfer<T>>,
): Promise<PairedResult> {
  const plan = readPlan(game, tournament);
  const { id, games, from, signal, forfeitRules } = plan;
  const { onGame, onProgress } = tournament;
  const players = plan.bots.length;

  const tally = new Tally(players);
  const failures: TournamentFailure[] = [];
  let done = 0;
  let failed = 0;
  const soFar = (): PairedResult => ({
    id,
    ranges: done > 0 ? [[from, from + done]] : [],
    finished: forfeitRules ? done : done - failed,
    failed,
    ...(forfeitRules && { onFailure: 'forfeit' }),
    ...tally.pairedStandings(),
    failures: [...failures],
  });

  throwIfAborted(signal);
  while (done < games) {
    const index = from + done;
    const seating = seatBots(plan.seating, plan.seed, index, players);
    const match = startMatch(plan, index, seating);
    const fault = await playOut(plan, match);
    const outcome = match.outcome();

    tally.addGame({ index, seating, outcome });
    done++;
    if (fault) failed++;
    if (fault && failed <= MAX_FAILURES) {
      failures.push({ index, bot: seating[fault.player], seating: [...seating], fault });
    }

    // A match holds the values of this very game, so they have its types.
    const played = onGame && { index, seating, outcome, record: match.record() };
    const handled: unknown = onGame?.(played as unknown as TournamentGame<T>);
    if (isPromiseLike(handled)) await waitFor(handled, signal);
    onProgress?.({ done, total: games, soFar });
    await breathe();
    throwIfAborted(signal);
  }
  return soFar();
}

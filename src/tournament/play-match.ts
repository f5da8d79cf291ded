import { checkGame, checkObject } from '../core/arguments.js';
import { RulesError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { Random } from '../core/random.js';
import { checkSeed, hashText } from '../core/seed.js';
import type { Forfeit, GameRecord, GameTypes, Seat, Seed } from '../core/types.js';
import { type AnyBot, checkBots, type Failure, Match } from './match.js';
import { isPromiseLike } from './waiting.js';

/** How a match is played. */
export interface MatchOptions {
  /** Seeds the bots' generators, one for each seat. By default it is a one-way hash of the game's seed. */
  readonly botSeed?: Seed | undefined;
}

/** A finished match. */
export interface MatchResult<T extends GameTypes = GameTypes> {
  /** How it came out. */
  readonly outcome: T['outcome'];
  /** Its options and actions, for `replay`. */
  readonly record: GameRecord<T>;
}

function takeTurn(match: Match, seat: Seat): Failure | null {
  const ask = match.question(seat);
  let answer: unknown;
  try {
    answer = ask();
    if (isPromiseLike(answer)) {
      // Nobody waits for it, so its rejection would be an unhandled one.
      Promise.resolve(answer).catch(() => {});
      throw new TypeError('it returned a promise, which only runTournament waits for');
    }
  } catch (error) {
    return match.blameError(seat, error);
  }
  return match.play(seat, answer);
}

/**
 * Plays one game with a bot in each seat. If a bot throws, moves illegally or acts for another seat, this throws
 * `bot-failed` with the record up to that decision. In a game with forfeits a bot may resign, and a random bot then
 * plays out its seat.
 *
 * @example
 * ```ts
 * import { voodooPrince } from 'tablerules';
 * import { playMatch, randomBot, voodooHeuristicBot } from 'tablerules/bots';
 *
 * const { outcome } = playMatch(voodooPrince, { players: 2, seed: 1 }, [voodooHeuristicBot, randomBot]);
 * console.log(outcome.winners);
 * ```
 */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  options: NoInfer<T>['options'],
  bots: readonly ((view: NoInfer<T>['view'], random: Random) => NoInfer<T>['action'] | Forfeit)[],
  settings: MatchOptions = {},
): MatchResult<T> {
  checkGame(game);
  const state = game.setup(options);
  checkBots(bots, options.players);
  checkObject('settings', settings);
  const botSeed = checkSeed('botSeed', settings.botSeed ?? hashText(`bots:${options.seed}`));

  // A match gives its bots only the views of this game, and only while it is not over.
  const match = new Match(game, options, state, bots as readonly AnyBot[], String(botSeed));
  for (let seat = match.currentPlayer(); seat !== null; seat = match.currentPlayer()) {
    const failure = takeTurn(match, seat);
    if (failure) throw new RulesError(failure.fault, { cause: failure.cause });
  }
  // A game with nobody to decide has an outcome, and both are of the game that the match was given.
  return { outcome: match.outcome(), record: match.record() } as MatchResult<T>;
}

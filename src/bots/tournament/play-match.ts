import { checkGame, checkMisplaced, checkObject } from '../../core/arguments.js';
import { RulesError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { isRecord } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import { checkSeed, hashText } from '../../core/seed.js';
import type { BaseOptions, GameRecord, GameTypes, Seat, Seed } from '../../types/game.js';
import { type AnyBot, checkBots, type Failure, Match } from './match.js';
import { checkAbsent, checkGameKeys, checkMisplacedSeed } from './misplaced.js';
import { isPromiseLike } from './waiting.js';

/** How a match is played. */
export interface MatchOptions {
  /** Seeds the bots' generators, one for each seat. By default it is a one-way hash of the game's seed. */
  readonly botSeed?: Seed | undefined;
}

/**
 * The view that a bot is given. With forfeits it has a wider `outcome`, which a bot never sees, so a bot for the inner
 * game fits too.
 */
export type ViewInPlay<T extends GameTypes> = T extends { readonly view: { readonly forfeited: unknown } }
  ? T['view'] & { readonly outcome: null }
  : T['view'];

/** A finished match. */
export interface MatchResult<T extends GameTypes = GameTypes> {
  /** How it came out. */
  readonly outcome: T['outcome'];
  /** Its options and actions, for `replay`. */
  readonly record: GameRecord<T>;
}

/** Refuses what belongs to the game or to a tournament. */
function checkPlaces(game: Game, options: BaseOptions, settings: MatchOptions): void {
  const given: Readonly<Record<string, unknown>> = { ...settings };
  const { botSeed, seed, games, seating, onFailure, moveTimeMs, onGame, ...extras } = given;
  const home = 'the second argument';
  if (seed !== botSeed) checkMisplacedSeed('seed', seed, options.seed, `${home}, or in botSeed`);
  checkMisplaced('games', games, 1, 'runTournament');
  checkMisplaced('seating', seating, 'rotated', 'runTournament');
  checkMisplaced('onFailure', onFailure, 'skip', 'runTournament');
  checkAbsent('moveTimeMs', moveTimeMs, 'runTournament');
  checkAbsent('onGame', onGame, 'runTournament');
  checkGameKeys(game, [options], extras, home);
  if (isRecord(extras.options)) checkGameKeys(game, [options], extras.options, home, 'options.');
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
  bots: readonly ((view: ViewInPlay<NoInfer<T>>, random: Random) => NoInfer<T>['action'])[],
  settings: MatchOptions = {},
): MatchResult<T> {
  checkGame(game);
  const state = game.setup(options);
  checkBots(bots, options.players);
  checkObject('settings', settings);
  const botSeed = checkSeed('botSeed', settings.botSeed ?? hashText(`bots:${options.seed}`));
  checkPlaces(game, options, settings);

  // A match gives its bots only the views of this game, and only while it is not over.
  const match = new Match(game, options, state, bots as readonly AnyBot[], String(botSeed));
  for (let seat = match.currentPlayer(); seat !== null; seat = match.currentPlayer()) {
    const failure = takeTurn(match, seat);
    if (failure) throw new RulesError(failure.fault, { cause: failure.cause });
  }
  // A game with nobody to decide has an outcome, and both are of the game that the match was given.
  return { outcome: match.outcome(), record: match.record() } as MatchResult<T>;
}

import * as v from 'valibot';
import { checkGame, checkObject } from '../core/arguments.js';
import { RulesError, refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { isRecord } from '../core/json.js';
import type { Random } from '../core/random.js';
import { exact, parseOptions, seedSchema } from '../core/schema.js';
import { hashText } from '../core/seed.js';
import type { Forfeit, GameRecord, GameTypes, Seat, Seed } from '../core/types.js';
import { type AnyBot, type Failure, isBot, Match } from './match.js';
import { isPromiseLike } from './waiting.js';

/** How a match is played. A `bot-failed` fault will do too: with its record's options, the match is played again. */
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

function readBots(bots: unknown, players: number): AnyBot[] {
  const list: unknown[] = Array.isArray(bots) && bots.length === players ? Array.from(bots) : [null];
  return list.every(isBot) ? list : refuseValue('invalid-argument', 'bots', `${players} functions`, bots);
}

/** A `bot-failed` fault will do as settings, to meet its decision again. */
function readBotSeed(settings: unknown): Seed | null | undefined {
  checkObject('settings', settings);
  const isFault = isRecord(settings) && settings.code === 'bot-failed';
  const schema = isFault ? v.object({ botSeed: seedSchema() }) : exact({ botSeed: v.nullish(seedSchema()) });
  return parseOptions<{ botSeed?: Seed | null | undefined }>('invalid-argument', schema, settings).botSeed;
}

function takeTurn(match: Match, seat: Seat): Failure | null {
  const view = match.view(seat);
  let answer: unknown;
  try {
    answer = match.ask(seat, view);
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
  const seated = readBots(bots, options.players);
  const botSeed = readBotSeed(settings) ?? hashText(`bots:${options.seed}`);

  const match = new Match(game, options, state, seated, String(botSeed));
  for (let seat = match.currentPlayer(); seat !== null; seat = match.currentPlayer()) {
    const failure = takeTurn(match, seat);
    if (failure) throw new RulesError(failure.fault, { cause: failure.cause });
  }
  // Both are of the game that the match was given.
  return { outcome: match.outcome(), record: match.record() } as MatchResult<T>;
}

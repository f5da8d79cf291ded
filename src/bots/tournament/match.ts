import { messageOf, RulesError, refuseValue } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { copyJson } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { createRandom } from '../../core/random.js';
import { createRecord } from '../../core/record.js';
import { checkSeed, hashText } from '../../core/seed.js';
import type { Fault } from '../../types/fault.js';
import type { GameRecord, GameTypes, Seat, Seed } from '../../types/game.js';
import type { AsyncBot, Bot } from '../bot.js';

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

export function checkBots(bots: unknown, players?: number): void {
  const fits = Array.isArray(bots) && Array.from(bots).every((bot) => typeof bot === 'function');
  if (!fits || bots.length !== (players ?? bots.length)) {
    refuseValue('invalid-argument', 'bots', `${players ?? 'a list of'} functions`, bots);
  }
}

/**
 * One match, for `playMatch` and `runTournament` alike. It yields what each bot returns, and is resumed with the
 * action that this turned out to be, or with the error.
 */
export function* matchSteps<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  bots: readonly AsyncBot<T>[],
  givenSeed: Seed | undefined,
): Generator<ReturnType<AsyncBot<T>>, MatchResult<T>, unknown> {
  let state = game.setup(options);
  checkBots(bots, options.players);
  const botSeed = String(checkSeed('botSeed', givenSeed ?? hashText(`bots:${options.seed}`)));
  const randoms = times(bots.length, (seat) => createRandom(hashText(`${seat}:${botSeed}`)));
  const actions: T['action'][] = [];

  const blame = (player: Seat, error: unknown, cause?: Fault): RulesError => {
    const message = `The bot in seat ${player} ${cause ? 'chose an illegal action' : 'threw'}: ${messageOf(error)}`;
    const record = createRecord(game, options, actions);
    const fault: Fault = { code: 'bot-failed', player, record, botSeed, ...(cause && { cause }), message };
    return new RulesError(fault, { cause: error });
  };

  for (;;) {
    const player = game.currentPlayer(state);
    if (player === null) {
      // A game with nobody to decide has an outcome.
      return { outcome: game.outcome(state) as T['outcome'], record: createRecord(game, options, actions) };
    }
    const view = game.view(state, player);
    let chosen: T['action'];
    try {
      chosen = (yield bots[player](view, randoms[player])) as T['action']; // `reduce` checks it
    } catch (error) {
      throw blame(player, error);
    }
    try {
      state = game.reduce(state, chosen);
      actions.push(copyJson(game.readAction?.(chosen) ?? chosen));
    } catch (error) {
      throw error instanceof RulesError && error.code !== 'invalid-deck'
        ? blame(player, error, error.fault)
        : error;
    }
  }
}

/**
 * Plays one game with a bot in each seat. If a bot throws or moves illegally, this throws `bot-failed` with the
 * record up to that decision.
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
  bots: readonly Bot<NoInfer<T>>[],
  { botSeed }: MatchOptions = {},
): MatchResult<T> {
  const steps = matchSteps(game, options, bots, botSeed);
  let step = steps.next();
  while (!step.done) {
    step =
      step.value instanceof Promise
        ? steps.throw(new TypeError('it returned a promise, which only runTournament waits for'))
        : steps.next(step.value);
  }
  return step.value;
}

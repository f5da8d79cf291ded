/** Plays numbered games between bots that may answer with promises. */
import { RulesError } from '../core/errors.js';
import { withForfeits } from '../core/forfeits.js';
import type { Game } from '../core/game.js';
import { hashText } from '../core/seed.js';
import type { Outcome, Seed } from '../core/types.js';
import { type AnyBot, type BotFault, type Failure, Match } from './match.js';
import { dealOf, type Shape, seatBots } from './seating.js';
import { isPromiseLike, NO_ANSWER, Pacer, type Signal, throwIfAborted, waitFor } from './waiting.js';

export type OnFailure = 'forfeit' | 'throw';

export interface SeriesSettings {
  readonly game: Game;
  readonly bots: readonly AnyBot[];
  readonly shape: Shape;
  readonly seed: Seed;
  /** The game's options, but for `players` and `seed`. */
  readonly options: object;
  readonly onFailure: OnFailure;
  /** `Infinity` for no limit. */
  readonly moveTimeMs: number;
  readonly signal?: Signal;
}

export interface PlayedGame {
  /** The index of the bot in each seat. */
  readonly seating: number[];
  readonly match: Match;
  readonly outcome: Outcome;
  /** Its first failure. */
  readonly fault: BotFault | null;
}

export function defaultOnFailure(game: Game): OnFailure {
  return game.acceptsForfeits || game.hooks?.withForfeits ? 'forfeit' : 'throw';
}

export class Series {
  private readonly settings: SeriesSettings;
  /** The game with forfeits, or `null` if a failure is thrown. */
  private readonly forfeitRules: Game | null;
  private readonly pacer: Pacer = new Pacer();

  constructor(settings: SeriesSettings) {
    this.settings = settings;
    this.forfeitRules = settings.onFailure === 'forfeit' ? withForfeits(settings.game) : null;
    throwIfAborted(settings.signal);
  }

  /** A game depends only on the settings and its number. */
  async play(index: number): Promise<PlayedGame> {
    const { game, bots, shape, seed, options, signal } = this.settings;
    throwIfAborted(signal);
    const seating = seatBots(shape, seed, index);
    const dealt = {
      ...options,
      players: shape.players,
      seed: hashText(`deal:${dealOf(shape, index)}:${seed}`),
    };
    const seated = seating.map((bot) => bots[bot]);
    const match = new Match(game, dealt, game.setup(dealt), seated, hashText(`bots:${index}:${seed}`));
    const fault = await this.playOut(match);
    return { seating, match, outcome: match.outcome(), fault };
  }

  private async playOut(match: Match): Promise<BotFault | null> {
    const { moveTimeMs, signal } = this.settings;
    let first: BotFault | null = null;
    for (let seat = match.currentPlayer(); ; seat = match.currentPlayer()) {
      if (this.pacer.isDue()) await this.pacer.pause(signal);
      if (seat === null) return first;
      const view = match.view(seat);
      const deadline = moveTimeMs === Infinity ? null : Date.now() + moveTimeMs;
      let answer: unknown;
      let failure: Failure | null = null;
      try {
        answer = match.ask(seat, view);
        // Only a promise is awaited, since that costs more than a quick move does.
        if (isPromiseLike(answer)) answer = await waitFor(answer, signal, deadline);
      } catch (error) {
        failure = match.blameError(seat, error);
      }
      throwIfAborted(signal);
      const isLate = answer === NO_ANSWER || (deadline !== null && Date.now() > deadline);
      failure ??= isLate ? match.blameDelay(seat, moveTimeMs) : match.play(seat, answer);
      if (failure === null) continue;
      if (this.forfeitRules === null) throw new RulesError(failure.fault, { cause: failure.cause });
      first ??= failure.fault;
      match.forfeit(seat, this.forfeitRules);
    }
  }
}

import { randomBot } from '../bots/bot.js';
import { FORMAT } from '../core/envelope.js';
import { messageOf, RulesError, refuseData } from '../core/errors.js';
import type { Fault } from '../core/faults/fault.js';
import { isForfeit } from '../core/forfeits.js';
import type { Game } from '../core/game.js';
import { copyJson, isRecord } from '../core/json.js';
import { lastOf } from '../core/lists.js';
import { createRandom, type Random } from '../core/random.js';
import { hashText } from '../core/seed.js';
import { checkTurn } from '../core/turns.js';
import type {
  BaseAction,
  BaseOptions,
  BaseState,
  BaseView,
  GameRecord,
  Outcome,
  Seat,
} from '../core/types.js';
import type { TournamentFailure } from './types.js';

/** A bot of any game. Its answer is not trusted. */
export type AnyBot = (view: BaseView, random: Random) => unknown;

export type BotFault = TournamentFailure['fault'];

/** A bot's failure, with what it threw or why its action was refused. */
export interface Failure {
  readonly fault: BotFault;
  readonly cause: unknown;
}

export function isBot(value: unknown): value is AnyBot {
  return typeof value === 'function';
}

function frozenOrCopy<Value extends object>(value: Value): Value {
  return Object.isFrozen(value) ? value : copyJson(value);
}

function isFlat(action: object): boolean {
  for (const key in action) if (typeof action[key as keyof object] === 'object') return false;
  return true;
}

/** Whether a custom function of a deck failed. A bot meets that when it looks ahead, and is not to blame. */
function isFaultOfDeck(fault: Fault | undefined): boolean {
  if (fault?.code === 'invalid-record') return isFaultOfDeck(fault.cause);
  return fault?.code === 'invalid-deck' && fault.issues.some(({ reason }) => reason === 'custom-failed');
}

/** One game in play, with a bot in each seat. `playMatch` and `runTournament` differ in how they wait for them. */
export class Match {
  /** The game as it was given. It says which actions a bot may choose. */
  private readonly game: Game;
  /** The same, or `withForfeits(game)` once a failed bot has been forfeited. */
  private rules: Game;
  private state: BaseState;
  private readonly options: BaseOptions;
  private readonly actions: BaseAction[] = [];
  private readonly botSeed: string;
  private readonly seats: { readonly bot: AnyBot; readonly random: Random }[];

  constructor(game: Game, options: BaseOptions, state: BaseState, bots: readonly AnyBot[], botSeed: string) {
    this.game = game;
    this.rules = game;
    this.state = state;
    this.options = options;
    this.botSeed = botSeed;
    this.seats = bots.map((bot, seat) => ({ bot, random: createRandom(hashText(`${seat}:${botSeed}`)) }));
  }

  currentPlayer(): Seat | null {
    return this.rules.currentPlayer(this.state);
  }

  /** Call this once nobody is to decide. */
  outcome(): Outcome {
    const outcome = this.rules.outcome(this.state);
    return outcome ?? refuseData('invalid-argument', 'game', 'inconsistent', 'it ended without an outcome');
  }

  /** Whether a forfeit ended the game. */
  isCutShort(): boolean {
    return this.rules.acceptsForfeits === true && isForfeit(lastOf(this.actions));
  }

  /** `createRecord` would check and copy all of this again, which takes as long as playing the game does. */
  record(): GameRecord {
    const { id, deckRef, houseRules } = this.game;
    return {
      format: FORMAT,
      game: id,
      ...(deckRef && { deck: frozenOrCopy(deckRef) }),
      ...(houseRules && { houseRules: frozenOrCopy(houseRules) }),
      options: copyJson(this.options),
      actions: [...this.actions],
    };
  }

  view(seat: Seat | null): BaseView {
    return this.rules.view(this.state, seat);
  }

  /** Calls a seat's bot. The view is made before, so that all that this takes or throws is the bot's. */
  ask(seat: Seat, view: BaseView): unknown {
    const { bot, random } = this.seats[seat];
    return bot(view, random);
  }

  /** Plays a bot's answer. If that is no legal action of its own seat, nothing changes. */
  play(seat: Seat, answer: unknown): Failure | null {
    try {
      const action = this.game.readAction?.(answer) ?? (answer as BaseAction); // `reduce` checks it
      const next = this.rules.reduce(this.state, action);
      // `reduce` accepts an early action or a forfeit from any seat.
      if (isRecord(action) && action.player !== undefined) checkTurn(action.player, seat);
      // The bot must not be able to change the record later. What `readAction` made is new, but for objects inside it.
      this.advance(next, action !== answer && isFlat(action) ? action : copyJson(action));
      return null;
    } catch (error) {
      if (!(error instanceof RulesError) || error.code === 'invalid-deck') throw error;
      return this.failure(seat, `chose an illegal action: ${error.message}`, error, { cause: error.fault });
    }
  }

  /** The failure of a bot that threw. A fault of the deck is thrown on. */
  blameError(seat: Seat, error: unknown): Failure {
    if (this.game.deckRef && error instanceof RulesError && isFaultOfDeck(error.fault)) throw error;
    return this.failure(seat, `threw: ${messageOf(error)}`, error, {});
  }

  blameDelay(seat: Seat, timeLimitMs: number): Failure {
    return this.failure(seat, `did not answer within ${timeLimitMs} ms`, undefined, { timeLimitMs });
  }

  /** Gives up for a seat. `rules` is the game with forfeits, which opens the state as it is. */
  forfeit(seat: Seat, rules: Game): void {
    const action = { type: 'forfeit', player: seat };
    this.rules = rules;
    this.advance(rules.reduce(this.state, action), action);
  }

  private advance(next: BaseState, action: BaseAction): void {
    this.state = next;
    this.actions.push(action);
    if (this.rules.acceptsForfeits && action.type === 'forfeit') {
      // The stand-in has a generator of its own, since a late bot may still be drawing from the seat's.
      const random = createRandom(hashText(`stand-in:${action.player}:${this.botSeed}`));
      this.seats[action.player] = { bot: randomBot, random };
    }
  }

  private failure(player: Seat, what: string, cause: unknown, details: object): Failure {
    const { botSeed } = this;
    const message = `The bot in seat ${player} ${what}`;
    return {
      fault: { code: 'bot-failed', player, record: copyJson(this.record()), botSeed, ...details, message },
      cause,
    };
  }
}

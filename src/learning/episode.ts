/** One game of an environment. An episode never changes, so a step that fails half way has nothing to undo. */
import { messageOf, RulesError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { copyJson } from '../core/json.js';
import { createRandom, type Random } from '../core/random.js';
import { createRecord } from '../core/record.js';
import { stream } from '../core/seed.js';
import { checkTurn } from '../core/turns.js';
import type {
  BaseAction,
  BaseOptions,
  BaseState,
  BaseView,
  GameRecord,
  GameTypes,
  Seat,
} from '../core/types.js';

/** Its answer is not trusted. */
export type Opponent = (view: BaseView, random: Random) => unknown;

export interface Episode {
  readonly options: BaseOptions;
  /** The learner's seat, or `null` if it plays them all. */
  readonly learner: Seat | null;
  /** Clockwise from the learner's left. */
  readonly opponents: readonly Opponent[];
  readonly state: BaseState;
  /** The actions are the first `ply` of this list. Later episodes of the game share it, and write only past those. */
  readonly history: BaseAction[];
  readonly ply: number;
}

export function recordOf<T extends GameTypes>(
  game: Game<T>,
  { options, history, ply }: Episode,
): GameRecord<T> {
  return createRecord(game, options, history.slice(0, ply));
}

function after(episode: Episode, action: BaseAction, state: BaseState): Episode {
  const { options, learner, opponents, history, ply } = episode;
  history[ply] = action;
  return { options, learner, opponents, state, history, ply: ply + 1 };
}

/** As in a match, a seat that has given up plays on at random. */
function standIn({ legalActions }: BaseView, random: Random): BaseAction {
  return legalActions[random.int(legalActions.length)];
}

function ask(bot: Opponent, view: BaseView, random: Random): unknown {
  const answer = bot(view, random);
  if (!(answer instanceof Promise)) return answer;
  // Nobody waits for it, so its rejection would be an unhandled one.
  answer.catch(() => {});
  throw new TypeError('it returned a promise, and an environment cannot wait');
}

/** Lets the opponents move until the learner is to decide or the game is over. Throws `bot-failed`. */
function afterOpponents(game: Game, start: Episode): Episode {
  const { options, learner, opponents } = start;
  if (learner === null) return start;
  let episode = start;
  // A generator that outlived the step would be left changed by a step that fails.
  const botSeed = `${options.seed}:${start.ply}`;
  let random: Random | undefined;
  for (;;) {
    const player = game.currentPlayer(episode.state);
    if (player === null || player === learner) return episode;
    random ??= createRandom(botSeed);
    const view = game.view(episode.state, player);
    const place = (player - learner - 1 + options.players) % options.players;
    const bot = view.forfeited?.includes(player) ? standIn : opponents[place];
    let hasAnswered = false;
    try {
      const answer = ask(bot, view, random);
      hasAnswered = true;
      // Both of our games have `readAction`.
      const action = game.readAction?.(answer) as BaseAction;
      // `reduce` accepts an early action or a forfeit from any seat.
      checkTurn(action.player, player);
      const state = game.reduce(episode.state, action);
      // The value of a custom choice is still the bot's own object, which it could change later.
      episode = after(episode, 'choice' in action ? copyJson(action) : action, state);
    } catch (error) {
      // A custom function of the deck that fails is not the bot's fault.
      if (error instanceof RulesError && error.code === 'invalid-deck') throw error;
      const what = hasAnswered ? 'chose an illegal action' : 'threw';
      const message = `The bot opponents[${place}], in seat ${player}, ${what}: ${messageOf(error)}`;
      const refusal = hasAnswered && error instanceof RulesError && { cause: error.fault };
      const record = recordOf(game, episode);
      throw new RulesError(
        { code: 'bot-failed', player, record, botSeed, ...refusal, message },
        { cause: error },
      );
    }
  }
}

/** Deals a game. With opponents, the learner's seat is drawn, and those before it move. */
export function startEpisode(game: Game, options: BaseOptions, opponents: readonly Opponent[]): Episode {
  const learner = opponents.length > 0 ? stream(options.seed, 'learning/seat')(options.players) : null;
  return afterOpponents(game, {
    options,
    learner,
    opponents,
    state: game.setup(options),
    history: [],
    ply: 0,
  });
}

/** Takes an action of the learner, which led to `state`, and lets the opponents answer. */
export function continueEpisode(game: Game, episode: Episode, action: BaseAction, state: BaseState): Episode {
  return afterOpponents(game, after(episode, action, state));
}

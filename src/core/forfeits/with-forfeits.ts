import type { BaseEvent, BaseState, GameTypes, Outcome } from '../../types/game.js';
import { checkGame, refuseMissingHook } from '../arguments.js';
import type { Game, GameHooks } from '../game.js';
import { copyJson } from '../json.js';
import type { BaseSimulator } from '../simulator.js';
import { reading, stepResult } from '../verdict.js';
import { advance, checkAction, readForfeit } from './reducer.js';
import { hasForfeits, type JudgedGame, load, partsOf } from './state.js';
import type { WithForfeits } from './types.js';
import { sample, viewOf } from './view.js';

function canJudge(game: Game): game is JudgedGame {
  return typeof game.hooks?.judge === 'function';
}

/** The inner game's hooks, for the states of the wrapped game. */
function wrapHooks(game: JudgedGame): GameHooks {
  const { turnsUpSecret, simulate } = game.hooks;
  const hooks: GameHooks = {};
  if (turnsUpSecret) {
    hooks.turnsUpSecret = (before, events) => turnsUpSecret(partsOf(game, before).inner, events);
  }
  if (simulate) {
    hooks.simulate = (state, others) => {
      const { inner, forfeited } = partsOf(game, state);
      return simulate(inner, [...new Set([...forfeited, ...others])]);
    };
  }
  return Object.freeze(hooks);
}

function wrapGame(game: JudgedGame): Game {
  const { createSimulator, readAction, ...kept } = game;
  const hooks = wrapHooks(game);
  const innerOf = (state: BaseState): BaseState => partsOf(game, state).inner;
  const verdictOf = (state: BaseState): Outcome | null => partsOf(game, state).outcome;
  const wrapped: Game = {
    ...kept,
    withoutForfeits: game,
    hooks,
    setup: (options) => game.setup(options),
    currentPlayer: (state) => (verdictOf(state) ? null : game.currentPlayer(innerOf(state))),
    legalActions: (state) => (verdictOf(state) ? [] : game.legalActions(innerOf(state))),
    reduce: (state, action) => reading('state', () => advance(game, state, action, null)),
    step: (state, action) => stepResult((log: BaseEvent[]) => advance(game, state, action, log)),
    view: (state, seat) => reading('state', () => viewOf(game, state, seat)),
    checkAction: (view, action) => checkAction(game, view, action),
    outcome: (state) => (hasForfeits(state) ? copyJson(verdictOf(state) ?? null) : game.outcome(state)),
    sample: (view, random) => reading('view', () => sample(game, view, random)),
    load: (saved) => load(game, saved),
  };
  if (readAction) wrapped.readAction = (action) => readForfeit(action) ?? readAction(action);
  const { simulate } = hooks;
  if (createSimulator && simulate) {
    // The moves of a game with `createSimulator` fit in a byte, so either kind of array holds them.
    wrapped.createSimulator = (state) => simulate(state, []) as unknown as BaseSimulator;
  }
  return Object.freeze(wrapped);
}

/**
 * The same game with one more action, `{ type: 'forfeit', player }`. A seat that has forfeited cannot win. Its
 * decisions still come up, so give them to a bot. When one seat is left, the game ends and that seat wins.
 * Throws `invalid-argument` for a game without `hooks.judge`.
 *
 * @example
 * ```ts
 * import { voodooPrince, withForfeits } from 'tablerules';
 *
 * const game = withForfeits(voodooPrince);
 * const state = game.reduce(game.setup({ players: 2, seed: 1 }), { type: 'forfeit', player: 0 });
 * console.log(game.outcome(state)?.winners); // [1]
 * ```
 */
export function withForfeits<T extends GameTypes, Inner extends Game<T> = Game<T>>(
  game: Inner & Game<T>,
): WithForfeits<T, Inner> {
  checkGame(game);
  const inner = game.withoutForfeits ?? game;
  if (!canJudge(inner)) refuseMissingHook('judge');
  // The wrapper hands the inner game's values on untouched, so they keep their types.
  return wrapGame(inner) as WithForfeits<T, Inner>;
}

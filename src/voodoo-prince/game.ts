import type { Game } from '../core/game.js';
import { stepResult, verdict } from '../core/verdict.js';
import { legalActions, verifyOnState, verifyOnView } from './actions.js';
import { load } from './load.js';
import { applyMove } from './reducer.js';
import { STANDARD_RULEBOOK as rulebook, rulesFor } from './rulebook.js';
import { readAction } from './search/moves.js';
import { sample } from './search/sample.js';
import { createSimulator } from './search/simulator.js';
import { setup } from './setup.js';
import { open, outcomeOf } from './state.js';
import type { Event, State, Types } from './types.js';
import { viewOf } from './view.js';

function advance(input: State, action: unknown, log: Event[] | null): State {
  const state = open(rulebook, input);
  return applyMove(rulesFor(rulebook, state.config.players), state, verifyOnState(state, action), log);
}

/**
 * Voodoo Prince, Reiner Knizia's trick-taking game for 2 to 5 players.
 *
 * @example
 * ```ts
 * import { voodooPrince as game } from 'tablerules/voodoo-prince';
 *
 * let state = game.setup({ players: 4, seed: 'demo' });
 * while (game.currentPlayer(state) !== null) state = game.reduce(state, game.legalActions(state)[0]);
 * console.log(game.outcome(state));
 * ```
 */
export const voodooPrince: Game<Types> = /* @__PURE__ */ Object.freeze<Game<Types>>({
  id: 'voodoo-prince',
  setup: (options) => setup(rulebook, options),
  currentPlayer: (state) => open(rulebook, state).player,
  legalActions: (state) => legalActions(open(rulebook, state)),
  reduce: (state, action) => advance(state, action, null),
  step: (state, action) => stepResult((log: Event[]) => advance(state, action, log)),
  view: (state, seat) => {
    const opened = open(rulebook, state);
    return viewOf(rulesFor(rulebook, opened.config.players), opened, seat);
  },
  checkAction: (view, action) => verdict('view', () => verifyOnView(view, action)),
  outcome: (state) => outcomeOf(open(rulebook, state)),
  sample: (view, random) => sample(rulebook, view, random),
  load: (saved) => load(rulebook, saved),
  readAction,
  createSimulator,
});

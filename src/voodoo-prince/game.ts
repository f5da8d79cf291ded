import { checkArray } from '../core/arguments.js';
import { afterForfeit, isForfeit, readForfeit, withForfeitSwitch } from '../core/forfeits.js';
import type { BuiltInGame } from '../core/game.js';
import { checkViewer } from '../core/turns.js';
import type { Forfeit, Seat } from '../core/types.js';
import { blameDamage, reading, stepResult, verdict } from '../core/verdict.js';
import {
  type HouseRules,
  type HouseRulesInput,
  MARSHMALLOW_TEST,
  STANDARD_RULES,
} from './model/house-rules.js';
import { readAction } from './model/moves.js';
import { type Rulebook, type Rules, rulebookFor, rulesFor, STANDARD_RULEBOOK } from './model/rulebook.js';
import type { Action, Event, State, Types, View } from './model/types.js';
import { legalActions, verifyOnState, verifyOnView } from './play/actions.js';
import { applyForfeit, applyMove } from './play/reducer.js';
import { sample } from './play/sample.js';
import { setup } from './play/setup.js';
import { currentPlayer, open, outcomeOf } from './play/state.js';
import { openView, viewOf } from './play/view.js';
import { simulate } from './simulator/simulator.js';
import { load } from './stored/load.js';

/** Voodoo Prince under one set of rules. */
export interface VoodooPrince extends BuiltInGame<Types> {
  /** The name that states and records carry. */
  readonly id: 'voodoo-prince';
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
}

/** Opens a state and reads it under its rules, so that nothing but a `RulesError` is thrown. */
function read<T>(rulebook: Rulebook, input: State, reader: (rules: Rules, state: State) => T): T {
  try {
    const state = open(rulebook, input);
    return reader(rulesFor(rulebook, state.config.players), state);
  } catch (error) {
    throw blameDamage('state', error);
  }
}

// These two are `read` written out, since they run for every move, where a call through a parameter shows.

function advance(rulebook: Rulebook, input: State, action: unknown, log: Event[] | null): State {
  try {
    const state = open(rulebook, input);
    const rules = rulesFor(rulebook, state.config.players);
    return applyMove(rules, state, verifyOnState(rules, state, action), log);
  } catch (error) {
    throw blameDamage('state', error);
  }
}

function listActions(rulebook: Rulebook, input: State): Action[] {
  try {
    const state = open(rulebook, input);
    return legalActions(rulesFor(rulebook, state.config.players), state);
  } catch (error) {
    throw blameDamage('state', error);
  }
}

function forfeit(rulebook: Rulebook, input: State, action: Forfeit, log: Event[] | null): State {
  return read(rulebook, input, (rules, state) => applyForfeit(rules, state, readForfeit(action), log));
}

/** A move can turn up the next deal, or a card from the hand of another seat. */
function turnsUpSecret(_before: State, events: readonly Event[], seat: Seat): boolean {
  checkArray('events', events);
  const showsSecret = (event: Event): boolean =>
    event.type === 'round-started' || (event.type === 'card-played' && event.player !== seat);
  return reading('state', () => events.some(showsSecret));
}

function assemble(
  rulebook: Rulebook,
  acceptsForfeits: boolean,
  withForfeits: () => VoodooPrince,
): VoodooPrince {
  const isAccepted = (action: unknown): action is Forfeit => acceptsForfeits && isForfeit(action);
  const play = (state: State, action: unknown, log: Event[] | null): State =>
    isAccepted(action) ? forfeit(rulebook, state, action, log) : advance(rulebook, state, action, log);
  const check = (view: View, action: unknown): unknown => {
    const rules = openView(rulebook, view);
    return isAccepted(action) ? afterForfeit(view, readForfeit(action)) : verifyOnView(rules, view, action);
  };
  return Object.freeze<VoodooPrince>({
    id: rulebook.id,
    houseRules: rulebook.houseRules,
    acceptsForfeits,
    hooks: Object.freeze({
      withForfeits,
      turnsUpSecret,
      simulate: (state: State) => read(rulebook, state, simulate),
      standardRules: STANDARD_RULES,
    }),
    setup: (options) => setup(rulebook, options),
    currentPlayer: (state) => read(rulebook, state, currentPlayer),
    legalActions: (state) => listActions(rulebook, state),
    reduce: (state, action) => play(state, action, null),
    step: (state, action) => stepResult((log: Event[]) => play(state, action, log)),
    view: (input, seat) =>
      read(rulebook, input, (rules, state) => viewOf(rules, state, checkViewer(seat, rules.players))),
    checkAction: (view, action) => verdict('view', () => check(view, action)),
    outcome: (state) => read(rulebook, state, outcomeOf),
    sample: (view, random) => sample(rulebook, view, random),
    load: (saved) => load(rulebook, saved),
    readAction: (action) => (isAccepted(action) ? readForfeit(action) : readAction(action)),
  });
}

export function makeVoodoo(rulebook: Rulebook): VoodooPrince {
  return withForfeitSwitch((acceptsForfeits, withForfeits) =>
    assemble(rulebook, acceptsForfeits, withForfeits),
  );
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
export const voodooPrince: VoodooPrince = /* @__PURE__ */ makeVoodoo(STANDARD_RULEBOOK);

/**
 * Voodoo Prince under house rules. Throws `invalid-options` for rules that cannot be played.
 *
 * @example
 * ```ts
 * import { createVoodooPrince } from 'tablerules/voodoo-prince';
 *
 * const game = createVoodooPrince({ splitRanks: [], targetScore: 30 });
 * const view = game.view(game.setup({ players: 4, seed: 'demo' }), 0);
 * console.log(view.houseRules.doll, view.options.rounds); // true 100
 * ```
 */
export function createVoodooPrince(houseRules?: HouseRulesInput): VoodooPrince {
  return makeVoodoo(rulebookFor('invalid-options', houseRules));
}

/**
 * Marshmallow Test (Reiner Knizia, Gamewright, 2020), the designer's own simpler edition. These rules come from
 * reviews, and not from its rulebook.
 */
export const marshmallowTest: VoodooPrince = /* @__PURE__ */ createVoodooPrince(MARSHMALLOW_TEST);

import { checkArray } from '../core/arguments.js';
import type { Game, GameHooks } from '../core/game.js';
import { checkViewer } from '../core/turns.js';
import { blameDamage, reading, stepResult, verdict } from '../core/verdict.js';
import type { GameTypes, Seat } from '../types/game.js';
import { legalActions, verifyOnState, verifyOnView } from './actions.js';
import { type HouseRules, type HouseRulesInput, MARSHMALLOW_TEST } from './house-rules.js';
import { load } from './load.js';
import { applyMove } from './reducer.js';
import { type Rulebook, type Rules, rulebookFor, rulesFor, STANDARD_RULEBOOK } from './rulebook.js';
import { readAction } from './search/moves.js';
import { sample } from './search/sample.js';
import { simulate } from './search/simulator.js';
import { setup } from './setup.js';
import { checkForfeited, judge, open, outcomeOf, playerOf } from './state.js';
import type { Action, AnyEvent, AnyState, AnyTypes, HouseTypes, Types } from './types.js';
import { openView, viewOf } from './view.js';

/** Voodoo Prince under one set of rules. */
export interface VoodooPrince<T extends GameTypes = Types> extends Game<T> {
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** What one seat knows. Pass `null` for a spectator. */
  view(state: T['state'], seat: Seat | null): T['view'] & { readonly houseRules: HouseRules };
}

/** Opens a state and reads it under its rules, so that nothing but a `RulesError` is thrown. */
function read<T>(rulebook: Rulebook, input: AnyState, reader: (rules: Rules, state: AnyState) => T): T {
  try {
    const state = open(rulebook, input);
    return reader(rulesFor(rulebook, state.config.players), state);
  } catch (error) {
    throw blameDamage('state', error);
  }
}

// These two are `read` written out, since they run for every move, where a call through a parameter shows.

function advance(rulebook: Rulebook, input: AnyState, action: unknown, log: AnyEvent[] | null): AnyState {
  try {
    const state = open(rulebook, input);
    const rules = rulesFor(rulebook, state.config.players);
    return applyMove(rules, state, verifyOnState(rules, state, action), log);
  } catch (error) {
    throw blameDamage('state', error);
  }
}

function listActions(rulebook: Rulebook, input: AnyState): Action[] {
  try {
    const state = open(rulebook, input);
    return legalActions(rulesFor(rulebook, state.config.players), state);
  } catch (error) {
    throw blameDamage('state', error);
  }
}

function makeHooks(rulebook: Rulebook): GameHooks<AnyTypes> {
  return Object.freeze<GameHooks<AnyTypes>>({
    judge: (input, forfeited) =>
      read(rulebook, input, (rules, state) => judge(state.sheet, checkForfeited(rules, forfeited))),
    viewWhenOver: Object.freeze({ phase: 'over' }),
    turnsUpSecret(_, events) {
      checkArray('events', events);
      // The next deal is the only thing that a move can turn up.
      return reading('state', () => events.some((event) => event.type === 'round-started'));
    },
    simulate: (input, forfeited) =>
      read(rulebook, input, (rules, state) => simulate(rules, state, checkForfeited(rules, forfeited))),
  });
}

function makeGame(rulebook: Rulebook): VoodooPrince<AnyTypes> {
  const { id, houseRules, storedHouseRules } = rulebook;
  return Object.freeze<VoodooPrince<AnyTypes>>({
    id,
    houseRules,
    ...(storedHouseRules && { storedHouseRules }),
    hooks: makeHooks(rulebook),
    setup: (options) => setup(rulebook, options),
    currentPlayer: (state) => read(rulebook, state, playerOf),
    legalActions: (state) => listActions(rulebook, state),
    reduce: (state, action) => advance(rulebook, state, action, null),
    step: (state, action) => stepResult((log: AnyEvent[]) => advance(rulebook, state, action, log)),
    view: (input, seat) =>
      read(rulebook, input, (rules, state) => viewOf(rules, state, checkViewer(seat, rules.players))),
    checkAction: (view, action) =>
      verdict('view', () => verifyOnView(openView(rulebook, view), view, action)),
    outcome: (state) => read(rulebook, state, outcomeOf),
    sample: (view, random) => sample(rulebook, view, random),
    load: (saved) => load(rulebook, saved),
    readAction,
    createSimulator: (input) => read(rulebook, input, (rules, state) => simulate(rules, state, [])),
  });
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
export const voodooPrince: VoodooPrince = /* @__PURE__ */ makeStandardGame();

/** The standard rules give only states of format 1, and always have a trump. */
function makeStandardGame(): VoodooPrince {
  return makeGame(STANDARD_RULEBOOK) as unknown as VoodooPrince;
}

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
export function createVoodooPrince(
  houseRules?: HouseRulesInput & { readonly openingTrump?: 'random' | undefined },
): VoodooPrince<HouseTypes>;
/** With `openingTrump: 'none'`, the trump of a trick can be `null`. */
export function createVoodooPrince(houseRules?: HouseRulesInput): VoodooPrince<AnyTypes>;
export function createVoodooPrince(houseRules?: HouseRulesInput): VoodooPrince<AnyTypes> {
  return makeGame(rulebookFor('invalid-options', houseRules));
}

/**
 * Marshmallow Test (Reiner Knizia, Gamewright, 2020), the designer's own simpler edition. These rules come from
 * reviews, and not from its rulebook.
 */
export const marshmallowTest: VoodooPrince<AnyTypes> = /* @__PURE__ */ createVoodooPrince(MARSHMALLOW_TEST);

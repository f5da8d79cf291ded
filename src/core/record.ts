import * as v from 'valibot';
import { checkArray, checkGame, checkObject } from './arguments.js';
import { checkOwner, FORMAT, readEnvelope } from './envelope.js';
import { dataFault, RulesError, refuse, refuseData } from './errors.js';
import { gameFor } from './forfeits.js';
import type { Game } from './game.js';
import { copyJson, isRecord } from './json.js';
import { migrateRecord } from './migrate.js';
import { checkSize, exact, parse } from './schema.js';
import type { BaseOptions, Forfeit, GameRecord, GameTypes } from './types.js';

/** More than the largest choice that a deck's function may offer. */
const MAX_VALUES_IN_ACTION = 2_000_000;

/** Whether the values are right is for `replay` to check. This catches a state or a view in their place. */
function checkOptions(options: BaseOptions): void {
  checkObject('options', options);
  if ('format' in options || 'legalActions' in options) {
    const message = 'expected what `setup` was given, got a state, a record or a view';
    refuseData('invalid-argument', 'options', 'invalid-value', message);
  }
}

/**
 * Makes the record of a game, finished or not, from copies of its parts. Unknown keys of actions are left out, and a
 * malformed action throws. Whether the game was legal is for `replay` to check.
 */
export function createRecord<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  actions: readonly (T['action'] | Forfeit)[],
): GameRecord<T> {
  checkGame(game);
  checkOptions(options);
  checkArray('actions', actions);
  const read = Array.from(actions, (action) => gameFor(game, action).readAction?.(action) ?? action);
  const head: GameRecord<T> = {
    format: FORMAT,
    game: game.id,
    ...(game.deckRef && { deck: game.deckRef }),
    ...(game.houseRules && { houseRules: game.houseRules }),
    options,
    actions: [],
  };
  checkSize('invalid-record', head);
  // One by one, since a game that was played must fit in a record however large its actions are together.
  for (const action of read) checkSize('invalid-record', [[action]], MAX_VALUES_IN_ACTION);
  return { ...copyJson(head), actions: read.map(copyJson) };
}

export const MAX_ACTIONS = 100_000;

/**
 * Checks a record and returns every state of it, the first included. An illegal action throws `invalid-record`
 * with its `index` and `cause`.
 *
 * @example
 * ```ts
 * import { createRecord, replay, voodooPrince as game } from 'tablerules';
 *
 * const options = { players: 3, seed: 'demo' };
 * const [action] = game.legalActions(game.setup(options));
 * const stored = JSON.stringify(createRecord(game, options, [action]));
 * console.log(replay(game, JSON.parse(stored)).length); // 2
 * ```
 */
export function replay<T extends GameTypes>(game: Game<T>, record: unknown): T['state'][] {
  checkGame(game);
  const standardRules = game.hooks?.standardRules ?? game.houseRules;
  const given = migrateRecord(readEnvelope('invalid-record', game.id, record), standardRules);
  checkOwner('invalid-record', game, given);
  const actions: readonly T['action'][] = Array.isArray(given.actions) ? given.actions : [];
  if (actions.length > MAX_ACTIONS) {
    refuseData('invalid-record', 'actions', 'too-large', `there are more than ${MAX_ACTIONS} actions`);
  }
  const schema = exact({
    format: v.number(),
    game: v.string(),
    // The envelope has checked the house rules, and the deck of a game that has one.
    deck: v.optional(v.custom<unknown>(() => game.deckRef !== undefined, 'no deck')),
    houseRules: v.optional(v.unknown()),
    // The game checks these two itself.
    options: v.custom<T['options']>(isRecord, 'Object'),
    actions: v.array(v.unknown()),
  });
  // The game reads only the keys of an action that it knows, so the actions need no limit but their number.
  const { options } = parse(
    'invalid-record',
    schema,
    Array.isArray(given.actions) ? { ...given, actions: [] } : given,
  );
  const states = [within('options', {}, () => game.setup(options))];
  for (const [index, action] of actions.entries()) {
    states.push(
      within(`actions[${index}]`, { index }, () => gameFor(game, action).reduce(states[index], action)),
    );
  }
  return states;
}

/** Runs one step of a record. A refusal becomes the `cause` of an `invalid-record` with this path. */
export function within<State>(path: string, details: { index?: number }, run: () => State): State {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const fault = dataFault('invalid-record', [{ path, reason: 'inconsistent', message: error.message }]);
    refuse({ ...fault, ...details, cause: error.fault });
  }
}

/** A stored record in today's format, with all of its states. Throws as `replay` does. */
export function openRecord<T extends GameTypes>(
  game: Game<T>,
  saved: unknown,
): { readonly record: GameRecord<T>; readonly states: T['state'][] } {
  const states = replay(game, saved);
  const { options, actions } = saved as GameRecord<T>; // `replay` has checked it
  return { record: createRecord(game, options, actions), states };
}

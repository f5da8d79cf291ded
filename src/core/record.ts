import * as v from 'valibot';
import type { BaseOptions, GameRecord, GameTypes } from '../types/game.js';
import { checkArray, checkGame, checkObject } from './arguments.js';
import { checkEnvelope, type Formats } from './envelope.js';
import { dataFault, RulesError, refuse, refuseData } from './errors.js';
import type { Game } from './game.js';
import { copyJson, isRecord } from './json.js';
import { checkSize, exact, parse } from './schema.js';

/** Format 2 adds house rules and forfeits. A record with neither is still written in format 1. */
const RECORD_FORMATS: Formats = { oldest: 1, newest: 2 };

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
  actions: readonly T['action'][],
): GameRecord<T> {
  checkGame(game);
  checkOptions(options);
  checkArray('actions', actions);
  const read = Array.from(actions, (action) => game.readAction?.(action) ?? action);
  const hasForfeit = game.withoutForfeits !== undefined && read.some(({ type }) => type === 'forfeit');
  const head: GameRecord<T> = {
    // Only the types of a game with house rules or forfeits allow a 2.
    format: (game.storedHouseRules || hasForfeit ? 2 : 1) as 1,
    game: game.id,
    ...(game.deckRef && { deck: game.deckRef }),
    ...(game.storedHouseRules && { houseRules: game.storedHouseRules }),
    options,
    actions: [],
  };
  checkSize('invalid-record', head);
  // One by one, since a game that was played must fit in a record however large its actions are together.
  for (const action of read) checkSize('invalid-record', [[action]], MAX_VALUES_IN_ACTION);
  return { ...copyJson(head), actions: read.map(copyJson) };
}

const MAX_ACTIONS = 100_000;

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
  checkEnvelope('invalid-record', game, RECORD_FORMATS, record);
  const given = record as Readonly<Record<string, unknown>>; // the envelope is an object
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
    states.push(within(`actions[${index}]`, { index }, () => game.reduce(states[index], action)));
  }
  return states;
}

function within<State>(path: string, details: { index?: number }, run: () => State): State {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const fault = dataFault('invalid-record', [{ path, reason: 'inconsistent', message: error.message }]);
    refuse({ ...fault, ...details, cause: error.fault });
  }
}

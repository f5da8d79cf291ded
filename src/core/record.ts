import * as v from 'valibot';
import type { GameRecord, GameTypes } from '../types/game.js';
import { checkEnvelope, FORMAT } from './envelope.js';
import { dataFault, RulesError, refuse, refuseData } from './errors.js';
import type { Game } from './game.js';
import { copyJson, isRecord } from './json.js';
import { checkSize, exact, parse } from './schema.js';

/**
 * Makes the record of a game, finished or not, from copies of its parts. Unknown keys of actions are left out, and a
 * malformed action throws. Whether the game was legal is for `replay` to check.
 */
export function createRecord<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  actions: readonly T['action'][],
): GameRecord<T> {
  const record: GameRecord<T> = {
    format: FORMAT,
    game: game.id,
    ...(game.deckRef && { deck: game.deckRef }),
    options,
    actions: actions.map((action) => game.readAction?.(action) ?? action),
  };
  checkSize('invalid-record', record);
  return copyJson(record);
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
  checkEnvelope('invalid-record', game, record);
  if (isRecord(record) && Array.isArray(record.actions) && record.actions.length > MAX_ACTIONS) {
    refuseData('invalid-record', 'actions', 'too-large', `there are more than ${MAX_ACTIONS} actions`);
  }
  const schema = exact({
    format: v.number(),
    game: v.string(),
    // The envelope has checked the deck of a game that has one.
    deck: v.optional(v.custom<unknown>(() => game.deckRef !== undefined, 'no deck')),
    // The game checks these two itself.
    options: v.custom<T['options']>(isRecord, 'Object'),
    actions: v.array(v.custom<T['action']>(() => true)),
  });
  const { options, actions } = parse('invalid-record', schema, record);
  const states = [within('options', {}, () => game.setup(options))];
  actions.forEach((action, index) => {
    states.push(within(`actions[${index}]`, { index }, () => game.reduce(states[index], action)));
  });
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

import { refuse } from './errors.js';
import { gameFor } from './forfeits.js';
import type { Game } from './game.js';
import { copyJson } from './json.js';
import { replay } from './record.js';
import type { Forfeit, GameRecord, GameTypes, Seat } from './types.js';

/** One moment of a game, as one seat saw it. */
export interface TimelineEntry<T extends GameTypes = GameTypes> {
  /** The action that led here; `null` for the start of the game. */
  readonly action: T['action'] | Forfeit | null;
  /** What that action did. */
  readonly events: readonly T['event'][];
  /** The seat's view afterwards. */
  readonly view: T['view'];
}

/**
 * A replay that is safe to send to one seat, or with `null` to a spectator. It holds neither the seed nor a card that
 * the seat did not see. Throws as `replay` does.
 *
 * @example
 * ```ts
 * import { createRecord, timeline, voodooPrince as game } from 'tablerules';
 *
 * const options = { players: 3, seed: 'demo' };
 * const record = createRecord(game, options, [game.legalActions(game.setup(options))[0]]);
 * console.log(timeline(game, record, 0).map(({ view }) => view.hand.length)); // [13, 12]
 * ```
 */
export function timeline<T extends GameTypes>(
  game: Game<T>,
  record: unknown,
  seat: Seat | null,
): TimelineEntry<T>[] {
  const states = replay(game, record);
  const { actions } = record as GameRecord<T>; // `replay` has checked it
  const start: TimelineEntry<T> = { action: null, events: [], view: game.view(states[0], seat) };
  const later = actions.map((action, ply): TimelineEntry<T> => {
    const rules = gameFor(game, action);
    const result = rules.step(states[ply], action);
    if (!result.ok) refuse(result.error);
    // An unknown key of a stored action could hold anything, so it is not passed on.
    const known = copyJson(rules.readAction?.(action) ?? action);
    return { action: known, events: result.events, view: game.view(result.state, seat) };
  });
  return [start, ...later];
}

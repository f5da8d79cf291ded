import { refuse } from './errors.js';
import { gameFor } from './forfeits.js';
import type { Game } from './game.js';
import { openRecord } from './record.js';
import type { Forfeit, GameTypes, Seat } from './types.js';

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
  saved: unknown,
  seat: Seat | null,
): TimelineEntry<T>[] {
  const { record, states } = openRecord(game, saved);
  const start: TimelineEntry<T> = { action: null, events: [], view: game.view(states[0], seat) };
  const later = record.actions.map((action, ply) => ({
    action,
    events: eventsOf(game, states[ply], action),
    view: game.view(states[ply + 1], seat),
  }));
  return [start, ...later];
}

/** What an action of a record did. */
export function eventsOf<T extends GameTypes>(
  game: Game<T>,
  before: T['state'],
  action: unknown,
): readonly T['event'][] {
  const result = gameFor(game, action).step(before, action);
  return result.ok ? result.events : refuse(result.error);
}

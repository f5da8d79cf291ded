import { checkGame, refuseMissingHook } from '../core/arguments.js';
import { isForfeit } from '../core/forfeits.js';
import type { Game } from '../core/game.js';
import { openRecord } from '../core/record.js';
import { eventsOf } from '../core/timeline.js';
import { checkSeat } from '../core/turns.js';
import type { BaseEvent, GameRecord, GameTypes, Seat } from '../core/types.js';

/** A holder who is asked to seize the turn, and passes, has not made a move that they would want back. */
function declinesToSeize(event: BaseEvent): boolean {
  return event.type === 'passed' && 'phase' in event && event.phase === 'interrupt';
}

/**
 * The record up to a seat's last action, without it. `revealed` says whether the seat has since seen something that
 * was hidden from it: a deal, a card or rule from a deck, or a card of another hand. It is `null` if the seat has no
 * action to take back, or if anyone has forfeited since. A pass at a seizing prompt does not count as an action.
 *
 * @example
 * ```ts
 * import { createRecord, takeBack, voodooPrince as game } from 'tablerules';
 *
 * const options = { players: 3, seed: 'demo' };
 * const record = createRecord(game, options, game.legalActions(game.setup(options)).slice(0, 1));
 * console.log(takeBack(game, record, 0)?.revealed, takeBack(game, record, 1)); // false null
 * ```
 */
export function takeBack<T extends GameTypes>(
  game: Game<T>,
  record: unknown,
  seat: Seat,
): { readonly record: GameRecord<T>; readonly revealed: boolean } | null {
  checkGame(game);
  if (!game.hooks?.turnsUpSecret) refuseMissingHook('turnsUpSecret');
  const { record: whole, states } = openRecord(game, record);
  checkSeat('invalid-argument', 'seat', seat, whole.options.players);
  let revealed = false;
  for (let ply = whole.actions.length - 1; ply >= 0; ply--) {
    const action = whole.actions[ply];
    if (isForfeit(action)) return null;
    const events = eventsOf(game, states[ply], action);
    revealed ||= game.hooks.turnsUpSecret(states[ply], events, seat);
    if (action.player === seat && !events.some(declinesToSeize)) {
      return { record: { ...whole, actions: whole.actions.slice(0, ply) }, revealed };
    }
  }
  return null;
}

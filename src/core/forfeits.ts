/** What a forfeit is in every game. Each game keeps `forfeited` in its state, and picks its winner among the rest. */
import { checkGame, refuseMissingHook } from './arguments.js';
import { refuse } from './errors.js';
import type { Game } from './game.js';
import { isRecord } from './json.js';
import { sorted } from './lists.js';
import { insist } from './schema.js';
import { checkSeat, integerField, refuseAfterEnd } from './turns.js';
import type { BaseView, Forfeit, Seat } from './types.js';

/** More than any of our games has. */
export const MAX_SEATS = 100;

export function isForfeit(action: unknown): action is Forfeit {
  return isRecord(action) && action.type === 'forfeit';
}

/** A well-formed copy, without unknown keys. */
export function readForfeit({ player }: Forfeit): Forfeit {
  return { type: 'forfeit', player: integerField('player', player) };
}

/** The seats that have forfeited after this forfeit. Refuses one that is not allowed. */
export function afterForfeit(
  { players, currentPlayer, forfeited }: Required<Pick<BaseView, 'players' | 'currentPlayer' | 'forfeited'>>,
  { player }: Forfeit,
): Seat[] {
  if (currentPlayer === null) refuseAfterEnd();
  checkSeat('malformed-action', 'player', player, players);
  if (forfeited.includes(player)) {
    refuse({ code: 'already-forfeited', player, message: `Seat ${player} has already forfeited.` });
  }
  return sorted([...forfeited, player], (a, b) => a - b);
}

/** The game stops at once when a single seat has not forfeited. */
export function oneSeatIsLeft(players: number, forfeited: readonly Seat[]): boolean {
  return forfeited.length === players - 1;
}

/** Refuses the `forfeited` of a save or a view, unless play could have led to it. */
export function checkForfeited(players: number, forfeited: readonly Seat[]): void {
  insist(Array.isArray(forfeited), 'forfeited', 'it must be a list of seats');
  insist(forfeited.length < players, 'forfeited', 'one seat at least must be left');
  for (let index = 0; index < forfeited.length; index++) {
    checkSeat('invalid-state', `forfeited[${index}]`, forfeited[index], players);
    const isAscending = index === 0 || forfeited[index - 1] < forfeited[index];
    insist(isAscending, 'forfeited', 'the seats must be ascending, each of them once');
  }
}

/** Makes a game and its twin that accepts forfeits. `make` passes its second argument on as the hook. */
export function withForfeitSwitch<G>(make: (acceptsForfeits: boolean, withForfeits: () => G) => G): G {
  const twin: G = make(true, () => twin);
  return make(false, () => twin);
}

/**
 * The same game, whose `step` and `reduce` also accept `{ type: 'forfeit', player }`. A seat that has forfeited cannot
 * win. Its decisions still come up, so give them to a bot. When one seat is left, the game ends and that seat wins.
 * Throws `invalid-argument` for a game without `hooks.withForfeits`.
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
export function withForfeits<G extends Game>(game: G): G {
  checkGame(game);
  if (game.acceptsForfeits) return game;
  if (!game.hooks?.withForfeits) refuseMissingHook('withForfeits');
  // The hook gives the same game, so it has the same type.
  return game.hooks.withForfeits() as G;
}

/** The game object that plays a recorded action: every game that can have forfeits opens a record with one. */
export function gameFor<G extends Game>(game: G, action: unknown): G {
  return isForfeit(action) && game.hooks?.withForfeits ? withForfeits(game) : game;
}

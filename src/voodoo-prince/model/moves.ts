import { refuseValue } from '../../core/errors.js';
import { isInteger } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { actionFields, checkSeat, integerField } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { CARD_NOTATION, CARDS, COLOR_NOTATION, COLORS, colorIdOf, idOf } from './cards.js';
import { MAX_PLAYERS } from './house-rules.js';
import type { Action } from './types.js';

/** How many move ids there are: colour × 16 + rank for a card, and 80 + colour for a trump. */
export const MOVE_COUNT = 85;

export const FIRST_TRUMP_MOVE = 80;

/** Every action, by seat and then by move id. All games share them, so they are frozen. */
export const ACTIONS: readonly (readonly Action[])[] = /* @__PURE__ */ times(MAX_PLAYERS, (player) => [
  ...CARDS.map((card): Action => Object.freeze({ type: 'play-card', player, card })),
  ...COLORS.map((color): Action => Object.freeze({ type: 'choose-trump', player, color })),
]);

export function readMove({ type, card, color }: Readonly<Record<string, unknown>>): number {
  if (type === 'play-card') {
    const id = idOf(card);
    return id >= 0 ? id : refuseValue('malformed-action', 'card', CARD_NOTATION, card);
  }
  if (type !== 'choose-trump') refuseValue('malformed-action', 'type', '"play-card" | "choose-trump"', type);
  const id = colorIdOf(color);
  return id >= 0 ? FIRST_TRUMP_MOVE + id : refuseValue('malformed-action', 'color', COLOR_NOTATION, color);
}

export function readAction(action: unknown): Action {
  const fields = actionFields(action);
  return { ...ACTIONS[0][readMove(fields)], player: integerField('player', fields.player) };
}

export function checkMoveId(move: unknown): void {
  if (!isInteger(move) || move < 0 || move >= MOVE_COUNT) {
    refuseValue('invalid-argument', 'move', `0..${MOVE_COUNT - 1}`, move);
  }
}

/** The fixed id of an action's move, from 0 to 84. Who plays it makes no difference. */
export function actionToMove(action: Action): number {
  return readMove(actionFields(action));
}

/**
 * The action that a move id stands for when `player` makes it.
 *
 * @example
 * ```ts
 * import { moveToAction } from 'tablerules/voodoo-prince';
 *
 * console.log(moveToAction(60, 2)); // { type: 'play-card', player: 2, card: 'blue-12' }
 * ```
 */
export function moveToAction(move: number, player: Seat): Action {
  checkMoveId(move);
  return ACTIONS[checkSeat('invalid-argument', 'player', player, MAX_PLAYERS)][move];
}

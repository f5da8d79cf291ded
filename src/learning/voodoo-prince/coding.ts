import { times } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Rules, State, Types } from '../../voodoo-prince/internal.js';
import {
  ACTIONS,
  actionToMove,
  allowedColors,
  applyMove,
  awaitsTrump,
  COLORS,
  colorOf,
  FIRST_TRUMP_MOVE,
  hasColor,
  ledColor,
  MOVE_COUNT,
  NO_COLOR,
  trumpInsteadAfter,
  trumpOf,
} from '../../voodoo-prince/internal.js';
import type { Coding } from '../types.js';
import { voodooObservations } from './observations.js';

function legalMoves(rules: Rules, { hands, trick, round }: State, seat: Seat): readonly number[] {
  if (awaitsTrump(round)) return times(COLORS.length, (color) => FIRST_TRUMP_MOVE + color);
  const hand = hands[seat];
  const led = ledColor(trick);
  if (led === NO_COLOR || !hand.some((card) => colorOf(card) === led)) return hand;
  const allowed = allowedColors(led, true, trumpInsteadAfter(rules, trick, trumpOf(round)));
  return hand.filter((card) => hasColor(allowed, colorOf(card)));
}

/** An action is one token, its move id. An environment plays those ids, which spares it the names of cards. */
export function voodooCoding(rules: Rules): Coding<Types, number> {
  return {
    ...voodooObservations(rules),
    tokenCount: MOVE_COUNT,
    spell(_view, actions, out) {
      out.clear();
      for (let i = 0; i < actions.length; i++) out.add(actionToMove(actions[i]));
    },
    moves: {
      list: (state, seat) => legalMoves(rules, state, seat),
      spell(_state, moves, out) {
        out.clear();
        for (let i = 0; i < moves.length; i++) out.add(moves[i]);
      },
      play: (state, move) => applyMove(rules, state, move, null),
      actionOf: (move, seat) => ACTIONS[seat][move],
    },
  };
}

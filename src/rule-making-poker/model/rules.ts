/** The rules of turn order. The reducer and the simulator both play by these. */
import { seatAfter } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';

/** The next seat in the order of play. */
export function seatInTurnAfter(seat: Seat, players: number, clockwise: boolean): Seat {
  if (clockwise) return seatAfter(seat, players);
  return seat === 0 ? players - 1 : seat - 1;
}

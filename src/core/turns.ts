import { refuse, refuseValue } from './errors.js';
import type { DataFaultCode } from './faults/data.js';
import { isInteger, isRecord } from './json.js';
import type { Seat } from './types.js';

/** The mask wraps the last seat around to 0. A branch could not be predicted, since any seat may lead. */
export function seatAfter(seat: Seat, players: number): Seat {
  return (seat + 1) & ((seat + 1 - players) >> 31);
}

export function checkSeat(code: DataFaultCode, path: string, seat: unknown, players: number): Seat {
  if (!isInteger(seat) || seat < 0 || seat >= players) refuseValue(code, path, `0..${players - 1}`, seat);
  return seat + 0; // JSON has no -0
}

/** The seat that a view is asked for. `undefined` is refused, so that a lost seat number shows at once. */
export function checkViewer(seat: Seat | null, players: number): Seat | null {
  return seat === null ? null : checkSeat('invalid-argument', 'seat', seat, players);
}

export function actionFields(action: unknown): Readonly<Record<string, unknown>> {
  return isRecord(action) ? action : refuseValue('malformed-action', '', 'Object', action);
}

export function integerField(path: string, value: unknown): number {
  return isInteger(value) ? value + 0 : refuseValue('malformed-action', path, 'integer', value);
}

export function refuseAfterEnd(): never {
  refuse({ code: 'game-over', message: 'The game is over.' });
}

export function checkTurn(player: Seat, currentPlayer: Seat | null): void {
  if (currentPlayer === null) refuseAfterEnd();
  if (player !== currentPlayer) {
    // A fault must be fit to describe, even if it comes from a damaged state or view.
    if (!isInteger(currentPlayer)) refuseValue('invalid-state', 'currentPlayer', 'integer', currentPlayer);
    const message = `Seat ${currentPlayer} is to decide, not seat ${player}.`;
    refuse({ code: 'not-your-turn', player, currentPlayer, message });
  }
}

export function refusePhase(phase: string, action: string): never {
  refuse({
    code: 'wrong-phase',
    phase,
    action,
    message: `"${action}" is not possible in the phase "${phase}".`,
  });
}

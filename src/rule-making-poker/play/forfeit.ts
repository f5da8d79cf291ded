import { afterForfeit, oneSeatIsLeft } from '../../core/forfeits.js';
import type { Forfeit } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { copyState, currentPlayer, type Log } from '../model/state.js';
import type { State } from '../model/types.js';
import { endGame } from './turn-order.js';

/** Ruling: the seat plays on as before, but cannot win. The game ends at once when one seat is left. */
export function applyForfeit(book: Rulebook, state: State, action: Forfeit, log: Log): State {
  const next = copyState(state);
  next.forfeited = afterForfeit({ ...state, currentPlayer: currentPlayer(state) }, action);
  next.ply++;
  log?.push({ type: 'forfeited', player: action.player });
  if (oneSeatIsLeft(next.players, next.forfeited)) {
    next.stoppedAt = { pending: state.pending, endsAfterTurn: state.endsAfterTurn };
    endGame(book, next, log);
  }
  return next;
}

/** A game that forfeits have stopped, as it would be if it still went on. */
export function beforeStop({ stoppedAt, ...state }: State): State {
  return { ...state, ...stoppedAt, outcome: null };
}

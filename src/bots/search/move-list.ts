import { RulesError } from '../../core/errors.js';
import type { BaseSimulator } from '../../core/simulator.js';

/** Enough for an ordinary position. */
const FIRST_ROOM = 256;

/** A simulator's legal moves. Its room grows with the positions that it meets, since `maxMoves` can be huge. */
export interface MoveList {
  moves: Uint32Array;
}

export function createMoveList({ maxMoves }: BaseSimulator): MoveList {
  return { moves: new Uint32Array(Math.min(maxMoves, FIRST_ROOM)) };
}

/** Fills the list, and returns how many moves there are. */
export function listMoves(simulator: BaseSimulator, list: MoveList): number {
  const room = list.moves.length;
  if (!(room < simulator.maxMoves)) return simulator.legalMoves(list.moves);
  try {
    const count = simulator.legalMoves(list.moves);
    if (count <= room) return count;
  } catch (error) {
    // A fault of the deck stays what it is. Any other error comes again with full room, if room was not its cause.
    if (error instanceof RulesError && error.fault.code !== 'invalid-argument') throw error;
  }
  list.moves = new Uint32Array(Math.min(simulator.maxMoves, 4 * room));
  return listMoves(simulator, list);
}

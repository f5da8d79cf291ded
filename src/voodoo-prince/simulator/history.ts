/**
 * What `undo` needs. Most searches never undo, so a position is saved only where moves alone could not rebuild it.
 * The others are played again when they are first asked for.
 */
import type { Rules } from '../model/rulebook.js';
import * as p from './position.js';

export interface History {
  /** How many moves can be taken back. */
  depth: number;
  /** Whether the next move must save its position, since it was not reached by the move before. */
  mustSave: boolean;
  readonly moves: Uint8Array;
  /** 1 for each move whose position is in `positions`. */
  readonly isSaved: Uint8Array;
  /** The position before each move. */
  readonly positions: Int32Array;
}

export function createHistory({ players, handSize }: Rules): History {
  const most = players * handSize + 1;
  const positions = new Int32Array(most * p.POSITION_SIZE);
  return { depth: 0, mustSave: true, moves: new Uint8Array(most), isSaved: new Uint8Array(most), positions };
}

export function clearHistory(history: History): void {
  history.depth = 0;
  history.mustSave = true;
}

function save(history: History, depth: number, at: p.Position): void {
  history.positions.set(at, depth * p.POSITION_SIZE);
  history.isSaved[depth] = 1;
}

/** Notes a move that is about to be made. */
export function noteMove(history: History, at: p.Position, move: number): void {
  const depth = history.depth++;
  history.moves[depth] = move;
  if (history.mustSave) save(history, depth, at);
  else history.isSaved[depth] = 0;
  history.mustSave = false;
}

/** Sets `at` to the position before the last move. */
export function takeBack(rules: Rules, history: History, at: p.Position): void {
  const wanted = --history.depth;
  let depth = wanted;
  while (history.isSaved[depth] === 0) depth--;
  const start = depth * p.POSITION_SIZE;
  for (let slot = 0; slot < p.POSITION_SIZE; slot++) at[slot] = history.positions[start + slot];
  while (depth < wanted) {
    p.makeMove(rules, at, history.moves[depth++]);
    save(history, depth, at);
  }
  // The position may hold a redeal, which the move before it would not bring back.
  history.mustSave = true;
}

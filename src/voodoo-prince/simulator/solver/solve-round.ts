import * as v from 'valibot';
import { sorted } from '../../../core/lists.js';
import { exact, integer, notArray, parseOptions } from '../../../core/schema.js';
import { MAX_HAND_SIZE } from '../../model/house-rules.js';
import { ACTIONS } from '../../model/moves.js';
import type { Rules } from '../../model/rulebook.js';
import type { Action, State } from '../../model/types.js';
import * as p from '../position.js';
import { readingState, writeMoves } from '../simulator.js';
import { createProver, type Prover } from './prover.js';

/** What `solveRound` has proved of one action. */
export interface SolvedAction {
  /** The action. */
  readonly action: Action;
  /** The most points that its player can make sure of in this round after it. */
  readonly points: number;
}

/** @inline */
interface SolveOptions {
  /** How many moves it may try before it gives up. The default, 10,000,000, takes a few seconds. */
  readonly maxNodes?: number | undefined;
}

const USUAL_NODES = 10_000_000;

/** Steps from a guess to the highest goal that holds. No points are always certain. */
function pointsAfter(holds: Prover, move: number, guess: number): number | null {
  let atLeast = 0;
  let atMost = Infinity;
  for (let goal = Math.max(guess, 1); atLeast < atMost; ) {
    const result = holds(move, goal);
    if (result === null) return null;
    if (result) atLeast = goal++;
    else atMost = --goal;
  }
  return atLeast;
}

function solve(rules: Rules, at: p.Position, maxNodes: number): SolvedAction[] | null {
  if (at[p.PLAYER] === p.NOBODY) return [];
  const holds = createProver({ ...rules, targetScore: null }, at, maxNodes);
  const moves = new Uint8Array(MAX_HAND_SIZE);
  const solved: { readonly move: number; readonly points: number }[] = [];
  let guess = 1;
  for (const move of moves.subarray(0, writeMoves(rules, at, moves))) {
    const points = pointsAfter(holds, move, guess);
    if (points === null) return null;
    solved.push({ move, points });
    guess = points;
  }
  return sorted(solved, (a, b) => b.points - a.points || a.move - b.move).map(({ move, points }) => ({
    action: ACTIONS[at[p.PLAYER]][move],
    points,
  }));
}

/**
 * Solves the rest of a round with all hands open. For each legal action, best first, it gives the most points that the
 * seat to move can make sure of in this round, whatever all the others do. It is exact under any house rules, but
 * leaves a `targetScore` aside. It gives `null` past `maxNodes`, and an empty list once the game is over.
 *
 * It reads every hand, so it is for puzzles and for looking back. For a hint during play, use `analyze`.
 *
 * @example
 * ```ts
 * import { createVoodooPrince, solveRound } from 'tablerules/voodoo-prince';
 *
 * const game = createVoodooPrince({ byPlayers: { 3: { handSize: 6, tricksToGoOut: 2 } } });
 * console.log(solveRound(game.setup({ players: 3, seed: 1 }))?.length); // 6
 * ```
 */
export function solveRound(state: State, options: SolveOptions = {}): SolvedAction[] | null {
  const schema = notArray(exact({ maxNodes: v.optional(integer(1, Number.MAX_SAFE_INTEGER)) }));
  const { maxNodes = USUAL_NODES } = parseOptions('invalid-argument', schema, options);
  return readingState(state, (rules, opened) => solve(rules, p.toPosition(rules, opened), maxNodes));
}

/** Plays a round to its end, with the network in every seat. */
import * as p from '../../../voodoo-prince/internal.js';
import { writeMoves } from '../../../voodoo-prince/internal.js';
import { describe } from './describe.js';
import { createDecision, MAX_MOVES } from './inputs.js';
import { bestRated, createActivity, type Network, rate } from './network.js';
import type { Scene } from './scene.js';

/** The network's rating of each of these moves of the seat to move. */
export function ratingsOf(network: Network, scene: Scene, moves: Uint32Array): number[] {
  const decision = createDecision();
  const activity = createActivity();
  describe(scene, moves, moves.length, decision);
  rate(network, decision, activity);
  return Array.from(activity.ratings.subarray(0, moves.length));
}

export interface Rollouts {
  /** Makes a move in the present deal, and plays on. The position at the end of the round lasts until the next run. */
  run(move: number): p.Position;
  /** The mean work of a run so far, in moves that were decided. */
  workPerRun(): number;
}

/** Each run starts from the position of `start`, as it is dealt at that time. */
export function createRollouts(network: Network, start: Scene): Rollouts {
  const { rules } = start;
  const at = start.at.slice();
  const scene = { ...start, at };
  const decision = createDecision();
  const activity = createActivity();
  const moves = new Uint32Array(MAX_MOVES);
  let runs = 0;
  let work = 0;

  function decide(): number {
    const count = writeMoves(rules, at, moves);
    if (count === 1) return moves[0];
    work++;
    describe(scene, moves, count, decision);
    rate(network, decision, activity);
    return moves[bestRated(activity, count)];
  }

  return {
    run(move) {
      runs++;
      work++;
      at.set(start.at);
      p.makeMove(rules, at, move);
      while (at[p.PLAYER] !== p.NOBODY) p.makeMove(rules, at, decide());
      return at;
    },
    workPerRun: () => work / runs,
  };
}

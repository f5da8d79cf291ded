/** All that the expert works with to make one decision. */
import type { Random } from '../../../core/random.js';
import type { Position, State, View } from '../../../voodoo-prince/internal.js';
import { actionToMove, type Race, raceOf, rulesOfView } from '../../../voodoo-prince/internal.js';
import { CLUE_WEIGHTS } from './clue-weights.js';
import { CLUE } from './clues.js';
import { likelyDeals } from './likely-deals.js';
import type { Network } from './network.js';
import { rowReader, unpack } from './packing.js';
import { createRollouts, ratingsOf } from './rollout.js';
import { sceneOf } from './scene.js';
import { WEIGHTS } from './weights.js';

/** All that training has found. */
interface Learned {
  readonly network: Network;
  /** For each clue, what it adds to the logarithm of the odds that a seat holds a card. */
  readonly clues: Float64Array;
}

let trained: Learned | undefined;

/** The weights are unpacked when they are first needed. */
export function learned(): Learned {
  trained ??= { network: unpack(WEIGHTS), clues: rowReader(CLUE_WEIGHTS)(1, CLUE.size) };
  return trained;
}

/** A move is known by its index among the legal actions. */
export interface Study {
  readonly race: Race;
  /** The network's rating of each move. */
  readonly ratings: readonly number[];
  /** Deals the hidden cards again. */
  deal(): void;
  /** Plays a move and the rest of the round in the latest deal. */
  run(move: number): Position;
  /** The mean work of a run so far, in moves that were decided. */
  workPerRun(): number;
}

/** `state` is any that agrees with the view. */
export function studyOf(view: View, state: State, random: Random): Study {
  const { network, clues } = learned();
  const rules = rulesOfView(view);
  const scene = sceneOf(rules, state);
  const moves = Uint32Array.from(view.legalActions, actionToMove);
  const { run, workPerRun } = createRollouts(network, scene);
  return {
    race: raceOf(rules, state),
    ratings: ratingsOf(network, scene, moves),
    deal: likelyDeals(rules, state, clues, scene.at, random),
    run: (index) => run(moves[index]),
    workPerRun,
  };
}

import type { Game } from '../../core/game.js';
import type { Random } from '../../core/random.js';
import type { BaseSimulator } from '../../core/simulator.js';
import type { GameTypes, Seat } from '../../types/game.js';

/** Stands for a move in every world: a simulator's id, or an action's JSON. */
export type Move = number | string;

/** What search needs of a game: a position that agrees with the view, dealt afresh for each iteration. */
export interface World<Action> {
  redeal(): void;
  player(): Seat | null;
  moves(): Move[];
  play(move: Move): void;
  playout(): void;
  /** From 0 to 1, after a playout. */
  reward(seat: Seat): number;
  /** For a move of the first position, right after `redeal`. */
  action(move: Move): Action;
}

export function simulatorWorld<Action extends GameTypes['action']>(
  simulator: BaseSimulator<Action>,
  viewer: Seat,
  random: Random,
): World<Action> {
  const buffer = new Uint8Array(256);
  return {
    redeal() {
      simulator.reset();
      simulator.redeal(viewer, random);
    },
    player: () => simulator.player,
    moves() {
      const moves: Move[] = [];
      for (let i = simulator.legalMoves(buffer) - 1; i >= 0; i--) moves.push(buffer[i]);
      return moves;
    },
    play: (move) => simulator.play(Number(move)),
    playout: () => simulator.playout(random),
    reward: (seat) => simulator.winChance(seat),
    action: (move) => simulator.action(Number(move)),
  };
}

export function reducerWorld<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
): World<T['action']> {
  let state: T['state'];
  let winners: readonly Seat[] = [];
  const action = (move: Move): T['action'] => JSON.parse(String(move));
  return {
    redeal() {
      state = game.sample(view, random);
    },
    player: () => game.currentPlayer(state),
    moves: () => game.legalActions(state).map((legal) => JSON.stringify(legal)),
    play(move) {
      state = game.reduce(state, action(move));
    },
    playout() {
      for (let legal = game.legalActions(state); legal.length > 0; legal = game.legalActions(state)) {
        state = game.reduce(state, legal[random.int(legal.length)]);
      }
      winners = game.outcome(state)?.winners ?? [];
    },
    reward: (seat) => (winners.includes(seat) ? 1 / winners.length : 0),
    action,
  };
}

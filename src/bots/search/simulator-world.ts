import type { Random } from '../../core/random.js';
import type { BaseSimulator } from '../../core/simulator.js';
import type { BaseAction, Seat } from '../../core/types.js';
import { createMoveList, listMoves, type MoveList } from './move-list.js';
import type { SearchOptions } from './options.js';
import { customReward, defaultReward } from './reward.js';
import type { World } from './world.js';

/** What a simulator's position is worth. `read` takes its scores once, for all the seats. */
export interface Judge {
  readonly scores: ArrayLike<number>;
  read(): void;
  reward(seat: Seat): number;
}

export function searchJudge(
  simulator: BaseSimulator,
  players: number,
  reward: SearchOptions['reward'],
): Judge {
  const scores = new Float64Array(players);
  return {
    scores,
    read() {
      for (let seat = 0; seat < players; seat++) scores[seat] = simulator.total(seat);
    },
    reward: (seat) =>
      reward
        ? customReward(reward, scores, simulator.winners(), seat)
        : defaultReward(simulator.winChance(seat), scores, seat),
  };
}

export function simulatorWorld<Action extends BaseAction>(
  simulator: BaseSimulator<Action>,
  judge: Judge,
  viewer: Seat,
  random: Random,
): World<Action> {
  const world: World<Action> & MoveList = {
    ...createMoveList(simulator),
    redeal() {
      simulator.reset();
      simulator.redeal(viewer, random);
    },
    player: () => simulator.player,
    listMoves: () => listMoves(simulator, world),
    play: (move) => simulator.play(move),
    playout() {
      simulator.playout(random);
      judge.read();
    },
    reward: judge.reward,
    scores: () => judge.scores,
    action: (move) => simulator.action(move),
  };
  return world;
}

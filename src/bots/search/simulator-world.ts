import type { Random } from '../../core/random.js';
import type { BaseSimulator } from '../../core/simulator.js';
import type { BaseAction, Seat } from '../../core/types.js';
import type { SearchOptions } from './options.js';
import { customReward, defaultReward } from './reward.js';
import type { World } from './world.js';

/** What a simulator's position is worth. `read` takes its scores once, for all the seats. */
export interface Judge {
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
  const moves = new Uint32Array(simulator.maxMoves);
  return {
    moves,
    redeal() {
      simulator.reset();
      simulator.redeal(viewer, random);
    },
    player: () => simulator.player,
    listMoves: () => simulator.legalMoves(moves),
    play: (move) => simulator.play(move),
    playout() {
      simulator.playout(random);
      judge.read();
    },
    reward: judge.reward,
    action: (move) => simulator.action(move),
  };
}

import type { Random } from '../../core/random.js';
import type { BaseSimulator, SearchSimulator } from '../../core/simulator.js';
import type { BaseAction, Seat } from '../../types/game.js';
import type { SearchOptions } from './options.js';
import { customReward, defaultReward } from './reward.js';
import type { World } from './world.js';

/** Either kind of simulator, with the room for its moves. */
interface Engine<Action extends BaseAction, Moves> extends Omit<BaseSimulator<Action>, 'legalMoves'> {
  legalMoves(out: Moves): number;
}

/** What a simulator's position is worth. `read` takes its scores once, for all the seats. */
export interface Judge {
  read(): void;
  reward(seat: Seat): number;
}

export function searchJudge(
  simulator: SearchSimulator,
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

/** A `BaseSimulator` knows only the points of its round. */
export function baseJudge(simulator: BaseSimulator, players: number): Judge {
  const scores = new Float64Array(players);
  return {
    read() {
      for (let seat = 0; seat < players; seat++) scores[seat] = simulator.score(seat);
    },
    reward: (seat) => defaultReward(simulator.winChance(seat), scores, seat),
  };
}

export function simulatorWorld<Action extends BaseAction, Moves extends ArrayLike<number>>(
  simulator: Engine<Action, Moves>,
  moves: Moves,
  judge: Judge,
  viewer: Seat,
  random: Random,
): World<Action> {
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

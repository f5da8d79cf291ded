import { RulesError, refuseData } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { isRecord, sameJson } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import type { BaseSimulator } from '../../core/simulator.js';
import type { BaseAction, GameTypes, Seat } from '../../core/types.js';
import { createMoveList, listMoves } from './move-list.js';
import type { SearchOptions } from './options.js';
import { customReward, defaultReward } from './reward.js';
import { type Judge, searchJudge } from './simulator-world.js';
import type { World } from './world.js';

function refuseRollout(message: string): never {
  refuseData('invalid-argument', 'rollout', 'invalid-value', message);
}

/** Refuses what a rollout bot answered unless it is a legal move of its seat. A fault of the deck stays what it is. */
function checkRollout<T extends GameTypes>(game: Game<T>, view: T['view'], action: BaseAction): T['action'] {
  if (view.legalActions.includes(action)) return action;
  if (!isRecord(action) || action.player !== view.seat || action.type === 'forfeit') {
    refuseRollout('it must return a move of the seat whose view it is given');
  }
  const fault = game.checkAction(view, action);
  if (fault?.code === 'invalid-deck') throw new RulesError(fault);
  if (fault) refuseRollout(`it returned an illegal action (${fault.message})`);
  return game.readAction?.(action) ?? action;
}

/** Makes the same move in a simulator. */
function follow(simulator: BaseSimulator, action: BaseAction): void {
  const list = createMoveList(simulator);
  const count = listMoves(simulator, list);
  const legal = list.moves.subarray(0, count);
  simulator.play(legal.find((move) => sameJson(simulator.action(move), action)) ?? -1);
}

/** Gives each action a number, in the order met. */
function actionIds(): (action: BaseAction) => number {
  const ids = new Map<string, number>();
  return (action) => {
    const text = JSON.stringify(action);
    const id = ids.get(text) ?? ids.size;
    ids.set(text, id);
    return id;
  };
}

/**
 * Plays through `reduce`, which works for any game and gives a rollout bot its views. It plays to the end of the game.
 * With `simulate`, a simulator follows each move, says where a playout stops, and judges the result.
 */
export function reducerWorld<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
  { rollout, reward }: SearchOptions<T['view']>,
  simulate?: (state: T['state']) => BaseSimulator,
): World<T['action']> {
  const idOf = actionIds();
  const moves: number[] = [];
  /** The latest action with each id. */
  const actions: T['action'][] = [];
  let state: T['state'];
  let simulator: BaseSimulator | undefined;
  let judge: Judge;

  const player = (): Seat | null => (simulator ? simulator.player : game.currentPlayer(state));

  function take(action: T['action']): void {
    state = game.reduce(state, action);
    if (simulator) follow(simulator, action);
  }

  function pick(seat: Seat): T['action'] {
    if (rollout) {
      const own = game.view(state, seat);
      return checkRollout(game, own, rollout(own, random));
    }
    const legal = game.legalActions(state);
    return legal[random.int(legal.length)];
  }

  function outcomeReward(seat: Seat): number {
    const outcome = game.outcome(state);
    const { scores, winners } = outcome ?? { scores: [], winners: [] as Seat[] };
    if (reward) return customReward(reward, scores, winners, seat);
    return defaultReward(winners.includes(seat) ? 1 / winners.length : 0, scores, seat);
  }

  return {
    moves,
    redeal() {
      state = game.sample(view, random);
      simulator = simulate?.(state);
    },
    player,
    listMoves() {
      moves.length = 0;
      for (const action of game.legalActions(state)) {
        const id = idOf(action);
        actions[id] = action;
        moves.push(id);
      }
      return moves.length;
    },
    play: (move) => take(actions[move]),
    playout() {
      for (let seat = player(); seat !== null; seat = player()) take(pick(seat));
      if (simulator === undefined) return;
      judge = searchJudge(simulator, view.players, reward);
      judge.read();
    },
    reward: (seat) => (simulator ? judge.reward(seat) : outcomeReward(seat)),
    scores: () => (simulator ? judge.scores : (game.outcome(state)?.scores ?? [])),
    action: (move) => actions[move],
  };
}

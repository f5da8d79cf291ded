import { checkGame, checkRandom, refuseMissingHook } from '../../../core/arguments.js';
import type { Game } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import { reading } from '../../../core/verdict.js';
import { sizeOfLayout } from '../../../learning/layout.js';
import { voodooCoding } from '../../../learning/voodoo-prince.js';
import type { Seat } from '../../../types/game.js';
import { type Rules, rulesOfView } from '../../../voodoo-prince/rulebook.js';
import { actionToMove } from '../../../voodoo-prince/search/moves.js';
import type { FullSimulator } from '../../../voodoo-prince/search/simulator.js';
import type { Action, AnyView, VoodooTypes } from '../../../voodoo-prince/types.js';
import { forfeitedIn } from '../../bot.js';
import { searchJudge } from '../../search/simulator-world.js';
import { voodooChoices } from '../choices.js';
import { describe } from './describe.js';
import { createDecision } from './inputs.js';
import { createActivity, type Network, rate } from './network.js';
import { unpack } from './packing.js';
import { race, type Track } from './race.js';
import { createRollouts, type Rollouts } from './rollout.js';
import { createTable, type Table, tableReader } from './table.js';
import { WEIGHTS } from './weights.js';

let trained: Network | undefined;

/** Makes the table that a view shows. */
function tableOf(rules: Rules, view: AnyView, seat: Seat): Table {
  const { layout, observe } = voodooCoding(rules);
  const observation = new Float32Array(sizeOfLayout(layout));
  const table = createTable(rules);
  observe(view, observation);
  tableReader(layout, rules.players)(observation, seat, table);
  return table;
}

function ratingsOf(network: Network, table: Table, seat: Seat, moves: Uint32Array): number[] {
  const decision = createDecision();
  const activity = createActivity();
  describe(table, seat, moves, moves.length, decision);
  rate(network, decision, activity);
  return Array.from(activity.ratings.subarray(0, moves.length));
}

function trackOf(
  rollouts: Rollouts,
  simulator: FullSimulator,
  view: AnyView,
  moves: Uint32Array,
  random: Random,
): Track {
  const seat = view.legalActions[0].player;
  const judge = searchJudge(simulator, view.players, undefined);
  let work = 0;
  return {
    deal() {
      simulator.redeal(seat, random);
      rollouts.readHands();
    },
    run(index) {
      work += 1 + rollouts.play(moves[index]);
      judge.read();
      const reward = judge.reward(seat);
      rollouts.takeBack();
      return reward;
    },
    work: () => work,
  };
}

/**
 * The strongest bot for Voodoo Prince, under any house rules and with forfeits. A small network, trained by self-play,
 * picks a few moves. Each is played to the end of the round on many deals, with the network in every seat, and the one
 * with the best chance to win the game is made. It reads no clock, and takes some milliseconds a move.
 *
 * @example
 * ```ts
 * import { createRandom, voodooPrince as game } from 'tablerules';
 * import { voodooExpertBot } from 'tablerules/bots';
 *
 * const bot = voodooExpertBot(game);
 * console.log(bot(game.view(game.setup({ players: 4, seed: 1 }), 0), createRandom(1)).type); // play-card
 * ```
 */
export function voodooExpertBot<T extends VoodooTypes>(
  game: Game<T>,
): (view: AnyView, random: Random) => Action {
  checkGame(game, 'voodoo-prince');
  const simulate = game.hooks?.simulate ?? refuseMissingHook('simulate');
  trained ??= unpack(WEIGHTS);
  const network = trained;
  return (view, random) => {
    const choices = voodooChoices(view);
    checkRandom(random);
    // Sampling comes first, since it refuses a view of other rules.
    const state = game.sample(view, random);
    if (choices.length === 1) return choices[0];
    // Every game with this id has the full simulator.
    const simulator = simulate(state, forfeitedIn(view)) as FullSimulator;
    return reading('view', () => {
      const seat = choices[0].player;
      const table = tableOf(rulesOfView(view), view, seat);
      const moves = Uint32Array.from(choices, actionToMove);
      const track = trackOf(createRollouts(network, simulator, table), simulator, view, moves, random);
      return choices[race(ratingsOf(network, table, seat, moves), track)];
    });
  };
}

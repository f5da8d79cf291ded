import { checkGame, checkRandom } from '../../../core/arguments.js';
import type { Game } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import type { Seat } from '../../../core/types.js';
import { reading } from '../../../core/verdict.js';
import { sizeOfLayout } from '../../../learning/layout.js';
import { voodooCoding } from '../../../learning/voodoo-prince.js';
import { actionToMove } from '../../../voodoo-prince/model/moves.js';
import { type Rules, rulesOfView } from '../../../voodoo-prince/model/rulebook.js';
import type { Action, State, Types, View } from '../../../voodoo-prince/model/types.js';
import { toPosition } from '../../../voodoo-prince/simulator/position.js';
import { raceOf } from '../../../voodoo-prince/simulator/win-chance.js';
import { voodooChoices } from '../choices.js';
import { CLUE_WEIGHTS } from './clue-weights.js';
import { CLUE } from './clues.js';
import { pickMove } from './contest.js';
import { describe } from './describe.js';
import { createDecision } from './inputs.js';
import { likelyDeals } from './likely-deals.js';
import { createActivity, type Network, rate } from './network.js';
import { rowReader, unpack } from './packing.js';
import { createRollouts } from './rollout.js';
import { createTable, type Table, tableReader } from './table.js';
import { WEIGHTS } from './weights.js';

/** All that training has found. */
interface Learned {
  readonly network: Network;
  /** For each clue, what it adds to the logarithm of the odds that a seat holds a card. */
  readonly clues: Float64Array;
}

let trained: Learned | undefined;

/** Makes the table that a view shows. */
function tableOf(rules: Rules, view: View, seat: Seat): Table {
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

/** The index of the best of a view's legal actions. `state` is any that agrees with the view. */
function bestChoice({ network, clues }: Learned, view: View, state: State, random: Random): number {
  const rules = rulesOfView(view);
  const seat = view.legalActions[0].player;
  const table = tableOf(rules, view, seat);
  const moves = Uint32Array.from(view.legalActions, actionToMove);
  const at = toPosition(rules, state);
  const race = raceOf(rules, state);
  const { run, workPerRun } = createRollouts(network, race, at, table);
  const deal = likelyDeals(rules, view, clues, at, random);
  const ratings = ratingsOf(network, table, seat, moves);
  return pickMove(ratings, { deal, run: (index) => run(moves[index]), workPerRun });
}

/**
 * The strongest bot for Voodoo Prince, under any house rules and with forfeits. A small network, trained by self-play,
 * picks a few moves. Each is played to the end of the round on many deals that fit the play so far, and the one with the
 * best chance to win the game is made. It reads no clock, and takes some milliseconds a move on average.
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
export function voodooExpertBot(game: Game<Types>): (view: View, random: Random) => Action {
  checkGame(game, 'voodoo-prince');
  trained ??= { network: unpack(WEIGHTS), clues: rowReader(CLUE_WEIGHTS)(1, CLUE.size) };
  const learned = trained;
  return (view, random) => {
    const choices = voodooChoices(view);
    checkRandom(random);
    // Sampling comes first, since it refuses a view of other rules.
    const state = game.sample(view, random);
    if (choices.length === 1) return choices[0];
    return reading('view', () => choices[bestChoice(learned, view, state, random)]);
  };
}

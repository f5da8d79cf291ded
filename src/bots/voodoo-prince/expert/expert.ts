import { checkGame } from '../../../core/arguments.js';
import type { Game } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import type { Seat } from '../../../core/types.js';
import type { Action, Types, View } from '../../../voodoo-prince/internal.js';
import { TOTALS, writeChances } from '../../../voodoo-prince/internal.js';
import { named } from '../../bot.js';
import { defaultReward } from '../../search/reward.js';
import { samplingBot } from '../choices.js';
import { pickMove } from './contest.js';
import { type Study, studyOf } from './study.js';

function bestMove({ race, ratings, deal, run, workPerRun }: Study, seat: Seat): number {
  const { players } = race.rules;
  const chances = new Float64Array(players);
  const rewardOf = (move: number): number => {
    const end = run(move);
    writeChances(race, end, chances);
    return defaultReward(chances[seat], end.subarray(TOTALS, TOTALS + players), seat);
  };
  return pickMove(ratings, { deal, run: rewardOf, workPerRun });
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
  const bot = samplingBot(game, (view, state, random) =>
    bestMove(studyOf(view, state, random), view.legalActions[0].player),
  );
  return named('voodooExpertBot', bot);
}

import type { Game } from '../../../core/game.js';
import type { Types } from '../../../rule-making-poker/internal.js';
import { rulebookOf } from '../../../rule-making-poker/internal.js';
import { type Bot, named } from '../../bot.js';
import { checkedBot } from '../poker-bot.js';
import { trainedModel } from '../value/trained.js';
import { findAction } from './actions.js';
import { guessPosition, startSearch } from './decision.js';
import { findForcedWin } from './forced-win.js';
import { searchRound } from './round.js';

/** About how many positions are judged for a decision. A round that can be the last is worth more. */
const BUDGET = 200;
const ENDGAME_BUDGET = 6000;

/**
 * The strongest bot for Rule Making Poker, with any deck and house rules. It searches to the end of the round, and
 * judges the results with a model that was learned by self-play. In the last round it takes a win that it can force.
 * It reads no clock, so the same view and `random` give the same action.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker as game } from 'tablerules';
 * import { playMatch, pokerExpertBot, randomBot } from 'tablerules/bots';
 *
 * console.log(playMatch(game, { players: 2, seed: 1 }, [pokerExpertBot(game), randomBot]).outcome.winners); // [0]
 * ```
 */
export function pokerExpertBot(game: Game<Types>): Bot<Types> {
  const book = rulebookOf(game);
  const expert = checkedBot(book, ({ view, forfeited, random }) => {
    const at = guessPosition(book, view, random);
    const search = startSearch(at, trainedModel(), forfeited, random);
    const options = search.options();
    const budget = search.mayEnd ? ENDGAME_BUDGET : BUDGET;
    const move = findForcedWin(search, options) ?? (searchRound(search, options, budget) ?? options)[0].move;
    return findAction(view, at, move);
  });
  return named('pokerExpertBot', expert);
}

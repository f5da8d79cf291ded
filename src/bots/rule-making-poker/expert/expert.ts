import type { Game } from '../../../core/game.js';
import type { Types } from '../../../rule-making-poker/internal.js';
import { rulebookOf } from '../../../rule-making-poker/internal.js';
import { type Bot, named } from '../../bot.js';
import { checkedBot } from '../poker-bot.js';
import { trainedModel } from '../value/trained.js';
import { findAction } from './actions.js';
import { guessPosition, searchLines, startSearch } from './decision.js';
import { findForcedWin } from './forced-win.js';
import { searchLastRound } from './last-round.js';
import type { Search } from './search.js';

/** About how many positions are judged for a decision. A round that can be the last is worth more. */
const BUDGET = 200;
const ENDGAME_BUDGET = 6000;

function bestMove(search: Search): number {
  const options = search.options();
  const win = findForcedWin(search, options);
  if (win !== null) return win;
  const searched = search.mayEnd
    ? searchLastRound(search, options, ENDGAME_BUDGET)
    : searchLines(search, options, BUDGET);
  return (searched ?? options)[0].move;
}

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
    return findAction(view, at, bestMove(startSearch(at, trainedModel(), forfeited, random)));
  });
  return named('pokerExpertBot', expert);
}

/** The poker expert as a teacher. */
import type { Game } from '../../core/game.js';
import type { Types } from '../../rule-making-poker/internal.js';
import { rulebookOf } from '../../rule-making-poker/internal.js';
import type { Coach } from '../coach/coach.js';
import { findActions } from './expert/actions.js';
import { guessPosition, startSearch } from './expert/decision.js';
import { pokerExpertBot } from './expert/expert.js';
import { rateMoves } from './expert/ratings.js';
import { levelBot } from './levels.js';
import { withDecision } from './poker-bot.js';
import { trainedModel } from './value/trained.js';

/** Rates the actions of Rule Making Poker, and gives its bots of each level. */
export function pokerCoach(game: Game<Types>): Coach<Types> {
  const book = rulebookOf(game);
  return {
    rate: (view, random, effort) =>
      withDecision(book, view, random, ({ forfeited }) => {
        const at = guessPosition(book, view, random);
        const rated = rateMoves(startSearch(at, trainedModel(), forfeited, random), effort);
        const actions = findActions(
          view,
          at,
          rated.map(({ move }) => move),
        );
        return rated.map(({ move: _, ...rating }, index) => ({ action: actions[index], ...rating }));
      }),
    botAt: (level) => (level === 8 ? pokerExpertBot(game) : levelBot(book, level)),
    asIfAsked: (state, seat) => ({
      ...state,
      pending: seat === state.turn ? { phase: 'turn' } : { phase: 'interrupt', asked: seat },
    }),
  };
}

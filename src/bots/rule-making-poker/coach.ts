/** The poker expert as a teacher. */
import type { Game } from '../../core/game.js';
import { sameJson } from '../../core/json.js';
import { rulebookOf } from '../../rule-making-poker/deck/rulebook.js';
import type { Types } from '../../rule-making-poker/model/types.js';
import { actionOf } from '../../rule-making-poker/simulator/actions.js';
import { named } from '../bot.js';
import type { Coach } from '../coach/coach.js';
import { createAppraiser } from './expert/appraiser.js';
import { createExpert, guessPosition, pokerExpertBot } from './expert/expert.js';
import { rateMoves } from './expert/turn-search.js';
import { createJudge } from './expert/value.js';
import { POKER_WEIGHTS } from './expert/weights.js';
import { profileDeck } from './profile.js';

/** Rates the actions of Rule Making Poker, and gives its bots of each level. */
export function pokerCoach(game: Game<Types>): Coach<Types> {
  const book = rulebookOf(game);
  const profile = profileDeck(book);
  return {
    rate(view, random) {
      const at = guessPosition(book, view, random);
      const forfeited = view.forfeited.filter((seat) => seat !== at.player);
      const appraiser = createAppraiser(at, profile, new Map(), random);
      const judge = createJudge(appraiser, POKER_WEIGHTS[at.players], forfeited);
      const effort = { closeLooks: 16, testsReplies: true };
      const rated = rateMoves({ at, seat: at.player, ply: at.ply, judge, random, effort }, 'close').map(
        ({ move, value }) => ({ action: actionOf(at, move), value }),
      );
      return view.legalActions
        .map((action) => {
          const value = rated.find((one) => sameJson(one.action, action))?.value ?? 0.001;
          const margin = 10 * profile.unit * Math.log(value / (1 - value));
          return { action, visits: 1, value, margin, valueNoise: 0.02, marginNoise: 1 };
        })
        .sort((a, b) => b.value - a.value);
    },
    botAt(level) {
      if (level === 8) return pokerExpertBot(game);
      const effort = { closeLooks: level, testsReplies: false };
      return named(`pokerLevel${level}`, createExpert(book, POKER_WEIGHTS, effort, new Map()));
    },
  };
}

import type { Game } from '../../core/game.js';
import { reading } from '../../core/verdict.js';
import type { Types } from '../../voodoo-prince/internal.js';
import type { Coach } from '../coach/coach.js';
import { voodooChoices } from './choices.js';
import { voodooExpertBot } from './expert/expert.js';
import { studyOf } from './expert/study.js';
import { voodooLevel } from './levels.js';
import { rateActions } from './ratings.js';

export function voodooCoach(game: Game<Types>): Coach<Types> {
  return {
    rate(view, random, effort, played) {
      voodooChoices(view);
      const state = game.sample(view, random);
      return reading('view', () => rateActions(game, view, studyOf(view, state, random), effort, played));
    },
    botAt: (level) => (level === 8 ? voodooExpertBot(game) : voodooLevel(game, level)),
  };
}

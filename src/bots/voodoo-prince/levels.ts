import type { Game } from '../../core/game.js';
import { actionToMove } from '../../voodoo-prince/model/moves.js';
import { rulesOfView } from '../../voodoo-prince/model/rulebook.js';
import type { Types } from '../../voodoo-prince/model/types.js';
import { type Bot, named } from '../bot.js';
import { samplingBot } from './choices.js';
import { ratingsOf } from './expert/rollout.js';
import { sceneOf } from './expert/scene.js';
import { learned } from './expert/study.js';
import { voodooHeuristicBot } from './heuristic.js';

export function voodooLevel(game: Game<Types>, level: number): Bot<Types> {
  const network = samplingBot(game, (view, state) => {
    const moves = Uint32Array.from(view.legalActions, actionToMove);
    const ratings = ratingsOf(learned().network, sceneOf(rulesOfView(view), state), moves);
    return ratings.indexOf(Math.max(...ratings));
  });
  return named<Bot<Types>>(`voodooLevel${level}`, level > 4 ? network : (view) => voodooHeuristicBot(view));
}

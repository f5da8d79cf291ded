import { checkGame } from '../../core/arguments.js';
import { refuseData } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { GameTypes } from '../../core/types.js';
import { pokerCoach } from '../rule-making-poker/coach.js';
import { voodooCoach } from '../voodoo-prince/coach.js';
import type { Coach } from './coach.js';

/** The coach of one of our games, or `null` for any other. */
export function findCoach<T extends GameTypes>(game: Game<T>): Coach<T> | null {
  checkGame(game);
  // The id tells the types, which the compiler cannot follow.
  if (game.id === 'voodoo-prince') return voodooCoach(game as never) as never;
  if (game.id === 'rule-making-poker') return pokerCoach(game as never) as never;
  return null;
}

export function coachOf<T extends GameTypes>(game: Game<T>): Coach<T> {
  return (
    findCoach(game) ??
    refuseData('invalid-argument', 'game', 'other-game', `there is no expert for the game "${game.id}"`)
  );
}

// Bots and the coach think here, in a Web Worker, so that the page stays responsive.
import { type BaseView, createRandom, type Game, type GameRecord } from 'tablerules';
import { analyze, botFor, review } from 'tablerules/bots';
import type { Deck } from 'tablerules/rule-making-poker';
import { type GameId, type Level, ME, poker, voodoo } from './games.js';

/** A move or a hint is worked out from one seat's view and nothing else of the game, so no bot can cheat. */
export type Task =
  | { type: 'move'; view: BaseView; level: Level }
  | { type: 'hint'; view: BaseView }
  | { type: 'review'; record: GameRecord };

/** A game object cannot be sent to a worker, so this holds what it is made from. */
export interface Question {
  id: GameId;
  houseRules: object | undefined;
  deck: Deck | undefined;
  task: Task;
}

function answer(game: Game, task: Task): unknown {
  // The same position gets the same answer, so that `?seed` repeats a whole game.
  switch (task.type) {
    case 'move':
      return botFor(game, task.level)(task.view, createRandom(task.view.ply));
    case 'hint':
      return analyze(game, task.view, createRandom(task.view.ply));
    case 'review':
      return review(game, task.record, { seat: ME });
  }
}

/** The library prepares a deck once for each game object, so the last one is kept. */
let last: { rules: string; game: Game } | null = null;

addEventListener('message', ({ data: { id, houseRules, deck, task } }: MessageEvent<Question>) => {
  const rules = JSON.stringify([id, houseRules, deck]);
  if (last?.rules !== rules)
    last = { rules, game: (id === poker.id ? poker : voodoo).create(houseRules, deck) };
  postMessage(answer(last.game, task));
});

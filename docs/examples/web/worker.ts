// Bots and hints think here, in a Web Worker, so that the page stays responsive.
import { type BaseAction, type BaseView, createRandom, type GameTypes } from 'tablerules';
import { analyze } from 'tablerules/bots';
import type { Deck } from 'tablerules/rule-making-poker';
import { type GameId, type Kind, type Level, poker, voodoo } from './games.js';

/** It holds one seat's view and nothing else of the game, so no bot can cheat. */
export interface Question {
  id: GameId;
  houseRules: object | undefined;
  deck: Deck | undefined;
  view: BaseView;
  adviser: Level | 'hint';
}

function answer<T extends GameTypes>(
  kind: Kind<T>,
  { houseRules, deck, view, adviser }: Question,
): BaseAction {
  // The same position gets the same answer, so that `?seed` repeats a whole game.
  const random = createRandom(view.ply);
  if (adviser !== 'hint') return kind.bot(adviser, houseRules, deck)(view, random);
  const [best] = analyze(kind.create(houseRules, deck), view, random, { iterations: 5000, timeMs: 2000 });
  return best.action;
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(data.id === poker.id ? answer(poker, data) : answer(voodoo, data));
});

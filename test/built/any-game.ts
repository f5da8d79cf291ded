// Code for whichever game, with no cast. Each marked line must fail to compile, and every other line must pass.
import {
  createRandom,
  formatRecord,
  type Game,
  type GameTypes,
  openGame,
  parseRecord,
  predict,
  replay,
  timeline,
  withForfeits,
} from 'tablerules';
import { analyze, botFor, playMatch, randomBot, review, voodooHeuristicBot } from 'tablerules/bots';
import type * as poker from 'tablerules/rule-making-poker';
import { describeAction, describeEvent, describeStatus } from 'tablerules/text';
import type * as voodoo from 'tablerules/voodoo-prince';

const opened = openGame('');
const { game, state, record } = opened;
const view = game.view(state, 0);
const action = randomBot(view, createRandom(1));
const result = game.step(state, action);
if (result.ok) result.events.map((event) => describeEvent(event));
export const words = [
  describeStatus(view),
  describeAction(action),
  view.forfeited.length,
  view.earlyActions.length,
];
game.view(withForfeits(game).reduce(state, game.readAction(action)), null);
describeStatus(game.view(replay(game, record)[0], 0));
describeStatus(timeline(game, record, 0)[0].view);
predict(game, view, action);
game.step(state, botFor(game)(view, createRandom(1)));
describeAction(analyze(game, view, createRandom(1))[0].action);
if (record) review(game, parseRecord(game, formatRecord(game, record)), { seat: 0 });
playMatch(game, { players: 2, seed: 1 }, [randomBot, randomBot]);

if (opened.id === 'voodoo-prince') {
  const own: [voodoo.VoodooPrince, voodoo.State, voodoo.View] = [
    opened.game,
    opened.state,
    opened.game.view(opened.state, 0),
  ];
  playMatch(opened.game, { players: own[2].players, seed: 1 }, [voodooHeuristicBot, randomBot]);
  // @ts-expect-error only poker has a deck
  opened.game.deck;
} else {
  const own: poker.View = opened.game.view(opened.state, 0);
  opened.game.score(own);
}

export function resign<T extends GameTypes>(any: Game<T>, from: T['state']): T['state'] {
  return withForfeits(any).reduce(from, { type: 'forfeit', player: 0 });
}

/** This is compiled, and never run. */
import {
  createRandom,
  type Game,
  type GameTypes,
  openGame,
  ruleMakingPoker,
  voodooPrince,
  withForfeits,
} from 'tablerules';
import {
  analyze,
  type Bot,
  botFor,
  ismctsBot,
  playMatch,
  pokerHeuristicBot,
  randomBot,
  review,
  type SearchOptions,
  voodooExpertBot,
  voodooHeuristicBot,
} from 'tablerules/bots';
import { createEncoder } from 'tablerules/learning';
import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';
import { type Action, createVoodooPrince, marshmallowTest, type Types } from 'tablerules/voodoo-prince';

const options = { players: 4, seed: 1 };
const random = createRandom(1);
const counted: SearchOptions = { iterations: 10 };
const plain: SearchOptions = {
  timeMs: 5,
  rollout: voodooHeuristicBot,
  reward: (scores, _, seat) => scores[seat],
};

const house = createVoodooPrince({ doll: false });
const online = withForfeits(marshmallowTest);
const usual = [randomBot, voodooHeuristicBot];
playMatch(voodooPrince, options, [...usual, voodooExpertBot(voodooPrince), ismctsBot(voodooPrince, counted)]);
playMatch(house, options, [...usual, voodooExpertBot(house), ismctsBot(house, plain)]);
playMatch(online, options, [...usual, voodooExpertBot(online), ismctsBot(online, plain)]);
playMatch(online, options, [randomBot, voodooExpertBot(marshmallowTest)]);

const poker = withForfeits(createRuleMakingPoker(standardDeck, {}, { frame: 'fixed' }));
playMatch(poker, options, [randomBot, ismctsBot(poker, { iterations: 5, rollout: randomBot })]);
ismctsBot(ruleMakingPoker, { iterations: 5, rollout: pokerHeuristicBot(ruleMakingPoker) });
createEncoder(poker, 4).observe(poker.view(poker.setup(options), 0), new Float32Array(1));

const view = voodooPrince.view(voodooPrince.setup(options), 0);
export const expert: Bot<Types> = voodooExpertBot(voodooPrince);
export const hint: Action = analyze(voodooPrince, view, random, plain)[0].action;
export const decoded: Action | null = createEncoder(voodooPrince, 4).toAction(view, [0]);
ismctsBot(voodooPrince, {
  iterations: 5,
  rollout: ({ legalActions, hand }) => legalActions[hand.length % 1],
});

export function randomIn<T extends GameTypes>(): Bot<T> {
  return randomBot;
}

export function searchAny<T extends GameTypes>(game: Game<T>, rollout: Bot<T>): Bot<T> {
  return ismctsBot(game, { iterations: 5, rollout });
}

const opened = openGame('');
const seen = opened.game.view(opened.state, 0);
opened.game.step(opened.state, botFor(opened.game, 3)(seen, random));
opened.game.reduce(opened.state, botFor(opened.game)(seen, random));
opened.game.reduce(opened.state, analyze(opened.game, seen, random)[0].action);
opened.game.reduce(opened.state, review(opened.game, opened.record, { seat: 0 })[0].best);
export const level: Bot<Types> = botFor(online, 1);
export const better: Action = review(house, {}, { seat: 0 })[0].best;

// @ts-expect-error: there is no such level
botFor(voodooPrince, 9);
// @ts-expect-error: it plays only Voodoo Prince
voodooExpertBot(ruleMakingPoker);
// @ts-expect-error: the rollout bot plays another game
ismctsBot(ruleMakingPoker, { iterations: 5, rollout: voodooHeuristicBot });
// @ts-expect-error: the view is of another game
createEncoder(ruleMakingPoker, 4).observe(view, new Float32Array(1));

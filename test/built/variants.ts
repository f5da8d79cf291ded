// What users write for house rules and forfeits. Each marked line must fail to compile, and every other must pass.
import { createRandom, predict, ruleMakingPoker, voodooPrince, withForfeits } from 'tablerules';
import { type Bot, playMatch, pokerExpertBot, runTournament, voodooExpertBot } from 'tablerules/bots';
import * as poker from 'tablerules/rule-making-poker';
import { describeEvent, describeStatus } from 'tablerules/text';
import * as voodoo from 'tablerules/voodoo-prince';

const options = { players: 2, seed: 1 };
const noDoll = voodoo.createVoodooPrince({ doll: false });
const anyTime = poker.createRuleMakingPoker(poker.standardDeck, {}, { seizing: 'any-time' });
const online = withForfeits(anyTime);

const voodooBot: Bot<voodoo.Types> = (view) => view.legalActions[0];
const pokerBot: Bot<poker.Types> = (view) => view.legalActions[0];
playMatch(noDoll, options, [voodooBot, voodooExpertBot(noDoll)]);
playMatch(withForfeits(voodooPrince), options, [
  voodooBot,
  (view) => view.legalActions[view.forfeited.length],
]);
playMatch(anyTime, options, [pokerBot, pokerExpertBot(anyTime)]);
playMatch(online, options, [pokerBot, pokerExpertBot(online)]).outcome.decidedBy === 'forfeit';
runTournament(noDoll, { bots: [voodooBot], games: 1, seed: 1 });
runTournament(anyTime, { bots: [pokerBot], games: 1, seed: 1 });
playMatch(voodoo.marshmallowTest, options, [voodooBot]);

const view = online.view(online.setup(options), 0);
export const keys = [view.earlyActions.length, view.houseRules.frame, view.forfeited.length, online.deck.id];
describeStatus(view);
predict(online, view, { type: 'forfeit', player: 0 })?.events.map((event) => describeEvent(event));
online.score(view);
withForfeits(ruleMakingPoker).sample(
  ruleMakingPoker.view(ruleMakingPoker.setup(options), 0),
  createRandom(1),
);
export const states: poker.State[] = [
  anyTime.setup(options),
  online.reduce(online.setup(options), { type: 'forfeit', player: 0 }),
];
// @ts-expect-error a forfeit is not among the actions that `legalActions` lists
export const listed: poker.Action = { type: 'forfeit', player: 0 };

export const toFreeCell: poker.CustomAbility = {
  choices: (table, seat) => table.freeCells[seat],
  effects: () => [],
};
export const explained: poker.Custom = {
  scores: { one: () => ({ points: 1, groups: [] }) },
  abilities: { toFreeCell },
};

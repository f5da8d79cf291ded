import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze, playMatch, pokerExpertBot, pokerHeuristicBot, randomBot } from '../../src/bots/index.js';
import { createRandom, voodooPrince, withForfeits } from '../../src/index.js';
import { createRuleMakingPoker, ruleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { copy, faultOf, freezeAll, issueOf, range } from '../support/checks.js';
import { playGame, stepAll } from '../support/play.js';
import { gameWith, give, layOut, pass, take } from '../support/poker.js';
import { gameOf, pokerCases } from '../support/poker-games.js';

const text = { en: 'A test.' };

const houseGame = gameWith(
  [
    { id: 'low', lowestWins: true },
    { id: 'end', ability: { kind: 'end-game' } },
    { id: 'forced-end', ability: { kind: 'end-game', forced: true } },
    { id: 'skip', ability: { kind: 'skip-turn' } },
    { id: 'joke', text, textOnly: true },
    { id: 'triple', score: { kind: 'multiply', of: 'total', factor: 3 } },
    { id: 'jackpot', text, score: { kind: 'custom', name: 'jackpot' } },
    { id: 'forty', score: { kind: 'flat', points: 40 } },
  ],
  { scores: { jackpot: () => 30 } },
);

/** A turn in which one can use a rule with the most choices that are allowed, or take another and use it at once. */
function withManyChoices() {
  const calls = { choices: 0, effects: 0 };
  const counted = (key, make) => () => {
    calls[key]++;
    return make();
  };
  const wide = { choices: counted('choices', () => range(10_000)), effects: counted('effects', () => []) };
  const rules = ['held', 'open'].map((id) => ({ id, text, ability: { kind: 'custom', name: 'wide' } }));
  const game = gameWith(rules, { abilities: { wide } });
  const state = layOut({ game, players: 2, rules: [['held']], openRules: ['open', 'flush'] });
  return { game, view: game.view(state, 0), calls };
}

test('analyze rates all 10,000 choices of an ability, and tries only some', () => {
  const { game, view, calls } = withManyChoices();
  const rated = analyze(game, view, createRandom(1));
  expect(new Set(rated.map(({ action }) => action)).size).toBe(view.legalActions.length);
  expect(calls.choices).toBeLessThan(100);
  expect(calls.effects).toBeLessThan(1000);
});

describe.each([
  ['the heuristic bot', pokerHeuristicBot],
  ['the expert', pokerExpertBot],
])('%s', (_name, createBot) => {
  const houseBot = createBot(houseGame);

  /** What the bot does in a position of three players, after some actions. */
  function choice(layout, ...actions) {
    const game = withForfeits(houseGame);
    const start = layOut({ game: houseGame, players: 3, openCards: [], ...layout });
    const { state } = stepAll(game, start, actions);
    return houseBot(game.view(state, game.currentPlayer(state)), createRandom(1));
  }

  test('plays legally with any deck, house rules and forfeits, from a frozen view', () => {
    const check = (one) => {
      const game = withForfeits(gameOf(one));
      const bot = createBot(game);
      const random = createRandom(1);
      const states = playGame(game, one.options).states.slice(0, -1);
      for (const state of states.filter(() => random.int(states.length) < 5)) {
        const gaveUp = game.reduce(state, { type: 'forfeit', player: random.int(one.options.players) });
        const asked = game.currentPlayer(gaveUp) !== null && random.int(2) === 0 ? gaveUp : state;
        const view = freezeAll(copy(game.view(asked, game.currentPlayer(asked))));
        expect(view.legalActions).toContain(bot(view, random));
      }
    };
    fc.assert(fc.property(pokerCases, check), { numRuns: 8 });
  });

  test('answers the same, whatever it has been asked before', () => {
    const views = playGame(ruleMakingPoker, { players: 4, seed: 1 })
      .states.slice(20, 32)
      .map((state) => ruleMakingPoker.view(state, ruleMakingPoker.currentPlayer(state)));
    const used = createBot(ruleMakingPoker);
    expect(views.map((view) => used(view, createRandom(1)))).toEqual(
      views.map((view) => createBot(ruleMakingPoker)(view, createRandom(1))),
    );
  });

  test('takes the rule that pays most, be it custom or a multiplier', () => {
    expect(choice({ openRules: ['joke', 'jackpot', 'each-odd'] })).toEqual(take(0, 'jackpot'));
    const layout = { openRules: ['jackpot', 'triple'], rules: [['forty']] };
    expect(choice(layout)).toEqual(take(0, 'triple'));
  });

  test('avoids points while the lowest score wins, and brings that about only from behind', () => {
    expect(choice({ openRules: ['forty', 'joke'], rules: [[], ['low']] })).toEqual(take(0, 'joke'));
    const openRules = ['low', 'each-odd'];
    expect(choice({ openRules, rules: [[], ['forty'], ['jackpot']] })).toEqual(take(0, 'low'));
    expect(choice({ openRules, turn: 2, rules: [[], [], ['forty']] })).toEqual(take(2, 'each-odd'));
  });

  test('ends the game just when it would win', () => {
    const [ahead, behind] = [[['forty']], [[], ['forty']]];
    expect(choice({ openRules: ['end'], rules: ahead }, take(0, 'end')).type).toBe('use-rule');
    expect(choice({ openRules: ['end'], rules: behind }, take(0, 'end'))).toEqual(pass(0));
    expect(choice({ openRules: ['forced-end', 'joke', 'flush'], rules: behind }).rule).not.toBe('forced-end');
  });

  test.each([1, 2])('does not spend a penalty or a skip on seat %i once it has forfeited', (player) => {
    const forfeit = { type: 'forfeit', player };
    expect(choice({ openRules: ['fine'] }, forfeit, take(0, 'fine'))).toEqual(give(0, 'fine', 3 - player));
    expect(choice({ openRules: ['skip', 'flush'] }, forfeit, take(0, 'skip')).choice.seat).toBe(3 - player);
  });

  test('plays a forfeited seat as well as any other', () => {
    const forfeit = { type: 'forfeit', player: 0 };
    expect(choice({ openRules: ['joke', 'forty'] }, forfeit)).toEqual(take(0, 'forty'));
  });

  test('outscores random bots under house rules, with points a hundred times as large', () => {
    const rules = standardDeck.rules.map((rule) =>
      rule.score ? { ...rule, score: { ...rule.score, points: 100 * rule.score.points } } : rule,
    );
    const houseRules = { jokers: false, frame: 'fixed', ending: 'finish-round' };
    const game = createRuleMakingPoker({ id: 'large', rules }, {}, houseRules);
    const bot = createBot(game);
    for (const players of [3, 6]) {
      const bots = [bot, ...range(players - 1).map(() => randomBot)];
      const [own, ...others] = playMatch(game, { players, seed: 1 }, bots).outcome.scores;
      expect(own).toBeGreaterThan(Math.max(...others) + 1000);
    }
  });

  test('decides at once when an ability brings many red rules', () => {
    const reds = range(30).map((index) => ({
      id: `red-${index}`,
      giveAway: true,
      score: { kind: 'flat', points: -1 },
    }));
    const flood = {
      choices: () => [0],
      effects: (_, to) => range(20).map(() => ({ type: 'draw-rule', to })),
    };
    const rules = [{ id: 'flood', text, ability: { kind: 'custom', name: 'flood' } }, ...reds];
    const game = createRuleMakingPoker({ id: 'flood', rules }, { abilities: { flood } });
    const view = game.view(game.setup({ players: 6, seed: 1, ruleOrder: ['flood'] }), 0);
    expect(view.legalActions).toContain(createBot(game)(view, createRandom(1)));
  });

  test('tries only some of the 10,000 choices of an ability', () => {
    const { game, view, calls } = withManyChoices();
    expect(view.legalActions).toContain(createBot(game)(view, createRandom(1)));
    expect(calls.choices).toBeLessThan(100);
    expect(calls.effects).toBeLessThan(1000);
  });

  test('refuses wrong arguments', () => {
    const bot = createBot(ruleMakingPoker);
    const state = ruleMakingPoker.setup({ players: 2, seed: 1 });
    const view = ruleMakingPoker.view(state, 0);
    const random = createRandom(1);
    expect(issueOf(() => createBot())).toContain('invalid-argument | game');
    expect(issueOf(() => createBot(voodooPrince))).toContain('invalid-argument | game | other-game');
    expect(issueOf(() => bot(state, random))).toContain('invalid-argument | view');
    expect(issueOf(() => bot(ruleMakingPoker.view(state, 1), random))).toContain('view | inconsistent');
    expect(issueOf(() => bot(view, Math.random))).toContain('invalid-argument | random');
    expect(issueOf(() => houseBot(view, random))).toContain('other-deck');
    expect(faultOf(() => bot({ ...view, fields: null }, random)).code).toBe('invalid-state');
  });
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playMatch, pokerExpertBot, pokerHeuristicBot, randomBot } from '../../src/bots/index.js';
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
    fc.assert(fc.property(pokerCases, check), { numRuns: 12 });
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
    expect(choice({ openRules, rules: [['forty']] })).toEqual(take(0, 'each-odd'));
  });

  test('ends the game just when it would win', () => {
    const [ahead, behind] = [[['forty']], [[], ['forty']]];
    expect(choice({ openRules: ['end'], rules: ahead }, take(0, 'end')).type).toBe('use-rule');
    expect(choice({ openRules: ['end'], rules: behind }, take(0, 'end'))).toEqual(pass(0));
    expect(choice({ openRules: ['forced-end', 'joke'], rules: behind })).toEqual(take(0, 'joke'));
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
    for (const players of range(5, 2)) {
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

describe('the expert', () => {
  const expert = pokerExpertBot(ruleMakingPoker);
  const choice = (layout) => {
    const state = layOut(layout);
    return expert(ruleMakingPoker.view(state, ruleMakingPoker.currentPlayer(state)), createRandom(1));
  };

  test('makes the tie that wins, in place of more points', () => {
    const layout = {
      ...{ players: 3, turn: 2, ruleDeck: ['fine'], openCards: [], openRules: ['each-clubs', 'each-black'] },
      fields: ['2h 3h 4h', '2d', '2c 3c'],
      rules: [['each-hearts'], ['each-diamonds'], ['wins-on-tie']],
    };
    expect(choice(layout)).toEqual(take(2, 'each-black'));
  });

  test('takes a rule away from the next player, who would win with it', () => {
    const layout = {
      ...{
        players: 2,
        ruleDeck: ['fine'],
        openCards: [],
        openRules: ['each-clubs', 'four-of-a-kind', 'flush'],
      },
      fields: ['2c 3c', '9c 9d 9h 9s'],
      rules: [['each-black']],
    };
    expect(choice(layout)).toEqual(take(0, 'four-of-a-kind'));
  });

  // Seeded, so this cannot flicker. The manual's figures come from longer runs.
  test('wins most games against three heuristic bots', () => {
    const heuristic = pokerHeuristicBot(ruleMakingPoker);
    const wins = range(8).filter((seed) => {
      const bots = range(4).map((seat) => (seat === seed % 4 ? expert : heuristic));
      return playMatch(ruleMakingPoker, { players: 4, seed }, bots).outcome.winners[0] === seed % 4;
    });
    expect(wins.length).toBeGreaterThanOrEqual(5);
  });
});

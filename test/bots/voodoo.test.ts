import { describe, expect, test, vi } from 'vitest';
import { digest } from '../../scripts/digest.js';
import { pack } from '../../scripts/train-voodoo/pack.js';
import { GAMES, SEED, train } from '../../scripts/train-voodoo/train.js';
import { playMatch, randomBot, voodooExpertBot, voodooHeuristicBot } from '../../src/bots/index.js';
import { unpack } from '../../src/bots/voodoo-prince/expert/packing.js';
import { WEIGHTS } from '../../src/bots/voodoo-prince/expert/weights.js';
import { createRandom, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createVoodooPrince, marshmallowTest } from '../../src/voodoo-prince/index.js';
import { changed, copy, faultOf, freezeAll, issueOf, range, set } from '../support/checks.js';
import { playGame } from '../support/play.js';

const viewIn = (game, state) => game.view(state, game.currentPlayer(state));
const everyCount = (rules) => Object.fromEntries([2, 3, 4, 5].map((players) => [players, rules]));

const VARIANTS = [
  ['the standard rules', voodooPrince],
  ['Marshmallow Test with forfeits', withForfeits(marshmallowTest)],
  [
    'the largest hands',
    createVoodooPrince({ byPlayers: everyCount({ topRank: 15, handSize: 16, tricksToGoOut: 99 }) }),
  ],
  [
    'one rank',
    createVoodooPrince({ byPlayers: everyCount({ lowRank: 0, topRank: 0, handSize: 1, tricksToGoOut: 1 }) }),
  ],
  ['only splits', createVoodooPrince({ splitRanks: range(16), doll: false, targetScore: 3 })],
];

/** The view after some cards of a game with these hands, in which red is trump. */
function viewAfter(houseRules, hands, cards) {
  const players = hands.length;
  const { count, ...rules } = houseRules;
  const game = createVoodooPrince({
    ...rules,
    byPlayers: { [players]: { handSize: hands[0].length, ...count } },
  });
  let state = game.setup({ players, seed: 1, firstTrump: 'red', deals: [hands] });
  for (const card of cards)
    state = game.reduce(state, { type: 'play-card', player: game.currentPlayer(state), card });
  return [game, viewIn(game, state)];
}

describe.each([
  ['the heuristic bot', () => voodooHeuristicBot],
  ['the expert', voodooExpertBot],
])('%s', (_name, botFor) => {
  const cardFor = ([game, view]) => botFor(game)(view, createRandom(1)).card;

  test.each(VARIANTS)('plays legally under %s, from a frozen view, and repeats itself', (_variant, game) => {
    const bot = botFor(game);
    for (const players of range(4, 2)) {
      const { states } = playGame(game, { players, seed: 1, rounds: 2 });
      for (const index of [0, states.length >> 1, states.length - 2]) {
        const forfeits = game.acceptsForfeits && players > 2;
        const state = forfeits ? game.reduce(states[index], { type: 'forfeit', player: 0 }) : states[index];
        const view = viewIn(game, state);
        const action = bot(view, createRandom(1));
        expect(view.legalActions).toContainEqual(action);
        expect(bot(freezeAll(copy(view)), createRandom(1))).toEqual(action);
      }
    }
  });

  // Seat 2 plays last. To go out with the first trick scores nothing.
  const hands = (own) => [
    ['blue-10', 'green-1', 'green-2', 'green-3', 'green-4'],
    ['blue-1', 'yellow-1', 'yellow-2', 'yellow-3', 'yellow-4'],
    [...own, 'red-10', 'red-9', 'purple-1'],
  ];

  test('does not go out for nothing with a doll', () => {
    const rules = { count: { tricksToGoOut: 1 } };
    expect(cardFor(viewAfter(rules, hands(['blue-0', 'blue-9']), ['blue-10', 'blue-1']))).toBe('blue-9');
  });

  test.each([
    [[8], 'blue-9'],
    [[9], 'blue-8'],
  ])('does not go out for nothing when %j splits', (splitRanks, card) => {
    const [first, ...others] = hands(['blue-8', 'blue-9']);
    const deal = [['blue-2', ...first.slice(1)], ...others];
    expect(cardFor(viewAfter({ splitRanks, count: { tricksToGoOut: 2 } }, deal, ['blue-2', 'blue-1']))).toBe(
      card,
    );
  });

  test('goes out early when that reaches the target', () => {
    const rules = { targetScore: 1, splitRanks: [5], count: { tricksToGoOut: 2 } };
    const deal = [...hands([]).slice(0, 2), ['blue-9', 'green-5', 'green-0', 'purple-1', 'purple-2']];
    const cards = ['blue-10', 'blue-1', 'blue-9', 'green-1', 'yellow-1'];
    expect(cardFor(viewAfter(rules, deal, cards))).toBe('green-5');
  });

  test('refuses what is no view of a seat to decide', () => {
    const bot = botFor(voodooPrince);
    const state = voodooPrince.setup({ players: 4, seed: 1 });
    const view = viewIn(voodooPrince, state);
    const poker = viewIn(ruleMakingPoker, ruleMakingPoker.setup({ players: 4, seed: 1 }));
    for (const wrong of [undefined, state, voodooPrince.view(state, 1), poker]) {
      expect(issueOf(() => bot(wrong, createRandom(1)))).toContain('invalid-argument | view');
    }
    expect(faultOf(() => bot({ ...view, trick: null }, createRandom(1))).code).toBe('invalid-state');
  });
});

/** The mean lead in points of one bot over the others, in games of one round. It has every seat of each deal. */
function leadOf(game, players, bot, rival, games) {
  const leads = range(games).map((i) => {
    const own = i % players;
    const bots = range(players).map((seat) => (seat === own ? bot : rival));
    const { scores } = playMatch(game, { players, seed: Math.floor(i / players), rounds: 1 }, bots).outcome;
    return (players * scores[own] - scores.reduce((a, b) => a + b)) / (players - 1);
  });
  return leads.reduce((a, b) => a + b) / games;
}

// Seeded, so these cannot flicker. The manual's figures come from test/bench/strength.ts.
test.each([2, 3, 4, 5])('the heuristic bot outscores random bots in Marshmallow Test for %i', (players) => {
  expect(leadOf(marshmallowTest, players, voodooHeuristicBot, randomBot, 200)).toBeGreaterThan(0.3);
});

describe('the expert', () => {
  test.each([
    [voodooPrince, 4],
    [marshmallowTest, 3],
  ])('outscores heuristic bots (%#)', (game, players) => {
    expect(leadOf(game, players, voodooExpertBot(game), voodooHeuristicBot, 24)).toBeGreaterThan(0.5);
  });

  const view = viewIn(voodooPrince, voodooPrince.setup({ players: 4, seed: 1 }));

  test.each([voodooPrince, withForfeits(voodooPrince)])(
    'works on a game that is open again since its leader has forfeited (%#)',
    (game) => {
      const { states } = playGame(voodooPrince, { players: 4, seed: 1, rounds: 2 });
      const draws = (view) => {
        const source = createRandom(1);
        const random = { int: vi.fn(source.int), float: source.float };
        voodooExpertBot(game)(view, random);
        return random.int.mock.calls.length;
      };
      const late = states.slice(-25, -1).filter(({ player }) => player !== 2);
      const decided = late.map((state) =>
        viewIn(voodooPrince, changed(state, set('sheet.0', [4, 4, 40, 4]))),
      );
      const [few, many] = [[], [2]].map((forfeited) =>
        decided.reduce((all, view) => all + draws({ ...view, forfeited }), 0),
      );
      expect(many).toBeGreaterThan(1.5 * few);
    },
  );

  test('reads no clock', () => {
    const clock = vi.spyOn(Date, 'now');
    voodooExpertBot(voodooPrince)(view, createRandom(1));
    const { length } = clock.mock.calls;
    clock.mockRestore();
    expect(length).toBe(0);
  });

  test.each([
    ['invalid-argument | game | missing', () => voodooExpertBot()],
    ['invalid-argument | game | other-game', () => voodooExpertBot(ruleMakingPoker)],
    ['invalid-argument | random', () => voodooExpertBot(voodooPrince)(view, Math.random)],
    ['invalid-state | houseRules', () => voodooExpertBot(marshmallowTest)(view, createRandom(1))],
  ])('refuses with %s', (issue, call) => {
    expect(issueOf(call)).toContain(issue);
  });
});

describe("the expert's weights", () => {
  test('are under 50 kB, and fill the network exactly', () => {
    expect(WEIGHTS.length).toBeLessThan(50_000);
    expect(pack(unpack(WEIGHTS))).toHaveLength(WEIGHTS.length);
    expect(Object.values(unpack(WEIGHTS)).every((weights) => weights.every(Number.isFinite))).toBe(true);
  });

  // If this fails, the inputs or the training have changed: run `npm run train:voodoo`, which prints the digest.
  test('come from a training run that still starts the same way', () => {
    const run = train(GAMES, SEED);
    const model = range(100).map(() => run.next().value)[99];
    const text = pack(model);
    expect(digest(text)).toBe('e255da9604b6371d');
    const { move } = unpack(text);
    expect(model.move.every((weight, i) => Math.abs(weight - move[i]) < 0.005)).toBe(true);
  });
});

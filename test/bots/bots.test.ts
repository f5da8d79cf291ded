import { describe, expect, test } from 'vitest';
import {
  ismctsBot,
  playMatch,
  pokerHeuristicBot,
  randomBot,
  runTournament,
  voodooHeuristicBot,
} from '../../src/bots/index.js';
import { createRandom, ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { copy, freezeAll, issueOf, looksEven, range } from '../support/checks.js';
import { give, layOut, playFrom, take } from '../support/poker.js';

const withoutSimulator = { ...voodooPrince, createSimulator: undefined, hooks: undefined };
const pokerBot = pokerHeuristicBot(ruleMakingPoker);

describe.each([
  ['the heuristic bot', voodooPrince, voodooHeuristicBot, 5],
  ['search', voodooPrince, ismctsBot(voodooPrince, { iterations: 10 }), 5],
  ['the poker heuristic bot', ruleMakingPoker, pokerBot, 6],
  ['poker search', ruleMakingPoker, ismctsBot(ruleMakingPoker, { iterations: 2 }), 6],
])('%s', (_name, game, bot, most) => {
  test('plays legally at every player count, from a frozen view, and repeats itself', () => {
    for (const players of range(most - 1, 2)) {
      const play = (one) => playMatch(game, { players, seed: 1 }, range(players).fill(one));
      expect(play((view, random) => bot(freezeAll(copy(view)), random))).toEqual(play(bot));
    }
  });

  test('refuses a view whose seat is not to decide', () => {
    const view = game.view(game.setup({ players: 2, seed: 1 }), 1);
    expect(issueOf(() => bot(view, createRandom(1)))).toContain('invalid-argument | view | inconsistent');
  });
});

// Seeded, so these cannot flicker. The manual's figures come from longer runs of test/bench/strength.ts.
test.each([
  ['the heuristic bot beats random bots', voodooPrince, voodooHeuristicBot, randomBot, 200, 0.35],
  [
    'search beats random bots',
    voodooPrince,
    ismctsBot(voodooPrince, { iterations: 100 }),
    randomBot,
    96,
    0.55,
  ],
  [
    'search beats heuristic bots',
    voodooPrince,
    ismctsBot(voodooPrince, { iterations: 300 }),
    voodooHeuristicBot,
    48,
    0.25,
  ],
  ['the poker heuristic bot beats random bots', ruleMakingPoker, pokerBot, randomBot, 40, 0.8],
])('%s', async (_name, game, bot, rival, games, least) => {
  const { bots, failed } = await runTournament(game, { bots: [bot, rival, rival, rival], games, seed: 1 });
  expect(failed).toBe(0);
  expect(bots[0].winShare.low).toBeGreaterThan(least);
});

test('search works through reduce for a game without a simulator', async () => {
  const bots = [ismctsBot(withoutSimulator, { iterations: 60 }), randomBot];
  const result = await runTournament(withoutSimulator, { bots, games: 30, seed: 1, options: { rounds: 1 } });
  expect(result.bots[0].winShare.low).toBeGreaterThan(0.5);
});

test('search plays for the win, not for points', () => {
  // The game ends with this turn. "Clubs" gives the most points, but only the tie rule wins.
  const state = layOut({
    ...{ players: 3, turn: 2, ruleDeck: ['fine'], openRules: ['each-clubs', 'wins-on-tie'] },
    fields: ['2h 3h', '2d 3d', '2c'],
    rules: [['each-hearts'], ['each-diamonds']],
  });
  const bot = ismctsBot(ruleMakingPoker, { iterations: 100 });
  expect(bot(ruleMakingPoker.view(state, 2), createRandom(1))).toEqual(take(2, 'wins-on-tie'));
});

test('the poker heuristic bot gives a penalty to whoever it hurts', () => {
  const layout = {
    openRules: ['cursed-hearts'],
    fields: ['', '2c 3c', '2h 3h 4h', '2s'],
    ruleDeck: ['fine'],
  };
  const { state } = playFrom(layout, take(0, 'cursed-hearts'));
  expect(pokerBot(ruleMakingPoker.view(state, 0), createRandom(1))).toEqual(give(0, 'cursed-hearts', 2));
});

test('the random bot picks evenly', () => {
  const view = voodooPrince.view(voodooPrince.setup({ players: 2, seed: 1 }), 0);
  const random = createRandom(1);
  expect(
    looksEven(
      range(2000).map(() => randomBot(view, random)),
      view.legalActions,
    ),
  ).toBe(true);
});

test.each([undefined, { iterations: 0 }, { iterations: 1.5 }, { iterations: 1e7 + 1 }])(
  'search refuses %j',
  (options) => {
    expect(issueOf(() => ismctsBot(voodooPrince, options))).toContain('invalid-argument | iterations');
  },
);

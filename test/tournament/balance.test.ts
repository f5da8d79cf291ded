import { expect, test } from 'vitest';
import { measureBalance, randomBot } from '../../src/bots/index.js';
import { voodooPrince } from '../../src/index.js';
import { createRuleMakingPoker } from '../../src/rule-making-poker/index.js';
import { copy } from '../support/checks.js';
import { throwing } from '../support/entrants.js';

const flat = (id, points, more) => ({ id, score: { kind: 'flat', points }, ...more });
const game = createRuleMakingPoker({
  id: 'unfair',
  rules: [
    flat('jackpot', 100),
    flat('dud', 1),
    flat('coin', 2, { copies: 8 }),
    { id: 'tie', winsOnTie: true },
  ],
});

/** Takes the jackpot whenever it can, and never the dud. */
function choosy(view, random) {
  const legalActions = view.legalActions.filter(({ rule }) => rule !== 'dud');
  const wanted = legalActions.find(({ rule }) => rule === 'jackpot');
  return wanted ?? randomBot(legalActions.length > 0 ? { ...view, legalActions } : view, random);
}

const measure = (more) => measureBalance(game, { players: 2, games: 30, seed: 1, bot: choosy, ...more });

test('it finds the card that wins, and the card that nobody takes', async () => {
  const balance = await measure();
  const { rules, seats, decidedBy } = balance;
  expect(rules.map(({ id }) => id)).toEqual(game.deck.rules.map(({ id }) => id));
  expect(rules[0]).toMatchObject({ taken: { mean: 1 }, points: { mean: 100 }, takerWins: { mean: 1 } });
  expect(rules[1]).toMatchObject({ taken: { mean: 0 }, points: null, takerWins: null });
  expect(rules[2].points.mean).toBe(2);
  expect(rules.at(-1)).toMatchObject({ points: null, takerWins: { mean: expect.any(Number) } });
  expect(seats[0].mean + seats[1].mean).toBeCloseTo(1);
  expect(Object.values(decidedBy).reduce((a, b) => a + b)).toBe(30);
  expect(copy(balance)).toStrictEqual(balance);
});

test('the result so far is that of a shorter run, also with a bot that takes its time', async () => {
  const reports = [];
  const onProgress = ({ done, total, soFar }) => reports.push([done, total, soFar()]);
  await measure({ games: 3, onProgress, bot: async (view, random) => choosy(view, random) });
  expect(reports[1]).toEqual([2, 3, await measure({ games: 2 })]);
});

test('the expert plays by default', async () => {
  expect((await measure({ games: 1, bot: undefined })).rules[0].taken.mean).toBe(1);
});

test('it refuses another game, a wrong table, and a bot that fails', async () => {
  const settings = { players: 2, games: 1, seed: 1 };
  await expect(measureBalance(voodooPrince, settings)).rejects.toMatchObject({ fault: { path: 'game' } });
  await expect(measure({ players: 7, games: 0 })).rejects.toMatchObject({ fault: { path: 'players' } });
  await expect(measure({ bot: throwing })).rejects.toMatchObject({ code: 'bot-failed' });
});

import { afterEach, describe, expect, test, vi } from 'vitest';
import { compareBots, measureBalance, playMatch, randomBot, runTournament } from '../../src/bots/index.js';
import { replay, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { faultOf, issueOf, range } from '../support/checks.js';
import { firstAction } from '../support/entrants.js';

const base = { bots: [randomBot, randomBot, randomBot], games: 3, seed: 1, options: { rounds: 1 } };
const run = (more, game = voodooPrince) => runTournament(game, { ...base, ...more });

async function gamesOf(more, game) {
  const games = [];
  await run({ ...more, onGame: (one) => games.push(one) }, game);
  return games;
}

afterEach(() => vi.unstubAllGlobals().useRealTimers());

test('a list takes the names of its functions, and an object its keys', async () => {
  expect((await run({ bots: [randomBot, firstAction, randomBot, () => {}], games: 0 })).names).toEqual([
    'randomBot',
    'firstAction',
    'randomBot',
    '',
  ]);
  expect((await run({ bots: { 하나: randomBot, constructor: randomBot } })).names).toEqual([
    '하나',
    'constructor',
  ]);
});

test('the id tells apart what must not merge, and nothing else', async () => {
  const idOf = async ([more, game]) => (await run({ ...more, games: 0 }, game)).id;
  const alike = [
    [{}],
    [{ seating: 'fresh', onFailure: 'forfeit', players: 3, moveTimeMs: 5, from: 9 }],
    [{}, createVoodooPrince({ doll: true })],
    [{}, withForfeits(voodooPrince)],
  ];
  const different = [
    [{}],
    [{ seating: 'shuffled' }],
    [{ onFailure: 'throw' }],
    [{ players: 2 }],
    [{ seed: 2 }],
    [{ options: {} }],
    [{ bots: [randomBot, randomBot, firstAction] }],
    [{}, createVoodooPrince({ doll: false })],
    [{}, createVoodooPrince({ doll: false, splitRanks: [] })],
  ];
  const reordered = [{}, createVoodooPrince({ splitRanks: [], doll: false })];
  expect(new Set(await Promise.all(alike.map(idOf))).size).toBe(1);
  expect(new Set(await Promise.all([...different, reordered].map(idOf))).size).toBe(different.length);
});

describe('onGame', () => {
  test('gets each game in order, with a record that replays to its outcome', async () => {
    const games = await gamesOf({ from: 4 });
    expect(games.map(({ index }) => index)).toEqual([4, 5, 6]);
    for (const { outcome, record } of games) {
      expect(voodooPrince.outcome(replay(voodooPrince, record).at(-1))).toEqual(outcome);
    }
  });

  test('cannot change the result', async () => {
    const onGame = ({ seating, outcome }) => [
      seating.reverse(),
      outcome.scores.fill(0),
      outcome.winners.pop(),
    ];
    expect(await run({ onGame, games: 4 })).toEqual(await run({ games: 4 }));
  });

  test('is waited for, and its error ends the run', async () => {
    const log = [];
    async function onGame({ index }) {
      await new Promise((resolve) => setTimeout(resolve, 2));
      if (index === 2) throw new Error('The disk is full');
      log.push(`saved ${index}`);
    }
    await expect(run({ onGame, onProgress: ({ done }) => log.push(done) })).rejects.toThrow(
      'The disk is full',
    );
    expect(log).toEqual(['saved 0', 1, 'saved 1', 2]);
  });
});

describe('on a bare engine', () => {
  test('it runs without timers', async () => {
    const settings = { bots: range(3).fill(async (...args) => randomBot(...args)), moveTimeMs: 1e6 };
    const expected = await run(settings);
    for (const name of ['setImmediate', 'setTimeout', 'clearTimeout']) vi.stubGlobal(name, undefined);
    expect(await run(settings).finally(() => vi.unstubAllGlobals())).toEqual(expected);
  });

  describe.each([
    ['runTournament', (signal) => run({ games: 20_000, signal })],
    [
      'measureBalance',
      (signal) =>
        measureBalance(ruleMakingPoker, { players: 2, games: 5000, seed: 1, bot: randomBot, signal }),
    ],
    [
      'compareBots',
      (signal) =>
        compareBots(voodooPrince, {
          candidate: randomBot,
          baseline: randomBot,
          players: 2,
          seed: 1,
          gain: 0.001,
          maxGames: 5000,
          signal,
        }),
    ],
  ])('%s sees an abort where setImmediate is a microtask', (_, start) => {
    test.each(['runs', 'stands still'])('and the clock %s', async (clock) => {
      vi.stubGlobal('setImmediate', queueMicrotask);
      if (clock === 'stands still') vi.useFakeTimers({ toFake: ['Date'] });
      const controller = new AbortController();
      setTimeout(() => controller.abort('enough'), 0);
      await expect(start(controller.signal)).rejects.toBe('enough');
    });
  });

  test('a signal with no reason and no throwIfAborted stops it, and keeps no listener', async () => {
    const listeners = new Set();
    const signal = {
      aborted: false,
      addEventListener: (_, listener) => listeners.add(listener),
      removeEventListener: (_, listener) => listeners.delete(listener),
    };
    const running = run({ signal, bots: range(3).fill(() => new Promise(() => {})) });
    signal.aborted = true;
    for (const listener of listeners) listener();
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    expect(listeners.size).toBe(0);
    await expect(run({ signal, games: 0 })).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test.each([
  [{ seating: 'rotated' }, 'seating'],
  [{ onFailure: 'skip' }, 'onFailure'],
  [{ games: -1 }, 'games'],
  [{ from: 0.5 }, 'from'],
  [{ seed: undefined }, 'seed'],
  [{ players: 4 }, 'players'],
  [{ bots: randomBot }, 'bots'],
  [{ bots: {} }, 'bots'],
  [{ bots: range(257).fill(randomBot), players: 2 }, 'bots'],
  [{ bots: [randomBot, null] }, 'bots[1]'],
  [{ bots: { mine: randomBot, yours: 7 } }, 'bots.yours'],
  [{ rounds: 1 }, 'rounds'],
  [{ options: { players: 3 } }, 'options.players'],
  [{ options: { seed: 2 } }, 'options.seed'],
  ...[0, -1, Number.NaN, '5', 2 ** 31].map((moveTimeMs) => [{ moveTimeMs }, 'moveTimeMs']),
  [{ onGame: 'log' }, 'onGame'],
  [{ onProgress: {} }, 'onProgress'],
  [{ signal: new AbortController() }, 'signal'],
  [{ options: 5 }, 'options'],
  [{ from: Number.MAX_SAFE_INTEGER }, 'from'],
])('a tournament refuses %j', async (more, path) => {
  await expect(run(more)).rejects.toMatchObject({ fault: { code: 'invalid-argument', path } });
});

test('a wrong game, or wrong settings, are refused by name', async () => {
  const pathOf = (promise) => promise.catch((error) => error.fault.path);
  expect(await pathOf(runTournament(base))).toBe('game');
  expect(await pathOf(runTournament(voodooPrince))).toBe('tournament');
  expect(await pathOf(run({ bots: [randomBot] }))).toBe('players');
  expect(await pathOf(run({ options: { round: 1 } }))).toBe('round');
  const options = { players: 3, seed: 1 };
  expect(issueOf(() => playMatch(null, options, base.bots))).toContain('invalid-argument | game |');
  expect(issueOf(() => playMatch(voodooPrince, options, base.bots, 7))).toContain(
    'invalid-argument | settings |',
  );
});

test('an unknown key is refused with the nearest known one', async () => {
  const nearestOf = (promise) => promise.catch((error) => error.fault.issues[0].nearest);
  const bots = { candidate: randomBot, baseline: randomBot };
  const table = { players: 3, seed: 1 };
  expect(await nearestOf(run({ onfailure: 'throw' }))).toBe('onFailure');
  expect(await nearestOf(compareBots(voodooPrince, { ...bots, ...table, maxgames: 9 }))).toBe('maxGames');
  expect(await nearestOf(measureBalance(ruleMakingPoker, { ...table, games: 1, bots }))).toBe('bot');
  expect(faultOf(() => playMatch(voodooPrince, table, base.bots, { seed: 2 })).issues[0].nearest).toBe(
    'botSeed',
  );
});

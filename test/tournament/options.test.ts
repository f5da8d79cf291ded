import { afterEach, describe, expect, test, vi } from 'vitest';
import { playMatch, randomBot, runTournament } from '../../src/bots/index.js';
import { replay, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { standardDeck } from '../../src/rule-making-poker/index.js';
import { COLORS, createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { issueOf, looksEven, permutations, range } from '../support/checks.js';

const base = { bots: [randomBot, randomBot, randomBot], games: 3, seed: 1, options: { rounds: 1 } };
const run = (more, game = voodooPrince) => runTournament(game, { ...base, ...more });

async function gamesOf(more, game) {
  const games = [];
  await run({ ...more, onGame: (one) => games.push(one) }, game);
  return games;
}

afterEach(() => vi.unstubAllGlobals());

describe('shuffled seating', () => {
  test('draws a uniform order for each deal, and rotates it', async () => {
    const instant = { id: 'instant', setup: () => ({}), currentPlayer: () => null, reduce: (state) => state };
    const outcome = () => ({ scores: [0, 0, 0, 0], winners: [0] });
    const settings = { bots: range(4).fill(randomBot), games: 2400, seating: 'shuffled' };
    const seatings = (await gamesOf(settings, { ...instant, outcome })).map(({ seating }) => seating);
    const firsts = seatings.filter((_, index) => index % 4 === 0);
    expect(looksEven(firsts.map(String), permutations(range(4)).map(String))).toBe(true);
    expect(seatings).toEqual(
      firsts.flatMap((order) => range(4).map((turn) => [...order.slice(turn), ...order.slice(0, turn)])),
    );
  });

  test('keeps the deals, and seats the bots as it says', async () => {
    const seats = [];
    const spy = (bot) => (view, random) => {
      if (view.ply < 3) seats.push([view.seat, bot]);
      return randomBot(view, random);
    };
    const shuffled = await gamesOf({ bots: range(3).map(spy), games: 12, seating: 'shuffled' });
    const rotated = await gamesOf({ games: 12 });
    expect(seats).toEqual(shuffled.flatMap(({ seating }) => [...seating.entries()]));
    expect(shuffled.map(({ record }) => record)).toEqual(rotated.map(({ record }) => record));
    expect(shuffled).not.toEqual(rotated);
  });
});

test('the id tells apart what must not merge, and nothing else', async () => {
  const idOf = async ([more, game]) => (await run({ ...more, games: 0 }, game)).id;
  const alike = [
    [{}],
    [{ seating: 'rotated', onFailure: 'skip', moveTimeMs: 5, from: 9 }],
    [{}, createVoodooPrince({ doll: true })],
    [{}, withForfeits(voodooPrince)],
  ];
  const different = [
    [{}],
    [{ seating: 'shuffled' }],
    [{ onFailure: 'forfeit' }],
    [{ seating: 'shuffled', onFailure: 'forfeit' }],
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
    expect(games.map(({ index, seating }) => `${index}: ${seating}`)).toEqual([
      '4: 1,2,0',
      '5: 2,0,1',
      '6: 0,1,2',
    ]);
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
  test.each([[['setImmediate']], [['setImmediate', 'setTimeout', 'clearTimeout']]])(
    'it runs without %j',
    async (missing) => {
      const settings = { bots: range(3).fill(async (...args) => randomBot(...args)), moveTimeMs: 1e6 };
      const expected = await run(settings);
      for (const name of missing) vi.stubGlobal(name, undefined);
      const result = await run(settings).finally(() => vi.unstubAllGlobals());
      expect(result).toEqual(expected);
    },
  );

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
  [{ seating: 'random' }, 'seating'],
  [{ onFailure: true }, 'onFailure'],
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
  expect(await pathOf(run({ onFailure: 'forfeit' }, { ...voodooPrince, hooks: {} }))).toBe(
    'game.hooks.judge',
  );
  const options = { players: 3, seed: 1 };
  expect(issueOf(() => playMatch(null, options, base.bots))).toContain('invalid-argument | game |');
  expect(issueOf(() => playMatch(voodooPrince, options, base.bots, 7))).toContain(
    'invalid-argument | settings |',
  );
});

describe('a misplaced option', () => {
  const misplaced = (path) => ({
    fault: { code: 'invalid-argument', issues: [{ path, reason: 'misplaced' }] },
  });

  test.each([
    [{ rounds: 2 }, 'rounds'],
    [{ rounds: 1, options: undefined }, 'rounds'],
    [{ rounds: 'many' }, 'rounds'],
    [{ firstPlayer: 1 }, 'firstPlayer'],
    ...COLORS.map((firstTrump) => [{ firstTrump }, 'firstTrump']),
    [{ players: 4 }, 'players'],
    [{ options: { players: 4 } }, 'options.players'],
    [{ options: { seed: 2 } }, 'options.seed'],
    [{ botSeed: 1 }, 'botSeed'],
    [{ houseRules: { doll: false } }, 'houseRules'],
    [{ targetScore: 20 }, 'targetScore'],
    [{ ruleOrder: ['fine'], options: {} }, 'ruleOrder', ruleMakingPoker],
    [{ deck: { ...standardDeck, rules: [] }, options: {} }, 'deck', ruleMakingPoker],
  ])('is refused by a tournament: case %#', async (more, path, game) => {
    await expect(run(more, game)).rejects.toMatchObject(misplaced(path));
  });

  test('says where it belongs', async () => {
    await expect(run({ rounds: 2 })).rejects.toThrow('rounds: it has no effect here: it belongs in options');
  });

  test.each([
    [{ players: 3, rounds: 1, firstPlayer: 0, twoPlayerScoring: 'shortfall', firstTrump: undefined }],
    [{ rounds: 5, options: { players: 3, seed: '1' } }],
    [{ houseRules: { doll: true }, splitRanks: [5, 7] }],
    [{ name: 'Friday', cardOrder: ['Ah'], deck: 'red', log: console, nested: { rounds: 9 } }],
    [{ deck: standardDeck, options: {} }, ruleMakingPoker],
  ])('is let through if it is in effect anyway, or is no option: case %#', async (more, game) => {
    expect((await run({ ...more, games: 1 }, game)).finished).toBe(1);
  });

  test('cannot be told in a game that keeps whatever it is given', async () => {
    const setup = ({ players, seed, ...rest }) => ({ ...voodooPrince.setup({ players, seed }), rest });
    expect((await run({ name: 'Friday', games: 0 }, { ...voodooPrince, setup })).finished).toBe(0);
  });

  const options = { players: 3, seed: 1, rounds: 1 };
  const match = (settings) => playMatch(voodooPrince, options, base.bots, settings);

  test.each([
    [{ seed: 2 }, 'seed'],
    [{ players: 4 }, 'players'],
    [{ rounds: 5 }, 'rounds'],
    [{ options: { rounds: 5 } }, 'options.rounds'],
    [{ doll: false }, 'doll'],
    [{ games: 100 }, 'games'],
    [{ seating: 'shuffled' }, 'seating'],
    [{ onFailure: 'forfeit' }, 'onFailure'],
    [{ moveTimeMs: 5 }, 'moveTimeMs'],
    [{ onGame() {} }, 'onGame'],
  ])('is refused by a match: %j', (settings, path) => {
    expect(issueOf(() => match(settings))).toContain(`invalid-argument | ${path} | misplaced`);
  });

  test('is let through by a match if it is in effect anyway', () => {
    expect(match({ ...options, seed: '1', firstPlayer: 0, games: 1, name: 'Friday' })).toEqual(match());
    expect(match({ seed: 7, botSeed: 7 })).toEqual(match({ botSeed: 7 }));
  });
});

import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  ismctsBot,
  playMatch,
  pokerHeuristicBot,
  randomBot,
  runTournament,
  voodooHeuristicBot,
} from '../../src/bots/index.js';
import { replay, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createRuleMakingPoker, parseDeck, standardDeck } from '../../src/rule-making-poker/index.js';
import { auction, bidder } from '../support/auction.js';
import { faultOf, range } from '../support/checks.js';
import { firstAction, flaky, throwing } from '../support/entrants.js';

afterEach(() => vi.useRealTimers());

/** A tournament's result, with its games as `played`. */
async function run(game, settings) {
  const played = [];
  const options = game.id === voodooPrince.id ? { rounds: 1 } : {};
  const onGame = (one) => played.push(one);
  return { ...(await runTournament(game, { games: 6, seed: 1, options, onGame, ...settings })), played };
}

const forfeitsIn = ({ actions }) =>
  actions.filter(({ type }) => type === 'forfeit').map(({ player }) => player);

function watchRejections() {
  const listener = vi.fn();
  process.on('unhandledRejection', listener);
  onTestFinished(() => process.off('unhandledRejection', listener));
  return async () => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    return listener.mock.calls;
  };
}

describe.each([voodooPrince, ruleMakingPoker])('forfeits in $id', (game) => {
  test('a bot that fails loses, is not asked again, and the record replays to the outcome', async () => {
    const quitter = vi.fn((view) => (view.ply > 8 ? throwing() : firstAction(view)));
    const result = await run(game, { bots: [randomBot, quitter, randomBot] });
    expect(result).toMatchObject({ finished: 6, failed: 6, onFailure: 'forfeit' });
    expect(result.bots[1].winShares).toEqual([[0, 6]]);
    expect(quitter.mock.results.filter(({ type }) => type === 'throw')).toHaveLength(6);
    for (const { index, seating, outcome, record } of result.played) {
      expect(game.outcome(replay(game, record).at(-1))).toEqual(outcome);
      expect([record.format, forfeitsIn(record)]).toEqual([3, [seating.indexOf(1)]]);
      expect(record.actions.at(-1).type).not.toBe('forfeit');
      expect(result.failures[index]).toMatchObject({
        index,
        bot: 1,
        seating,
      });
    }
  });

  test('bots that were made for the game itself play on after a forfeit', async () => {
    const heuristic = game === voodooPrince ? voodooHeuristicBot : pokerHeuristicBot(game);
    const bots = [throwing, heuristic, ismctsBot(game, { iterations: 2 })];
    const { played } = await run(game, { bots, games: 1 });
    expect(forfeitsIn(played[0].record)).toEqual([played[0].seating.indexOf(0)]);
  });

  test('if all bots fail the last one wins, and the game is listed once, by its first failure', async () => {
    const { played, failures, failed } = await run(game, {
      bots: range(3).fill(throwing),
    });
    expect([failed, failures.map(({ fault }) => fault.player)]).toEqual([6, range(6).fill(0)]);
    for (const { outcome, record } of played) {
      expect([...forfeitsIn(record), ...outcome.winners].sort()).toEqual([0, 1, 2]);
    }
  });
});

test('a bot that throws whenever it must choose a trump gains nothing by it', async () => {
  const shy = (view, random) => (view.phase === 'choose-trump' ? throwing() : randomBot(view, random));
  const result = await run(voodooPrince, {
    bots: [shy, randomBot, randomBot, randomBot],
    games: 60,
    options: {},
  });
  expect([result.finished, result.bots[0].games]).toEqual([60, 60]);
  expect(result.bots[0].winShare.mean).toBeLessThan(0.25);
});

test('a game that a forfeit cut short counts as a win and a loss, but gives no score', async () => {
  const always = await run(voodooPrince, { bots: [randomBot, throwing] });
  expect(always.bots[0]).toMatchObject({ winShare: { mean: 1 }, score: null, scores: [] });

  const bots = [randomBot, flaky(throwing, 20)];
  const { played, bots: standings } = await run(voodooPrince, { bots, games: 12, seating: 'shuffled' });
  const scores = played
    .filter(({ record }) => forfeitsIn(record).length === 0)
    .map(({ outcome, seating }) => outcome.scores[seating.indexOf(0)]);
  expect(scores.length).toSatisfy((count) => count > 2 && count < 12);
  expect(standings[0].score.mean).toBeCloseTo(scores.reduce((a, b) => a + b) / scores.length);
});

test('a failure is thrown on request, and in a game without forfeits', async () => {
  const expected = { code: 'bot-failed', cause: { message: 'Oops' } };
  await expect(run(voodooPrince, { bots: [randomBot, throwing], onFailure: 'throw' })).rejects.toMatchObject(
    expected,
  );
  const bots = [bidder(0), throwing];
  await expect(run(auction, { bots })).rejects.toMatchObject(expected);
  await expect(run(auction, { bots, onFailure: 'forfeit' })).rejects.toMatchObject({
    fault: { path: 'game.hooks.withForfeits' },
  });
});

test('a bot may resign in a game with forfeits, and in any other that is a failure', async () => {
  const bots = [randomBot, ({ seat }) => ({ type: 'forfeit', player: seat }), randomBot];
  const resigned = await run(withForfeits(voodooPrince), { bots });
  const failed = await run(voodooPrince, { bots });
  expect([resigned.failed, failed.failed]).toEqual([0, 6]);
  expect(resigned.played).toEqual(failed.played);
});

describe('a bot that acts for another seat fails, though the game would take the action', () => {
  const anyTime = createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' });
  const forfeitOther = ({ seat }) => ({ type: 'forfeit', player: 1 - seat });
  /** Takes the seizing rule, and when asked to use it takes the other seat's turn. */
  function takeOthersTurn(view, random) {
    if (view.phase !== 'interrupt') {
      return view.legalActions.find(({ rule }) => rule === 'seize-turn-2') ?? firstAction(view);
    }
    return anyTime.view(anyTime.sample(view, random), view.turn).earlyActions[0];
  }

  test.each([
    ['a forfeit', withForfeits(voodooPrince), {}, forfeitOther],
    ['an early action', anyTime, { ruleOrder: ['seize-turn-2'] }, takeOthersTurn],
  ])('%s', async (_, game, options, bot) => {
    const bots = [bot, firstAction];
    const expected = { code: 'bot-failed', player: 0, cause: { code: 'not-your-turn', player: 1 } };
    expect(faultOf(() => playMatch(game, { ...options, players: 2, seed: 1 }, bots))).toMatchObject(expected);
    const { failures } = await run(game, { bots: [bot, bot], options, games: 1 });
    expect(failures[0].fault).toMatchObject(expected);
  });
});

describe('moveTimeMs', () => {
  /** Each takes `ms` over its first decision, by the fake clock. */
  const waiting = (ms) => (view) =>
    view.ply > 1 ? firstAction(view) : new Promise((resolve) => setTimeout(resolve, ms, firstAction(view)));
  const busy = (ms) => (view) => {
    if (view.ply <= 1) vi.setSystemTime(Date.now() + ms);
    return firstAction(view);
  };
  const busyAsync = (ms) => async (view) => busy(ms)(view);

  async function runTimed(bot) {
    vi.useFakeTimers();
    const result = run(voodooPrince, { bots: [bot, randomBot], games: 2, moveTimeMs: 100 });
    await vi.runAllTimersAsync();
    return result;
  }

  test.each([waiting, busy, busyAsync])(
    'an answer counts up to the limit, and no later: %o',
    async (slow) => {
      expect((await runTimed(slow(99))).failed).toBe(0);
      const { failed, failures } = await runTimed(slow(101));
      expect([failed, failures[0].bot]).toEqual([2, 0]);
      expect(failures[0].fault).toMatchObject({
        timeLimitMs: 100,
        message: expect.stringContaining('did not answer within 100 ms'),
      });
    },
  );

  test('ends the wait for a promise that never settles', async () => {
    expect((await runTimed(() => new Promise(() => {}))).failed).toBe(2);
  });

  test('leaves no timer behind, and changes nothing for bots that are in time', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    const bots = [async (view) => firstAction(view), randomBot];
    expect(await run(voodooPrince, { bots, moveTimeMs: 1 })).toEqual(await run(voodooPrince, { bots }));
    expect(vi.getTimerCount()).toBe(0);
  });

  test('what a late bot draws or throws afterwards has no effect', async () => {
    const unhandled = watchRejections();
    const pending = [];
    const late = (_, random) => new Promise((_, reject) => pending.push({ random, reject }));
    const meddler = (view) => {
      for (const { random } of pending) random.float();
      return firstAction(view);
    };
    const records = [];
    for (const other of [firstAction, meddler]) {
      vi.useFakeTimers();
      const result = run(voodooPrince, { bots: [late, other, other], moveTimeMs: 1 });
      await vi.runAllTimersAsync();
      records.push((await result).played);
    }
    expect(records[1]).toEqual(records[0]);
    vi.useRealTimers();
    for (const { reject } of pending) reject(new Error('Too late'));
    expect(await unhandled()).toEqual([]);
  });
});

test('a promise that rejects in playMatch is no unhandled rejection, and any thenable counts as one', async () => {
  const unhandled = watchRejections();
  const rejecting = async () => throwing();
  const wrapping = () => {
    const promise = rejecting();
    // biome-ignore lint/suspicious/noThenProperty: it stands for the promise of a library
    return { then: promise.then.bind(promise) };
  };
  for (const bot of [rejecting, wrapping]) {
    const { message } = faultOf(() => playMatch(voodooPrince, { players: 2, seed: 1 }, [bot, bot]));
    expect(message).toContain('it returned a promise');
  }
  expect(await unhandled()).toEqual([]);
});

describe("a deck's own fault", () => {
  const broken = { id: 'broken', text: { en: 'It throws.' }, score: { kind: 'custom', name: 'broken' } };
  const game = createRuleMakingPoker(
    { id: 'test', rules: [broken, ...standardDeck.rules] },
    { scores: { broken: throwing } },
  );
  const lookAhead = () => game.score({ fields: [[], []], rules: [['broken'], []] });
  const expected = { code: 'invalid-deck', issues: [{ rule: 'broken', reason: 'custom-failed' }] };

  test('is not blamed on the bot that meets it', async () => {
    expect(faultOf(() => playMatch(game, { players: 2, seed: 1 }, [lookAhead, randomBot]))).toMatchObject(
      expected,
    );
    for (const bot of [lookAhead, async () => lookAhead()]) {
      const tournament = run(game, { bots: [bot, randomBot] });
      await expect(tournament).rejects.toMatchObject({ fault: expected });
    }
  });

  test("is not a bot's own bad deck file", async () => {
    expect((await run(game, { bots: [() => parseDeck('{'), randomBot], games: 1 })).failed).toBe(1);
  });
});

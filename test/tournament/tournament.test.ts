import { describe, expect, test } from 'vitest';
import {
  mergeResults,
  playMatch,
  randomBot,
  runTournament,
  voodooHeuristicBot,
} from '../../src/bots/index.js';
import { createRandom, voodooPrince as game, replay } from '../../src/index.js';
import { copy, faultOf, issueOf, range } from '../support/checks.js';
import { flaky, throwing } from '../support/entrants.js';

const options = { players: 2, seed: 1, rounds: 1 };
const base = { bots: [voodooHeuristicBot, randomBot, randomBot], games: 12, seed: 1, options: { rounds: 1 } };
const run = (more) => runTournament(game, { ...base, ...more });

describe('playMatch', () => {
  test('gives a record that replays to its outcome, without what a bot added to its actions', () => {
    const chatty = (view, random) => ({ ...randomBot(view, random), note: 'hello' });
    const match = playMatch(game, options, [chatty, randomBot]);
    expect(game.outcome(replay(game, match.record).at(-1))).toEqual(match.outcome);
    expect(match).toEqual(playMatch(game, options, [randomBot, randomBot]));
  });

  test("gives each seat its own generator, which is not the game's seed's, and follows botSeed", () => {
    const firstDraws = (seed, settings) => {
      const draws = [];
      const spy = (view, random) => {
        draws[view.seat] ??= random.float();
        return view.legalActions[0];
      };
      playMatch(game, { ...options, seed }, [spy, spy], settings);
      return draws;
    };
    expect(new Set([...firstDraws(1), ...firstDraws(2), createRandom(1).float()]).size).toBe(5);
    expect(firstDraws(1, { botSeed: 7 })).toEqual(firstDraws(2, { botSeed: 7 }));
  });

  test.each([
    [throwing, 'threw: Oops', undefined],
    [() => null, 'chose an illegal action: Malformed action', 'malformed-action'],
    [async () => null, 'threw: it returned a promise', undefined],
  ])('blames bot %#, with the record up to its decision', (bot, message, cause) => {
    const fault = faultOf(() => playMatch(game, options, [randomBot, bot]));
    expect(fault).toMatchObject({
      code: 'bot-failed',
      player: 1,
      message: expect.stringContaining(`seat 1 ${message}`),
    });
    expect([fault.cause?.code, game.currentPlayer(replay(game, fault.record).at(-1))]).toEqual([cause, 1]);
  });

  test.each([[[randomBot]], [[randomBot, null]], [null]])('refuses the bots %j', (bots) => {
    expect(issueOf(() => playMatch(game, options, bots))).toContain(
      'invalid-argument | bots | invalid-value',
    );
  });
});

describe('runTournament', () => {
  test('gives each bot every hand of each deal', async () => {
    const hands = [[], [], []];
    const spy = (bot) => (view) => {
      if (view.hand.length === 13) hands[bot].push(`${view.seat} ${view.hand}`);
      return view.legalActions[0];
    };
    await run({ bots: range(3).map(spy) });
    expect(new Set(hands[0]).size).toBe(12);
    expect(hands.map((seen) => seen.toSorted())).toEqual(range(3).fill(hands[0].toSorted()));
  });

  test('counts wins and scores by bot and by seat, with the textbook intervals if the deals are not known', async () => {
    // Whoever holds the bot that passes `true` wins, except in the first two games, where both win.
    let games = 0;
    const fake = {
      id: 'fake',
      setup: () => [],
      currentPlayer: (moves) => (moves.length < 2 ? moves.length : null),
      view: () => null,
      legalActions: () => [true, false],
      reduce: (moves, move) => [...moves, move],
      outcome: (moves) =>
        ++games <= 2
          ? { scores: [0, 0], winners: [0, 1] }
          : { scores: moves.map((move) => 10 * move), winners: [moves.indexOf(true)] },
    };
    const { deals, ...result } = await runTournament(fake, {
      bots: [() => true, () => false],
      games: 10,
      seed: 1,
    });
    const { bots, seats } = mergeResults([result]);
    const near = (mean, low, high) => ({ mean, low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
    expect(bots[0]).toEqual({
      winShare: near(0.9, 0.5958, 0.9821),
      score: near(8, 5.3867, 10.6133),
      winShares: [
        [0.5, 2],
        [1, 8],
      ],
      scores: [
        [0, 2],
        [10, 8],
      ],
    });
    expect([bots[1].winShare, seats[0].winShare]).toEqual([
      near(0.1, 0.0179, 0.4042),
      near(0.5, 0.2366, 0.7634),
    ]);
  });

  test('waits for promises, to the same result', async () => {
    expect(await run({ bots: base.bots.map((bot) => async (view, random) => bot(view, random)) })).toEqual(
      await run(),
    );
  });

  test('ranges merge, through JSON and in any order, to exactly the whole', async () => {
    const bots = [voodooHeuristicBot, randomBot, flaky(throwing)];
    const whole = await run({ bots, games: 40 });
    const parts = await Promise.all(
      [
        [25, 15],
        [0, 7],
        [7, 0],
        [7, 18],
      ].map(([from, games]) => run({ bots, from, games })),
    );
    expect(mergeResults(copy(parts))).toEqual(whole);
    expect(mergeResults(parts.slice(0, 2)).ranges).toEqual([
      [0, 7],
      [25, 40],
    ]);
    expect(Math.min(whole.finished, whole.failed)).toBeGreaterThan(5);
  });

  test('results that overlap, or are of another tournament, do not merge', async () => {
    const [first, ...others] = await Promise.all([{}, { from: 11 }, { seed: 2 }, { options: {} }].map(run));
    expect(others.map((other) => issueOf(() => mergeResults([first, other])))).toEqual([
      'invalid-argument |  | duplicate | game 11 is there twice',
      ...range(2).fill('invalid-argument | [1] | inconsistent | it is of another tournament'),
    ]);
    expect(issueOf(() => mergeResults([]))).toContain('expected length >=1');
  });

  test.each([
    ['throws', throwing],
    ['moves illegally', (view) => ({ ...view.legalActions[0], player: 7 })],
  ])('a bot that %s is reported with what reproduces it', async (_, fail) => {
    const bots = [randomBot, flaky(fail), randomBot];
    const { failures, failed, finished } = copy(await run({ bots }));
    expect([failures.length > 0, failures.length, failed + finished]).toEqual([true, failed, 12]);
    for (const { bot, seating, fault } of failures) {
      const again = () =>
        playMatch(
          game,
          fault.record.options,
          seating.map((index) => bots[index]),
          fault,
        );
      expect([bot, faultOf(again)]).toEqual([1, fault]);
    }
  });

  test('a rejected promise is a failure too, and only the first 100 are kept', async () => {
    const { failed, failures } = await run({ bots: [randomBot, async () => throwing()], games: 101 });
    expect([failed, failures.length, failures[0].fault.message]).toEqual([
      101,
      100,
      'The bot in seat 1 threw: Oops',
    ]);
  });

  test('reports progress, stops on a signal, and resumes from where it was', async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = ({ done, total, soFar }) => {
      reports.push([done, total, soFar()]);
      if (done === 5) controller.abort('enough');
    };
    await expect(run({ onProgress, signal: controller.signal })).rejects.toBe('enough');
    expect(reports.map(([done, total]) => `${done}/${total}`).join(' ')).toBe('1/12 2/12 3/12 4/12 5/12');
    expect(mergeResults([reports[4][2], await run({ from: 5, games: 7 })])).toEqual(await run());
  });

  test('a signal stops a bot that never answers, and a run of bots that never wait', async () => {
    for (const bot of [() => new Promise(() => {}), randomBot]) {
      const stopped = run({ bots: [bot, bot], games: 1e9, signal: AbortSignal.timeout(5) });
      await expect(stopped).rejects.toMatchObject({ name: 'TimeoutError' });
    }
  });

  test.each([
    [{ games: -1 }, 'games'],
    [{ from: 0.5 }, 'from'],
    [{ seed: undefined }, 'seed'],
    [{ bots: [randomBot] }, 'players'],
    [{ options: { round: 1 } }, 'round'],
  ])('refuses %j', async (more, path) => {
    await expect(run(more)).rejects.toMatchObject({ fault: { path } });
  });
});

import { describe, expect, test } from 'vitest';
import {
  mergeResults,
  playMatch,
  randomBot,
  runTournament,
  voodooHeuristicBot,
} from '../../src/bots/index.js';
import {
  createRandom,
  createRecord,
  voodooPrince as game,
  replay,
  ruleMakingPoker,
} from '../../src/index.js';
import { copy, faultOf, issueOf, objectsIn } from '../support/checks.js';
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

  test.each([game, ruleMakingPoker])(
    'lets no bot change $id or its record, through a view or an old answer',
    (played) => {
      const given = [];
      function vandal(view, random) {
        const action = copy(randomBot(view, random));
        for (const part of objectsIn([view, given.pop()])) {
          for (const key of Object.keys(part)) Reflect.set(part, key, 0);
        }
        given.push(action);
        return action;
      }
      const play = (bot) => playMatch(played, { players: 3, seed: 1 }, [bot, bot, bot]);
      const expected = copy(play(randomBot));
      expect(play(vandal)).toEqual(expected);
    },
  );

  test('gives the record that createRecord does', () => {
    const { record } = playMatch(ruleMakingPoker, { players: 2, seed: 1 }, [randomBot, randomBot]);
    expect(record).toStrictEqual(createRecord(ruleMakingPoker, record.options, record.actions));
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
  test('waits for promises, to the same result', async () => {
    const later = (bot) => async (view, random) => bot(view, random);
    const bots = { good: voodooHeuristicBot, poor: randomBot };
    expect(await run({ bots: { good: later(bots.good), poor: later(bots.poor) } })).toEqual(
      await run({ bots }),
    );
  });

  test.each([
    ['throws', throwing],
    ['moves illegally', (view) => ({ ...view.legalActions[0], player: 7 })],
  ])('a bot that %s is reported with what reproduces it', async (_, fail) => {
    const bots = [randomBot, flaky(fail), randomBot];
    const { failures, failed, finished } = copy(await run({ bots }));
    expect([failures.length > 0, failures.length, finished]).toEqual([true, failed, 12]);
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
      expect.stringContaining('threw: Oops'),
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
});

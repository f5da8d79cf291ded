import { describe, expect, test } from 'vitest';
import { randomBot } from '../../src/bots/bot.js';
import { createRandom, replay, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createEnvironment } from '../../src/learning/index.js';
import { createRuleMakingPoker } from '../../src/rule-making-poker/index.js';
import { faultOf, issueOf, looksEven, objectsIn, range } from '../support/checks.js';
import { customGame, GAMES } from './games.js';

const ARRAYS = ['observations', 'masks', 'chosen', 'seats', 'done', 'rewards', 'scores'];
const bytesOf = (array) => Buffer.from(array.slice().buffer).toString('latin1');
const rowOf = (environment, name, row) => {
  const width = environment[name].length / environment.seats.length;
  return environment[name].slice(row * width, (row + 1) * width);
};
const recordsOf = (environment) => range(environment.seats.length).map(environment.record);
const snapshot = (environment) =>
  JSON.stringify([ARRAYS.map((name) => bytesOf(environment[name])), recordsOf(environment)]);

function pick(environment, random) {
  return Int32Array.from(environment.seats, (_, row) => {
    const mask = rowOf(environment, 'masks', row);
    const allowed = range(mask.length).filter((token) => mask[token] === 1);
    return allowed[random.int(allowed.length)];
  });
}

function run(environment, steps) {
  const random = createRandom(1);
  for (const _ of range(steps)) environment.step(pick(environment, random));
  return environment;
}

const lastBot = (view) => view.legalActions.at(-1);
const firstBot = (view) => view.legalActions[0];
const create = (more = {}, game = voodooPrince) =>
  createEnvironment(game, { players: 3, size: 3, seed: 1, ...more });

describe.each([...GAMES, ['poker with a custom ability', customGame, [2]]])(
  '%s',
  (_name, game, [players]) => {
    const options = game.deck ? { firstPlayer: 1 } : { rounds: 2 };

    test.each([
      ['alone', undefined],
      ['with opponents', range(players - 1).map((place) => (place === 0 ? lastBot : firstBot))],
    ])('a row shows what the reducer, views and the encoder give, %s', (_how, opponents) => {
      const environment = create({ players, size: 2, options, opponents }, game);
      const { encoder } = environment;
      const observation = new Float32Array(encoder.observationSize);
      const mask = new Uint8Array(encoder.tokenCount);
      const random = createRandom(1);
      for (const _ of range(2)) {
        const learner = environment.seats[1];
        let state = replay(game, environment.record(1)).at(-1);
        let chosen = [];
        expect(environment.record(1).options).toMatchObject(options);
        for (let steps = 0; game.outcome(state) === null; steps++) {
          const view = game.view(state, game.currentPlayer(state));
          if (opponents && view.seat !== learner) {
            state = game.reduce(state, (view.seat === (learner + 1) % players ? lastBot : firstBot)(view));
            continue;
          }
          encoder.observe(view, observation);
          encoder.mask(view, chosen, mask);
          expect(bytesOf(rowOf(environment, 'observations', 1)) === bytesOf(observation)).toBe(true);
          expect(rowOf(environment, 'masks', 1).join()).toBe(mask.join());
          expect([environment.seats[1], ...rowOf(environment, 'chosen', 1)]).toEqual(
            [view.seat, ...chosen, -1, -1].slice(0, 3),
          );
          if (steps > 0)
            expect(
              ['done', 'rewards', 'scores'].some((name) => rowOf(environment, name, 1).some(Boolean)),
            ).toBe(false);
          if (steps % 25 === 0) expect(replay(game, environment.record(1)).at(-1)).toEqual(state);
          const tokens = pick(environment, random);
          environment.step(tokens);
          chosen.push(tokens[1]);
          const action = encoder.toAction(view, chosen);
          if (action) [state, chosen] = [game.reduce(state, action), []];
        }
        const { winners, scores } = game.outcome(state);
        expect(environment.done[1]).toBe(1);
        expect([...rowOf(environment, 'scores', 1)]).toEqual(scores);
        expect([...rowOf(environment, 'rewards', 1)]).toEqual(
          range(players).map((seat) => Math.fround(winners.includes(seat) / winners.length)),
        );
      }
    });
  },
);

describe('seeds', () => {
  const opponents = [randomBot, randomBot];

  test('a seed starts the same games again', () => {
    const environment = run(create({ seed: 'other', opponents }), 70);
    environment.reset(1);
    expect(snapshot(run(environment, 70))).toBe(snapshot(run(create({ opponents }), 70)));
  });

  test("a row's games do not depend on the size", () => {
    expect(create({ size: 5, opponents }).record(1)).toEqual(create({ size: 2, opponents }).record(1));
  });

  test('no deal comes twice, and the learner has each seat about equally often', () => {
    const environment = create({ size: 50, opponents });
    const [seeds, seats] = [[], []];
    for (const seed of [undefined, undefined, 2, undefined, 11]) {
      environment.reset(seed);
      seeds.push(...recordsOf(environment).map(({ options }) => options.seed));
      seats.push(...environment.seats);
    }
    expect(new Set(seeds).size).toBe(250);
    expect(looksEven(seats, [0, 1, 2])).toBe(true);
  });

  test('the options are copied', () => {
    const options = { rounds: 1 };
    const environment = create({ options });
    options.rounds = 2;
    environment.reset();
    expect(environment.record(0).options.rounds).toBe(1);
  });
});

describe.each([voodooPrince, ruleMakingPoker])('opponents in $id', (game) => {
  const against = (bot, rules = game) => create({ opponents: [bot, bot] }, rules);

  test('cannot change the game through a view, or through an answer that they keep', () => {
    let kept = {};
    const vandal = (view, random) => {
      const answer = structuredClone(randomBot(view, random));
      for (const part of [...objectsIn(view), ...objectsIn(kept)]) {
        for (const key of Object.keys(part)) Reflect.set(part, key, 0);
      }
      kept = answer;
      return answer;
    };
    expect(snapshot(run(against(vandal), 30))).toBe(snapshot(run(against(randomBot), 30)));
  });

  test.each([
    ['throws', /threw: .*null/, () => null.move],
    ['answers nothing', /illegal action/, () => undefined],
    ['acts for another seat', /is to decide/, (view) => ({ ...firstBot(view), player: (view.seat + 1) % 3 })],
    ['answers later', /promise/, () => Promise.reject(new Error('late'))],
  ])('one that %s moves no row, and leaves no trace', (_what, message, fail) => {
    let callsLeft = Number.POSITIVE_INFINITY;
    const environment = run(
      against((view, random) => (callsLeft-- > 0 ? randomBot(view, random) : fail(view))),
      4,
    );
    const twin = run(against(randomBot), 4);
    const random = createRandom(2);
    // The first calls succeed, so that some row has moved by the time of the failure.
    for (const act of [(it, tokens) => it.step(tokens), (it) => it.reset()]) {
      let fault = null;
      while (!fault) {
        const tokens = pick(twin, random);
        callsLeft = 2;
        try {
          act(environment, tokens);
        } catch (error) {
          fault = error.fault;
          expect(snapshot(environment)).toBe(snapshot(twin));
          callsLeft = Number.POSITIVE_INFINITY;
          act(environment, tokens);
        }
        act(twin, tokens);
      }
      expect(snapshot(environment)).toBe(snapshot(twin));
      expect(fault).toMatchObject({ code: 'bot-failed', message: expect.stringMatching(message) });
      expect(game.currentPlayer(replay(game, fault.record).at(-1))).toBe(fault.player);
    }
  });

  test('may give up only in a game with forfeits, and only for themselves', () => {
    const resign = (view) => ({ type: 'forfeit', player: view.seat });
    const environment = run(create({ opponents: [resign, randomBot] }, withForfeits(game)), 9);
    expect(replay(game, environment.record(0)).at(-1).forfeited).toEqual([(environment.seats[0] + 1) % 3]);
    expect(faultOf(() => run(against(resign), 9)).cause.code).toBe('malformed-action');
    const pushOut = (view) => ({ type: 'forfeit', player: (view.seat + 1) % 3 });
    expect(faultOf(() => run(against(pushOut, withForfeits(game)), 9)).cause.code).toBe('not-your-turn');
  });
});

test('a game that ends before the learner has moved is passed over', () => {
  const game = createRuleMakingPoker({
    id: 'short',
    rules: [{ id: 'end', ability: { kind: 'end-game' }, copies: 9 }],
  });
  const ender = (view) => view.legalActions.find((action) => action.rule);
  const environment = create({ size: 8, opponents: [ender, ender] }, game);
  expect([...environment.seats, ...environment.done]).toEqual(range(16).fill(0));
});

describe('refusals', () => {
  const environment = run(create({}, ruleMakingPoker), 5);
  const withLast = (token) => pick(environment, createRandom(1)).with(2, token);
  const forbidden = rowOf(environment, 'masks', 2).indexOf(0);

  test.each([
    ['invalid-argument | game', () => createEnvironment()],
    ['invalid-argument | game | other-game', () => create({}, { ...voodooPrince, id: 'chess' })],
    ['the nearest known one is "opponents"', () => create({ oponents: [] })],
    ['invalid-argument | players', () => create({ players: 6 })],
    ['invalid-argument | size', () => create({ size: 0 })],
    ['invalid-argument | size', () => create({ size: 65_537 })],
    ['invalid-argument | seed | missing', () => create({ seed: undefined })],
    ['invalid-argument | options.seed', () => create({ options: { seed: 2 } })],
    ['the nearest known one is "rounds"', () => create({ options: { round: 2 } })],
    ['invalid-argument | opponents | invalid-value | expected 2 bots', () => create({ opponents: [] })],
    ['invalid-argument | opponents[1]', () => create({ opponents: [randomBot, 'level 3'] })],
    ['invalid-argument | tokens |', () => environment.step([...withLast(0)])],
    ['invalid-argument | tokens.length', () => environment.step(new Int32Array(4))],
    ['invalid-argument | tokens[2]', () => environment.step(withLast(forbidden))],
    ['invalid-argument | tokens[2]', () => environment.step(withLast(-1))],
    ['invalid-argument | tokens[2]', () => environment.step(withLast(168))],
    ['invalid-argument | seed', () => environment.reset(null)],
    ['invalid-argument | row', () => environment.record(3)],
  ])('%s', (issue, call) => {
    const before = snapshot(environment);
    expect(issueOf(call)).toContain(issue);
    expect(snapshot(environment)).toBe(before);
  });

  test('an illegal token is refused before any opponent is asked', () => {
    let calls = 0;
    const counter = (view) => firstBot(view, calls++);
    const table = create({ opponents: [counter, counter] });
    calls = 0;
    expect(issueOf(() => table.step(pick(table, createRandom(1)).with(2, 84)))).toContain('tokens[2]');
    expect(calls).toBe(0);
  });
});

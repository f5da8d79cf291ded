import { afterEach, describe, expect, test, vi } from 'vitest';
import { analyze, botFor, ismctsBot, randomBot, voodooHeuristicBot } from '../../src/bots/index.js';
import { refuseData } from '../../src/core/errors.js';
import { createRandom, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { copy, faultOf, freezeAll, issueOf, range } from '../support/checks.js';
import { findState, playGame } from '../support/play.js';
import { gameWith, layOut, take } from '../support/poker.js';

afterEach(() => vi.useRealTimers().restoreAllMocks());

const viewIn = (game, state) => game.view(state, game.currentPlayer(state));
const opening = (game, options) => viewIn(game, game.setup({ players: 4, seed: 1, ...options }));
/** Under another id, `analyze` searches our games as it does a user's own. */
const run = (game, view, options) => analyze({ ...game, id: 'own' }, view, createRandom(1), options);
const visitsOf = (analysis) => analysis.reduce((total, { visits }) => total + visits, 0);
const throughReduce = (game) => ({ ...game, hooks: undefined });

/** A user's own game. Two players take 1 to 3 of the matches in turn, and whoever takes the last one wins. */
const nim = {
  id: 'nim',
  currentPlayer: ({ left, player }) => (left > 0 ? player : null),
  legalActions: ({ left, player }) =>
    [3, 1, 2].filter((count) => count <= left).map((count) => ({ type: 'take', player, count })),
  reduce: ({ left, player }, { count }) => ({ left: left - count, player: 1 - player }),
  view: (state, seat) => ({ ...state, seat, players: 2, legalActions: nim.legalActions(state) }),
  sample: ({ left, player }) => ({ left, player }),
  outcome: ({ left, player }) => (left > 0 ? null : { scores: [0, 0], winners: [1 - player] }),
};

function nimSimulator(start) {
  let state = start;
  const simulator = {
    get player() {
      return nim.currentPlayer(state);
    },
    legalMoves(out) {
      expect(out.length).toBeLessThan(1000);
      out.set([1, 2, 3]);
      return Math.min(state.left, 3);
    },
    play(count) {
      state = nim.reduce(state, { count });
    },
    reset() {
      state = start;
    },
    playout(random) {
      while (state.left > 0) simulator.play(1 + random.int(Math.min(state.left, 3)));
    },
    redeal() {},
    maxMoves: 250_000_000,
    total: () => 0,
    winners: () => nim.outcome(state)?.winners ?? null,
    winChance: (seat) => Number(seat !== state.player),
    action: (count) => ({ type: 'take', player: state.player, count }),
  };
  return simulator;
}

describe("a user's own game", () => {
  const withSimulator = { ...nim, hooks: { simulate: nimSimulator }, reduce: () => expect.unreachable() };

  test.each([
    ['through reduce', nim],
    ['through its simulator', withSimulator],
  ])('is solved %s', (_name, game) => {
    const bot = ismctsBot(game, { iterations: 1500 });
    const counts = [5, 6, 7, 9, 10].map(
      (left) => bot(viewIn(nim, { left, player: 1 }), createRandom(1)).count,
    );
    expect(counts).toEqual([1, 2, 3, 1, 2]);
  });

  test.each([
    [
      'refuses an array that is too small',
      (out) => out.length < 3000 && refuseData('invalid-argument', 'out', 'invalid-value', ''),
    ],
    ['only says how many there are', () => {}],
  ])('may have thousands of moves, if its simulator %s', (_name, check) => {
    const simulate = (state) => ({
      ...nimSimulator(state),
      legalMoves(out) {
        check(out);
        for (const move of range(3000)) out[move] = move;
        return 3000;
      },
    });
    const analysis = run({ ...nim, hooks: { simulate } }, viewIn(nim, { left: 3, player: 0 }), {
      iterations: 1,
    });
    expect(new Set(analysis.map(({ action }) => action.count)).size).toBe(3000);
  });

  test('is analysed without options, and has no expert', () => {
    expect(visitsOf(run(nim, viewIn(nim, { left: 9, player: 0 })))).toBe(1000);
    expect(issueOf(() => botFor(nim))).toContain('invalid-argument | game | other-game');
  });

  test('takes a reward', () => {
    const reward = (_scores, winners, seat) => (winners.includes(seat) ? -5 : 5);
    const game = { ...nim, hooks: { simulate: nimSimulator } };
    const [best] = run(game, viewIn(nim, { left: 3, player: 0 }), { iterations: 100, reward });
    expect(best).toMatchObject({ action: { count: 2 }, value: 5 });
  });
});

describe.each([
  ['Voodoo Prince', voodooPrince],
  ['Voodoo Prince through reduce', throughReduce(voodooPrince)],
  ['poker', ruleMakingPoker],
])('analyze in %s', (_name, game) => {
  const view = freezeAll(copy(opening(game)));
  const texts = (actions) => actions.map((action) => JSON.stringify(action)).sort();

  test.each([1, 40])('gives every legal action, best first, after %i iterations', (iterations) => {
    const analysis = run(game, view, { iterations });
    expect(texts(analysis.map(({ action }) => action))).toEqual(texts(view.legalActions));
    expect(visitsOf(analysis)).toBe(iterations);
    expect(analysis).toEqual(analysis.toSorted((a, b) => b.visits - a.visits || b.value - a.value));
    expect(analysis.every(({ visits, value }) => (visits > 0 ? value > 0 && value < 1 : value === 0))).toBe(
      true,
    );
    expect(ismctsBot(game, { iterations })(view, createRandom(1))).toEqual(analysis[0].action);
  });
});

test('analyze gives a value to the only legal action', () => {
  const state = findState(
    voodooPrince,
    { players: 4 },
    (_, each) => voodooPrince.legalActions(each).length === 1,
  );
  const view = viewIn(voodooPrince, state);
  const [only, ...others] = run(voodooPrince, view, { iterations: 20 });
  expect([only.action, only.visits, others]).toEqual([view.legalActions[0], 20, []]);
  expect(only.value).toBeGreaterThan(0.05);
});

describe('timeMs', () => {
  const view = opening(voodooPrince);
  /** A clock that moves on by a millisecond each time that it is read. */
  function tick() {
    let now = 0;
    return vi.spyOn(Date, 'now').mockImplementation(() => now++);
  }

  test.each([
    [{ timeMs: 30 }, 30],
    [{ timeMs: 0.5 }, 1],
    [{ timeMs: 30, iterations: 7 }, 7],
    [{ timeMs: 7, iterations: 30 }, 7],
  ])('%j stops after %i iterations', (options, iterations) => {
    tick();
    expect(visitsOf(run(voodooPrince, view, options))).toBe(iterations);
  });

  test.each([
    [voodooPrince, {}],
    [voodooPrince, { iterations: 10_000_000 }],
    [throughReduce(voodooPrince), {}],
  ])('ends where the clock stands still (%#)', (game, options) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const late = viewIn(game, playGame(game, { players: 4, seed: 1 }).states.at(-8));
    expect(visitsOf(run(game, late, { timeMs: 20, ...options }))).toBeLessThanOrEqual(2000);
  });

  test('is used up where iterations are far quicker than a tick of the clock', () => {
    let readings = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => Math.floor(readings++ / 500));
    expect(visitsOf(run(nim, viewIn(nim, { left: 3, player: 0 }), { timeMs: 3 }))).toBeGreaterThan(900);
  });

  test('is the only thing that reads the clock', () => {
    const clock = tick();
    run(voodooPrince, view, { iterations: 5 });
    expect(clock).not.toHaveBeenCalled();
  });
});

describe('reward', () => {
  function callsOf(game, view, options) {
    const reward = vi.fn((scores, _winners, seat) => scores[seat]);
    run(game, view, { iterations: 5, reward, ...options });
    expect(reward).toHaveBeenCalled();
    return reward.mock.calls;
  }

  test.each([{}, { rollout: randomBot }])(
    'gets the totals, and no winners before the last round (%o)',
    (options) => {
      const state = findState(voodooPrince, { players: 4 }, ({ round }) => round === 4);
      const view = viewIn(voodooPrince, state);
      for (const [scores, winners] of callsOf(voodooPrince, view, options)) {
        expect(winners).toBeNull();
        expect(
          scores.every((score, seat) => score >= view.scores[seat] && score < view.scores[seat] + 15),
        ).toBe(true);
      }
    },
  );

  test.each([
    [voodooPrince, {}],
    [voodooPrince, { rollout: randomBot }],
    [throughReduce(voodooPrince), {}],
  ])('gets the winners at the end of the game (%#)', (game, options) => {
    for (const [scores, winners] of callsOf(game, opening(game, { rounds: 1 }), options)) {
      expect(winners).toEqual(range(4).filter((seat) => scores[seat] === Math.max(...scores)));
    }
  });

  // The game ends with this turn. "Clubs" gives the most points, but only the tie rule wins.
  const lastTurn = {
    ...{ players: 3, turn: 2, ruleDeck: ['fine'], openRules: ['each-spades', 'each-clubs', 'wins-on-tie'] },
    fields: ['2h 3h', '2d 3d', '2c'],
    rules: [['each-hearts'], ['each-diamonds']],
  };

  test('of the caller replaces the win', () => {
    const view = viewIn(ruleMakingPoker, layOut(lastTurn));
    const [best] = run(ruleMakingPoker, view, { iterations: 100, reward: (scores, _, seat) => scores[seat] });
    expect(best.action).toEqual(take(2, 'each-clubs'));
    const totals = ruleMakingPoker.outcome(ruleMakingPoker.reduce(layOut(lastTurn), best.action)).scores;
    expect(best.margin).toBe(totals[2] - Math.max(totals[0], totals[1]));
  });

  test.each([ruleMakingPoker, throughReduce(ruleMakingPoker)])(
    'goes to points in a lost game (%#)',
    (game) => {
      const state = layOut({ ...lastTurn, openRules: ['each-spades', 'each-clubs'] });
      const [best] = run(game, viewIn(game, state), { iterations: 100 });
      expect(best.action).toEqual(take(2, 'each-clubs'));
      expect(best.value).toBeLessThan(0.01);
    },
  );

  test.each([
    [withForfeits(ruleMakingPoker), layOut(lastTurn)],
    [withForfeits(voodooPrince), voodooPrince.setup({ players: 3, seed: 1, firstPlayer: 2 })],
    [throughReduce(withForfeits(voodooPrince)), voodooPrince.setup({ players: 3, seed: 1, firstPlayer: 2 })],
  ])('gives no win to a seat that has forfeited (%#)', (game, state) => {
    const bestValue = (from) =>
      Math.max(...run(game, viewIn(game, from), { iterations: 30 }).map(({ value }) => value));
    expect(bestValue(state)).toBeGreaterThan(0.2);
    expect(bestValue(game.reduce(state, { type: 'forfeit', player: 2 }))).toBeLessThan(0.01);
  });
});

test.each([
  [voodooPrince, { rounds: 1 }, {}],
  [voodooPrince, { rounds: 1 }, { rollout: randomBot }],
  [ruleMakingPoker, {}, {}],
  [ruleMakingPoker, {}, { rollout: randomBot }],
])('search that was made from the plain game knows who has forfeited (%#)', (game, setup, options) => {
  const online = withForfeits(game);
  const state = online.reduce(online.setup({ players: 3, seed: 1, ...setup }), {
    type: 'forfeit',
    player: 1,
  });
  const winners = new Set();
  const reward = (_scores, won) => {
    for (const seat of won) winners.add(seat);
    return 0;
  };
  run(game, viewIn(online, state), { iterations: 20, reward, ...options });
  expect(winners).toEqual(new Set([0, 2]));
});

test('the random bot needs only `int` of a generator', () => {
  const view = opening(voodooPrince);
  expect(randomBot(view, { int: () => 2 })).toBe(view.legalActions[2]);
});

describe('rollout', () => {
  test('plays every seat from its own view, to the end of the round', () => {
    const rollout = vi.fn(voodooHeuristicBot);
    run(voodooPrince, opening(voodooPrince), { iterations: 5, rollout });
    const views = rollout.mock.calls.map(([view]) => view);
    expect(new Set(views.map(({ seat }) => seat))).toEqual(new Set(range(4)));
    expect(views.every((view) => view.seat === view.currentPlayer && view.round === 1)).toBe(true);
  });

  test('decides what a move is worth', () => {
    const perfect = ({ left, legalActions }) =>
      legalActions.find(({ count }) => count === left % 4) ?? legalActions[0];
    const analysis = run(nim, viewIn(nim, { left: 42, player: 0 }), { iterations: 3, rollout: perfect });
    expect(analysis.map(({ action, value }) => [action.count, Math.round(value)])[0]).toEqual([2, 1]);
    expect(analysis.slice(1).map(({ value }) => Math.round(value))).toEqual([0, 0]);
  });

  test.each([createVoodooPrince({ targetScore: 5 }), ruleMakingPoker])(
    'may answer with a copy in $id',
    (game) => {
      const rollout = (view, random) => ({ ...copy(randomBot(view, random)), note: 'mine' });
      expect(run(game, opening(game), { iterations: 3, rollout })).toEqual(
        run(game, opening(game), { iterations: 3, rollout: randomBot }),
      );
    },
  );

  test.each([
    () => undefined,
    async (view) => view.legalActions[0],
    (view) => ({ type: 'forfeit', player: view.seat }),
    (view) => ({ type: 'choose-trump', player: view.seat, color: 'red' }),
  ])('is named when its answer is no legal move (%#)', (rollout) => {
    const game = withForfeits(voodooPrince);
    expect(issueOf(() => run(game, opening(game), { iterations: 1, rollout }))).toContain(
      'invalid-argument | rollout',
    );
  });
});

test.each([{}, { rollout: randomBot }])(
  "a deck's own fault comes through search unchanged (%o)",
  (options) => {
    const rule = { id: 'broken', text: { en: 'Broken' }, score: { kind: 'custom', name: 'broken' } };
    const game = gameWith([rule], { scores: { broken: () => Number.NaN } });
    const view = viewIn(game, layOut({ game, rules: [['broken']], ruleDeck: ['fine'] }));
    const fault = faultOf(() => run(game, view, { iterations: 20, ...options }));
    expect(fault).toEqual(faultOf(() => game.score(view)));
    expect(fault.code).toBe('invalid-deck');
  },
);

describe('refusals', () => {
  const state = voodooPrince.setup({ players: 4, seed: 1 });
  const view = viewIn(voodooPrince, state);
  const once = { iterations: 1 };

  test.each([
    ['game', () => ismctsBot(once)],
    ['game', () => analyze(view, view, createRandom(1), once)],
    ['view', () => run(voodooPrince, state, once)],
    ['view', () => run(voodooPrince, voodooPrince.view(state, 1), once)],
    ['view', () => randomBot(state, createRandom(1))],
    ['view', () => voodooHeuristicBot(opening(ruleMakingPoker))],
    ['random', () => analyze(voodooPrince, view, Math.random, once)],
    ['random', () => ismctsBot(voodooPrince, once)(view)],
    ['random', () => randomBot(view)],
    ['iterations', () => ismctsBot(voodooPrince, {})],
    ['timeMS', () => ismctsBot(voodooPrince, { timeMS: 5 })],
    ['iterations', () => run(voodooPrince, view, { iterations: 0, timeMs: 1 })],
    ...[0, -1, Infinity, Number.NaN, '5', null].map((timeMs) => [
      'timeMs',
      () => ismctsBot(voodooPrince, { timeMs }),
    ]),
    ['rollout', () => ismctsBot(voodooPrince, { ...once, rollout: 'random' })],
    ['reward', () => ismctsBot(voodooPrince, { ...once, reward: 1 })],
    ['reward', () => run(voodooPrince, view, { ...once, reward: () => Number.NaN })],
    ['reward', () => run(voodooPrince, view, { ...once, reward: () => '1' })],
  ])('name %s (%#)', (path, call) => {
    expect(issueOf(call)).toContain(`invalid-argument | ${path} |`);
  });

  test("of another game's view are faults", () => {
    expect(faultOf(() => run(voodooPrince, opening(ruleMakingPoker), once)).code).toMatch(/^invalid-/);
    expect(faultOf(() => run(ruleMakingPoker, view, once)).code).toMatch(/^invalid-/);
  });
});

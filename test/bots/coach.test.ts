import { afterEach, describe, expect, test, vi } from 'vitest';
import { verdictOn } from '../../src/bots/coach/verdict.js';
import {
  analyze,
  botFor,
  ismctsBot,
  playMatch,
  pokerExpertBot,
  pokerHeuristicBot,
  randomBot,
  review,
  voodooExpertBot,
  voodooHeuristicBot,
} from '../../src/bots/index.js';
import { createCaution } from '../../src/bots/voodoo-prince/caution.js';
import {
  createRandom,
  createRecord,
  replay,
  ruleMakingPoker,
  voodooPrince,
  withForfeits,
} from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { createVoodooPrince, marshmallowTest } from '../../src/voodoo-prince/index.js';
import { copy, faultOf, freezeAll, issueOf, range } from '../support/checks.js';
import { playGame } from '../support/play.js';

afterEach(() => vi.useRealTimers());

const viewIn = (game, state) => game.view(state, game.currentPlayer(state));
const opening = (game) => viewIn(game, game.setup({ players: 4, seed: 1 }));
const texts = (actions) => actions.map((action) => JSON.stringify(action)).sort();
const visitsOf = (analysis) => analysis.reduce((total, { visits }) => total + visits, 0);
const everyCount = (rules) => Object.fromEntries([2, 3, 4, 5].map((players) => [players, rules]));

describe.each([
  ['Voodoo Prince', voodooPrince, [2, 3, 4, 5]],
  ['Marshmallow Test', marshmallowTest, [2, 5]],
  [
    'hands of one card',
    createVoodooPrince({ byPlayers: everyCount({ handSize: 1, tricksToGoOut: 1 }) }),
    [3],
  ],
  ['poker', ruleMakingPoker, [3]],
])('in %s', (_name, plain, counts) => {
  const game = withForfeits(plain);
  const views = counts.flatMap((players) => {
    const { states } = playGame(game, { players, seed: 1 });
    const middle = states[states.length >> 1];
    const forfeit = { type: 'forfeit', player: (game.currentPlayer(middle) + 1) % players };
    const chosen = [states[0], players > 2 ? game.reduce(middle, forfeit) : middle, states.at(-2)];
    return chosen.map((state) => freezeAll(copy(viewIn(game, state))));
  });

  test('`analyze` rates every legal action, best first, and repeats itself', () => {
    for (const view of views) {
      const run = () => analyze(game, view, createRandom(1), { iterations: 20 });
      const analysis = run();
      expect(texts(analysis.map(({ action }) => action))).toEqual(texts(view.legalActions));
      expect(Object.keys(analysis[0])).toEqual(['action', 'visits', 'value', 'margin']);
      expect(analysis).toEqual(analysis.toSorted((a, b) => b.value - a.value));
      expect(
        analysis.filter(({ value, margin }) => !(value >= 0 && value <= 1 && Number.isFinite(margin))),
      ).toEqual([]);
      expect(run()).toEqual(analysis);
    }
  });

  test('each level below the expert plays legally', () => {
    for (const level of range(7, 1)) {
      const bot = botFor(game, level);
      for (const view of views) expect(view.legalActions).toContainEqual(bot(view, createRandom(1)));
    }
  });
});

/** One round for two, in which red is trump and the first trick takes its winner out. */
const duel = createVoodooPrince({ byPlayers: { 2: { handSize: 2, tricksToGoOut: 1 } } });
const duelOptions = {
  ...{ players: 2, seed: 1, rounds: 1, firstTrump: 'red' },
  deals: [
    [
      ['blue-4', 'green-1'],
      ['blue-1', 'blue-9'],
    ],
  ],
};
const play = (player, card) => ({ type: 'play-card', player, card });

describe('`analyze` in Voodoo Prince', () => {
  test('gives a result that is certain exactly', () => {
    const state = duel.reduce(duel.setup(duelOptions), play(0, 'blue-4'));
    expect(analyze(duel, viewIn(duel, state), createRandom(1))).toMatchObject([
      { action: play(1, 'blue-1'), value: 1, margin: 1 },
      { action: play(1, 'blue-9'), value: 0, margin: -1 },
    ]);
  });

  test('knows that a game in which both always score the same is shared', () => {
    const state = voodooPrince.setup({ players: 2, seed: 1, twoPlayerScoring: 'own-tricks' });
    const [best] = analyze(voodooPrince, viewIn(voodooPrince, state), createRandom(1), {
      iterations: 30,
    });
    expect(best.value).toBe(0.5);
  });

  test('lowers a chance by more if the round decides more, and keeps the order and the ends', () => {
    const cautionFor = (...chances) => {
      const sumOf = (power) => chances.reduce((total, chance) => total + chance ** power, 0);
      return createCaution({ deals: chances.length, total: sumOf(1), squares: sumOf(2) }, 1);
    };
    const [certain, early, last] = [cautionFor(0.5, 0.5), cautionFor(0.3, 0.7), cautionFor(0, 1)];
    expect([certain, early, last].map((caution) => caution(0.5).toFixed(2))).toEqual([
      '0.50',
      '0.48',
      '0.38',
    ]);
    const corrected = range(11).map((tenths) => last(tenths / 10));
    expect(corrected).toEqual(corrected.toSorted((a, b) => a - b));
    expect([corrected[0], corrected[10]]).toEqual([0, 1]);
  });

  test.each([1, 5, 300])('runs %i iterations when told to', (iterations) => {
    const analysis = analyze(voodooPrince, opening(voodooPrince), createRandom(1), { iterations });
    expect(visitsOf(analysis)).toBe(iterations);
    expect(analysis[0].visits).toBeGreaterThan(0);
  });

  test('gives a seat that has forfeited no chance, and does not count it as a rival', () => {
    const game = withForfeits(voodooPrince);
    const last = playGame(game, { players: 3, seed: 1, rounds: 1 }).states.at(-2);
    const seat = game.currentPlayer(last);
    for (const player of range(3)) {
      const state = game.reduce(last, { type: 'forfeit', player });
      const [{ action, value, margin }] = analyze(game, game.view(state, seat), createRandom(1));
      const { scores, winners } = game.outcome(game.reduce(state, action));
      expect(value).toBe(winners.includes(seat) ? 1 / winners.length : 0);
      expect(margin).toBe(
        scores[seat] - Math.max(...scores.filter((_, each) => each !== seat && each !== player)),
      );
    }
  });

  test('ends where the clock stands still', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const view = viewIn(duel, duel.setup(duelOptions));
    expect(visitsOf(analyze(duel, view, createRandom(1), { timeMs: 20 }))).toBe(300);
  });
});

describe('`review`', () => {
  test('calls a win that is thrown away a blunder', () => {
    const record = createRecord(duel, duelOptions, [play(0, 'blue-4'), play(1, 'blue-9')]);
    expect(review(duel, freezeAll(record), { seat: 1 })).toEqual([
      { ply: 1, action: play(1, 'blue-9'), best: play(1, 'blue-1'), value: 1, loss: 1, verdict: 'blunder' },
    ]);
  });

  test('knows neither the other hands nor what came later', () => {
    const reviewOf = (theirs, later) => {
      const options = { ...duelOptions, deals: [[['blue-4', 'green-1'], theirs]] };
      return review(duel, createRecord(duel, options, [play(0, 'blue-4'), ...later]), { seat: 0 });
    };
    expect(reviewOf(['blue-1', 'green-9'], [play(1, 'blue-1')])).toEqual(reviewOf(['blue-9', 'green-0'], []));
  });

  test('has an entry for each choice, also in a record with a forfeit', () => {
    const game = createVoodooPrince({ byPlayers: { 3: { handSize: 4, tricksToGoOut: 2 } } });
    const options = { players: 3, seed: 1, rounds: 2 };
    const { actions } = playMatch(game, options, [randomBot, randomBot, randomBot]).record;
    const record = createRecord(game, options, actions.toSpliced(4, 0, { type: 'forfeit', player: 1 }));
    const states = replay(game, record);
    for (const seat of [0, 1]) {
      const choices = record.actions
        .map((action, ply) => ({ ply, action }))
        .filter(
          ({ ply, action }) =>
            ply !== 4 && action.player === seat && game.legalActions(states[ply]).length > 1,
        );
      expect(choices.length).toBeGreaterThan(1);
      expect(review(game, record, { seat })).toMatchObject(choices);
    }
  });

  test('judges a turn that was taken without waiting for the others', () => {
    const game = createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' });
    const isEarly = (state) => range(2).some((seat) => game.view(state, seat).earlyActions.length > 1);
    const [options, states] = range(200)
      .map((seed) => ({ players: 2, seed }))
      .map((each) => [each, replay(game, playMatch(game, each, [randomBot, randomBot]).record)])
      .find(([, all]) => all.slice(0, 5).some(isEarly));
    const ply = states.findIndex(isEarly);
    const [action] = range(2).flatMap((seat) => game.view(states[ply], seat).earlyActions);
    const before = playMatch(game, options, [randomBot, randomBot]).record.actions.slice(0, ply);
    const moves = review(game, createRecord(game, options, [...before, action]), { seat: action.player });
    expect(moves.at(-1)).toMatchObject({ ply, action });
  });

  const rating = (value, margin, noise = 0) => ({
    value,
    margin,
    valueNoise: noise,
    marginNoise: 20 * noise,
  });

  test.each([
    ['best', rating(0.5, 0), rating(0.5, 0)],
    ['good', rating(0.49, -5), rating(0.5, 0)],
    ['inaccuracy', rating(0.47, 0), rating(0.5, 0)],
    ['mistake', rating(0.4, 0), rating(0.5, 0)],
    ['blunder', rating(0.3, 0), rating(0.5, 0)],
    ['good', rating(0.3, 0, 0.1), rating(0.5, 0)],
    ['inaccuracy', rating(0, -12), rating(0, -10)],
    ['mistake', rating(1, 5), rating(1, 10)],
    ['good', rating(0, -12, 0.1), rating(0, -10)],
  ])('says %s of %j beside %j', (verdict, played, best) => {
    expect(verdictOn(played, best)).toBe(verdict);
  });
});

describe('the levels of Voodoo Prince', () => {
  test.each(range(7, 1))('level %i leaves nothing to chance', (level) => {
    const bot = botFor(voodooPrince, level);
    for (const state of playGame(voodooPrince, { players: 4, seed: 1, rounds: 1 }).states.slice(0, -1)) {
      const view = viewIn(voodooPrince, state);
      expect(bot(view, createRandom(1))).toBe(bot(view, createRandom(2)));
    }
  });

  test.each([1, 4])('level %i is outscored by the one three above', (level) => {
    const [low, high] = [level, level + 3].map((each) => botFor(voodooPrince, each));
    const leads = range(30).map((seed) => {
      const { scores } = playMatch(voodooPrince, { players: 4, seed, rounds: 3 }, [
        low,
        high,
        low,
        high,
      ]).outcome;
      return scores[1] + scores[3] - scores[0] - scores[2];
    });
    expect(leads.reduce((a, b) => a + b) / leads.length).toBeGreaterThan(2);
  });
});

describe('names', () => {
  test('tell our bots apart', () => {
    const bots = [
      ...[randomBot, voodooHeuristicBot, pokerHeuristicBot(ruleMakingPoker)],
      ...[voodooPrince, ruleMakingPoker].flatMap((game) => range(8, 1).map((level) => botFor(game, level))),
      ...[{ iterations: 5 }, { iterations: 6 }, { timeMs: 5 }, { iterations: 5, rollout: randomBot }].map(
        (options) => ismctsBot(voodooPrince, options),
      ),
    ];
    expect(new Set(['', ...bots.map(({ name }) => name)]).size).toBe(1 + bots.length);
    expect(bots.at(-1).name).toBe('ismctsBot(iterations: 5, rollout: randomBot)');
  });

  test('of level 8 are those of the experts', () => {
    expect(botFor(voodooPrince).name).toBe(voodooExpertBot(voodooPrince).name);
    expect(botFor(ruleMakingPoker).name).toBe(pokerExpertBot(ruleMakingPoker).name);
  });

  test('are left out where a setting has none', () => {
    expect(ismctsBot(voodooPrince, { iterations: 5, reward: () => 0 }).name).toBe('');
  });
});

describe('refusals', () => {
  const record = createRecord(duel, duelOptions, []);

  test.each([
    ['timeMS | unknown-key', () => analyze(duel, opening(duel), createRandom(1), { timeMS: 5 })],
    ['iterations', () => analyze(duel, opening(duel), createRandom(1), { iterations: 0 })],
    ['random', () => analyze(duel, opening(duel))],
    ['view', () => analyze(duel, duel.view(duel.setup(duelOptions), 1), createRandom(1))],
    ['Seed | unknown-key', () => review(duel, record, { seat: 0, Seed: 1 })],
    ['seat', () => review(duel, record, {})],
    ['seat', () => review(duel, record, { seat: 2 })],
    ['game', () => review(record, duel, { seat: 0 })],
    ['game', () => botFor(3)],
    ...[0, 9, 1.5, '3', null].map((level) => ['level', () => botFor(duel, level)]),
  ])('name %s (%#)', (path, call) => {
    expect(issueOf(call)).toContain(`invalid-argument | ${path}`);
  });

  test.each([
    () => review(voodooPrince, record, { seat: 0 }),
    () => analyze(voodooPrince, opening(ruleMakingPoker), createRandom(1)),
    () => analyze(ruleMakingPoker, opening(voodooPrince), createRandom(1)),
    () => analyze(marshmallowTest, opening(voodooPrince), createRandom(1)),
    () => botFor(marshmallowTest, 1)(opening(voodooPrince), createRandom(1)),
  ])('of another game or other rules are faults (%#)', (call) => {
    expect(faultOf(call).code).toMatch(/^invalid-/);
  });
});

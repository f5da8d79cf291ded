import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, createRecord, replay } from '../../src/index.js';
import { arbitraryGame, voodooOptions } from '../../src/testing/index.js';
import { describeError, describeEvent } from '../../src/text/index.js';
import {
  createSimulator,
  createVoodooPrince,
  marshmallowTest,
  resolveTrick,
  voodooPrince,
} from '../../src/voodoo-prince/index.js';
import { copy, faultOf, issueOf, objectsIn } from '../support/checks.js';
import { checkLaws } from '../support/laws.js';
import { playGame } from '../support/play.js';
import { houseGames, housesWithDeals, playCards } from './houses.js';
import { voodooTraits } from './traits.js';

const cardsOf = (view) => view.legalActions.map(({ card }) => card);
const withHands = (players, handSize, tricksToGoOut, more) =>
  createVoodooPrince({ ...more, byPlayers: { [players]: { handSize, tricksToGoOut } } });

describe('the laws hold', () => {
  const run = (cases, numRuns) =>
    fc.assert(
      fc.property(cases, ([game, played]) => void checkLaws(game, voodooTraits, played)),
      { numRuns, endOnFailure: true },
    );
  const gameOf = (game, options) => arbitraryGame(game, options).map((played) => [game, played]);

  test('under random house rules', () => {
    run(
      houseGames.chain((game) => gameOf(game, voodooOptions())),
      20,
    );
  });

  test('with fixed deals', () => {
    run(
      housesWithDeals.chain(([rules, options]) => gameOf(createVoodooPrince(rules), fc.constant(options))),
      6,
    );
  });

  test('in Marshmallow Test', () => run(gameOf(marshmallowTest, voodooOptions()), 1));
});

describe('a set of rules', () => {
  test('shows every default, and is frozen apart from its input', () => {
    const input = { byPlayers: { 3: { handSize: 5 } }, splitRanks: [9, 2, 9], doll: undefined };
    const game = createVoodooPrince(input);
    expect(game.houseRules).toEqual({
      byPlayers: {
        2: { lowRank: 0, topRank: 10, handSize: 13, tricksToGoOut: 7 },
        3: { lowRank: 0, topRank: 10, handSize: 5, tricksToGoOut: 4 },
        4: { lowRank: 0, topRank: 12, handSize: 13, tricksToGoOut: 3 },
        5: { lowRank: 0, topRank: 15, handSize: 14, tricksToGoOut: 3 },
      },
      doll: true,
      splitRanks: [2, 9],
      openingTrump: 'random',
      mayTrumpAfterTrump: false,
      lastPlayerScores: true,
      targetScore: null,
    });
    expect(game.view(game.setup({ players: 3, seed: 1 }), 0).houseRules).toEqual(game.houseRules);
    expect(objectsIn(game.houseRules).every(Object.isFrozen)).toBe(true);
    expect(objectsIn(input).some(Object.isFrozen)).toBe(false);
  });

  test('is read again when its input has changed', () => {
    const input = { targetScore: 5 };
    createVoodooPrince(input);
    input.targetScore = 6;
    expect(createVoodooPrince(input).houseRules.targetScore).toBe(6);
  });

  test.each([undefined, {}, { splitRanks: [7, 5] }, copy(voodooPrince.houseRules)])(
    'that equals the defaults is the standard game: %#',
    (houseRules) => {
      const options = { players: 3, seed: 1 };
      const game = createVoodooPrince(houseRules);
      expect(JSON.stringify(playGame(game, options))).toBe(JSON.stringify(playGame(voodooPrince, options)));
    },
  );

  test.each([
    [null, ' | invalid-value | expected Object, got null'],
    [[], ' | invalid-value | expected Object, got an array'],
    [{ dolls: false }, '.dolls | unknown-key'],
    [{ doll: 0 }, '.doll | invalid-value'],
    [{ splitRanks: [16] }, '.splitRanks[0] | invalid-value | expected <=15'],
    [{ openingTrump: 'red' }, '.openingTrump | invalid-value'],
    [{ targetScore: 0 }, '.targetScore | invalid-value | expected >=1'],
    [{ byPlayers: { 6: {} } }, '.byPlayers.6 | unknown-key'],
    [{ byPlayers: { 2: { topRank: 16 } } }, '.byPlayers.2.topRank | invalid-value | expected <=15'],
    [{ byPlayers: { 2: { handSize: 17 } } }, '.byPlayers.2.handSize | invalid-value | expected <=16'],
    [{ byPlayers: { 2: { tricksToGoOut: 0 } } }, '.byPlayers.2.tricksToGoOut | invalid-value'],
    [{ byPlayers: { 2: { lowRank: 11 } } }, '.byPlayers.2.topRank | inconsistent | the top rank 10 is below'],
    [
      { byPlayers: { 5: { topRank: 12 } } },
      '.byPlayers.5.handSize | inconsistent | a pack of 65 cards is too small',
    ],
  ])('that cannot be played is refused: %j', (houseRules, issue) => {
    expect(issueOf(() => createVoodooPrince(houseRules))).toContain(`invalid-options | houseRules${issue}`);
  });
});

describe('states, views and records', () => {
  const options = { players: 3, seed: 1 };
  const noDoll = createVoodooPrince({ doll: false });

  test('hold the whole rules', () => {
    const { states, actions } = playGame(noDoll, options);
    const record = createRecord(noDoll, options, actions);
    for (const stored of [states[0], record])
      expect(stored).toMatchObject({ format: 3, houseRules: noDoll.houseRules });
    expect(replay(createVoodooPrince(copy(record).houseRules), copy(record))).toEqual(states);
  });

  test.each([
    [voodooPrince, noDoll],
    [noDoll, voodooPrince],
    [noDoll, marshmallowTest],
  ])('of other rules are refused: %#', (game, other) => {
    const state = copy(other.setup(options));
    const view = copy(other.view(state, 0));
    const [action] = view.legalActions;
    const faults = [
      faultOf(() => game.load(state)),
      faultOf(() => game.view(state, 0)),
      faultOf(() => game.hooks.simulate(state)),
      faultOf(() => game.sample(view, createRandom(1))),
      faultOf(() => replay(game, createRecord(other, options, []))),
      game.step(state, action).error,
      game.checkAction(view, action),
    ];
    for (const { issues } of faults)
      expect(issues).toMatchObject([{ path: 'houseRules', reason: 'other-rules' }]);
  });

  test('a simulator reads the rules from a state that came as JSON', () => {
    const state = copy(marshmallowTest.setup(options));
    createVoodooPrince({ targetScore: 3 });
    const simulator = createSimulator(state);
    expect([simulator.trump, simulator.legalMoves(new Uint8Array(16))]).toEqual([null, 12]);
  });
});

describe('Marshmallow Test', () => {
  test('has its own pack, goals and target', () => {
    const views = [2, 3, 4, 5].map((players) =>
      marshmallowTest.view(marshmallowTest.setup({ players, seed: 1 }), 0),
    );
    expect(views.map((view) => view.tricksToGoOut)).toEqual([6, 4, 3, 3]);
    for (const view of views) {
      expect(view).toMatchObject({ phase: 'play', trump: null, topRank: 12, options: { rounds: 100 } });
      expect(view.houseRules.byPlayers[view.players]).toMatchObject({ lowRank: 1, handSize: 12 });
    }
    expect(marshmallowTest.houseRules).toMatchObject({
      doll: false,
      splitRanks: [],
      lastPlayerScores: false,
      targetScore: 20,
    });
  });

  test('lets a player trump in place of following, once a trump lies in the trick', () => {
    const game = withHands(3, 3, 4, marshmallowTest.houseRules);
    const viewAfter = (second, cards) =>
      playCards(
        game,
        { firstTrump: 'red' },
        ['blue-3 green-1 green-2', second, 'blue-9 red-1 green-4'],
        cards,
      ).view;
    const trumped = viewAfter('red-2 red-3 red-4', 'blue-3 red-2');
    expect(cardsOf(trumped)).toEqual(['red-1', 'blue-9']);
    expect(cardsOf(viewAfter('blue-4 red-3 red-4', 'blue-3 blue-4'))).toEqual(['blue-9']);
    const fault = game.checkAction(trumped, { type: 'play-card', player: 2, card: 'green-4' });
    expect(fault).toMatchObject({ code: 'must-follow-color', color: 'blue', orTrump: 'red' });
    expect(describeError(fault)).toBe('You hold blue, so you must play blue or a trump (red).');
    expect(describeError(fault, 'ko')).toBe(
      '파란색 카드가 손에 있으므로 파란색이나 트럼프인 빨간색을 내야 합니다.',
    );
  });
});

test.each([
  [['blue-3', 'red-12', 'blue-4'], null, marshmallowTest.houseRules, 2],
  [['blue-12', 'blue-0'], 'red', { doll: false }, 0],
])('resolveTrick: %j with the trump %s', (cards, trump, houseRules, winner) => {
  expect(resolveTrick({ cards, trump, players: 4, houseRules })).toEqual({ winner, tricks: 1 });
});

test('resolveTrick takes no trump under any rules, and refuses a house rule outside houseRules', () => {
  const trick = { cards: ['blue-3', 'red-12', 'blue-4'], trump: null, players: 4 };
  expect(resolveTrick(trick)).toEqual({ winner: 2, tricks: 1 });
  expect(issueOf(() => resolveTrick({ ...trick, doll: false }))).toContain('doll | unknown-key');
  expect(faultOf(() => resolveTrick({ ...trick, houserules: {} })).issues[0].nearest).toBe('houseRules');
});

test('resolveTrick refuses a rank below the pack', () => {
  const trick = { cards: ['red-0'], trump: null, players: 4, houseRules: marshmallowTest.houseRules };
  expect(issueOf(() => resolveTrick(trick))).toContain('cards[0] | invalid-value | red-0 is not in play');
});

describe('when the hands run out', () => {
  const hands = ['red-1 blue-9', 'red-2 blue-1', 'red-3 blue-2'];
  const cards = 'red-1 red-2 red-3 blue-2 blue-9 blue-1';

  test('everyone who is still in scores, and the next leader starts', () => {
    const { events, view } = playCards(withHands(3, 2, 4), { firstTrump: 'green' }, hands, cards);
    const scored = events.at(-2);
    expect(scored).toMatchObject({
      type: 'round-scored',
      lastPlayer: 0,
      stillIn: [0, 1, 2],
      points: [1, 0, 1],
    });
    expect(view).toMatchObject({ round: 2, phase: 'choose-trump', currentPlayer: 0 });
    expect(describeEvent(scored)).toContain(
      'ended when the hands ran out, with Seat 0, Seat 1 and Seat 2 still in.',
    );
    expect(describeEvent(scored, 'ko')).toContain('손패가 떨어져');
  });

  test('two players each score their shortfall', () => {
    const { view } = playCards(
      withHands(2, 1, 4),
      { firstTrump: 'green' },
      ['red-1', 'red-2'],
      'red-1 red-2',
    );
    expect(view.scores).toEqual([4, 3]);
  });
});

describe('a target', () => {
  test('cuts a round short, and leaves the others without points', () => {
    const game = withHands(3, 4, 2, { targetScore: 1 });
    const hands = ['red-9 red-0 blue-1 green-1', 'red-1 red-7 blue-2 green-2', 'red-2 red-3 blue-3 green-3'];
    const { events, view } = playCards(
      game,
      { firstTrump: 'purple' },
      hands,
      'red-9 red-1 red-2 red-0 red-7 red-3',
    );
    expect(events.map(({ type }) => type)).toEqual(['card-played', 'trick-won', 'went-out', 'game-ended']);
    expect(events.at(-1).targetScore).toBe(1);
    expect(view).toMatchObject({ phase: 'over', scoreSheet: [[null, 1, null]], outcome: { winners: [1] } });
  });

  test('waits for all the points of the trick, and the highest total wins', () => {
    const game = withHands(2, 3, 2, { targetScore: 1, splitRanks: [] });
    const hands = ['red-9 red-0 blue-9', 'red-1 red-7 blue-2'];
    const { events, view } = playCards(
      game,
      { firstTrump: 'purple' },
      hands,
      'red-9 red-1 red-0 red-7 blue-2 blue-9',
    );
    expect(events.at(-2).type).toBe('round-scored');
    expect(view.outcome).toEqual({ scores: [1, 1], winners: [0, 1] });
  });
});

import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { voodooHeuristicBot } from '../../src/bots/index.js';
import { createRandom, RulesError, ruleMakingPoker, withForfeits } from '../../src/index.js';
import { arbitraryGame, voodooOptions } from '../../src/testing/index.js';
import { describeError, describeRound } from '../../src/text/index.js';
import { createVoodooPrince, follow, marshmallowTest, voodooPrince } from '../../src/voodoo-prince/index.js';
import { pack, playableCards, trickWinner } from '../reference/voodoo-prince.js';
import { copy, faultOf, freezeAll, issueOf, range } from '../support/checks.js';
import { hostile } from '../support/damage.js';
import { checkServesBots, checkServesReaders } from '../support/followed.js';
import { playGame } from '../support/play.js';
import { allDeals, houseGames, tinyRules } from './houses.js';

/** What a seat has seen of the round, as an app would have noted it. */
function seenOf({ seat, hand, trump, finishedTricks, trick }) {
  const plays = [...finishedTricks.flatMap((finished) => finished.plays), ...trick];
  const played = plays.filter(({ player }) => player === seat).map(({ card }) => card);
  return {
    ...(seat !== null && { hand: [...played, ...hand] }),
    ...(trump && { trump }),
    cards: plays.map(({ card }) => card),
  };
}

/** Calls `visit` with the log and the view of a seat, at every state of a game. */
function eachLog(game, { states, actions }, seat, visit) {
  const seen = [];
  states.forEach((state, ply) => {
    const view = game.view(state, seat);
    if (seen.length > 0 && view.round > seen.length) seen.at(-1).cards.push(actions[ply - 1].card);
    seen[view.round - 1] = seenOf(view);
    visit({ ...view.options, seat, seen }, view);
  });
}

describe('follow equals view after every action, for every seat and a score keeper', () => {
  test.each([
    ['under random house rules', houseGames, 10],
    ['in the standard game', fc.constant(voodooPrince), 2],
    ['in Marshmallow Test', fc.constant(marshmallowTest), 1],
  ])('%s', (_, games, numRuns) => {
    const cases = games.chain((game) => fc.tuple(fc.constant(game), arbitraryGame(game, voodooOptions())));
    const property = fc.property(cases, ([game, played]) => {
      for (const seat of [null, ...range(played.options.players)]) {
        eachLog(game, played, seat, (log, view) =>
          assert.deepEqual(follow(withForfeits(game), log), { view, needs: null }),
        );
      }
    });
    fc.assert(property, { numRuns, endOnFailure: true });
  });
});

test('with any rounds given by their points, it is still the real view, and serves all that takes one', () => {
  const met = new Set();
  const check = ([game, played, seed]) => {
    const random = createRandom(seed);
    const { states, options } = played;
    const { scoreSheet, out } = game.view(states.at(-1), null);
    const starts = states
      .map((state) => game.view(state, null))
      .filter((view) => view.phase === 'choose-trump');
    // Those who were still in when the target was reached have no points.
    const results = scoreSheet.map((points, index) => ({
      points: points.map((scored) => scored ?? 0),
      lastPlayer: starts[index]?.startPlayer ?? out.indexOf(false),
    }));
    const byPoints = results.map(() => random.int(2) === 0);
    const asked = new Set();
    eachLog(game, played, random.int(options.players), (log, real) => {
      const isOver = real.phase === 'over';
      const isResult = (index) => byPoints[index] && (index < real.round - 1 || isOver);
      const isEarly = real.finishedTricks.length === 0;
      if (
        !byPoints.some((_, index) => isResult(index)) ||
        !(isOver || real.phase === 'choose-trump' || random.int(isEarly ? 4 : 40) === 0)
      )
        return;
      const { view, needs } = follow(game, {
        ...log,
        seen: log.seen.map((round, index) => (isResult(index) ? results[index] : round)),
      });
      assert.equal(needs, null);
      checkServesReaders(game, view);
      if (isResult(real.round - 1)) {
        assert.deepEqual([view.outcome, view.round, view.seat], [real.outcome, real.round, real.seat]);
        met.add(real.scoreSheet.at(-1).includes(null) ? 'target in mid-round' : 'last round');
        return;
      }
      const lastTrick = isEarly && isResult(real.round - 2) ? null : real.lastTrick;
      assert.deepEqual(view, { ...real, ply: view.ply, lastTrick });
      if (view.legalActions.length === 0 || asked.has(view.phase)) return;
      asked.add(view.phase);
      checkServesBots(game, view, voodooHeuristicBot);
      met.add(view.phase);
    });
  };
  for (const [games, limits, numRuns] of [
    [fc.oneof(houseGames, fc.constantFrom(voodooPrince, marshmallowTest)), {}, 15],
    [fc.constant(createVoodooPrince({ targetScore: 3 })), { players: 5 }, 8],
  ]) {
    const cases = games.chain((game) =>
      fc.tuple(fc.constant(game), arbitraryGame(game, voodooOptions(limits)), fc.nat()),
    );
    fc.assert(fc.property(cases, check), { numRuns, endOnFailure: true });
  }
  expect([...met].sort()).toEqual(['choose-trump', 'last round', 'play', 'target in mid-round']);
});

describe('a round that is given by its points', () => {
  const viewAfter = (game, points, lastPlayer, more) =>
    follow(game, { players: points.length, seat: null, seen: [{ points, lastPlayer }], ...more }).view;

  test('may have points that a table agreed on after a mistake', () => {
    expect(viewAfter(voodooPrince, [0, 0, 0], 2)).toMatchObject({
      round: 2,
      phase: 'choose-trump',
      currentPlayer: 2,
    });
  });

  test.each([
    [voodooPrince, [8, 0, 0], 2],
    [voodooPrince, [0, 10, 0, 0], 0],
    [voodooPrince, [0, 0, 14, 0, 0], 0],
    [voodooPrince, [0, 0, 0, 2], 3],
    [voodooPrince, [7, 0], 0],
    [voodooPrince, [6, 0], 0, { twoPlayerScoring: 'own-tricks' }],
    [marshmallowTest, [7, 0, 0], 2],
    [marshmallowTest, [0, 0, 0], 0],
  ])('may have the most that a seat can score, and no more: %#', (game, points, lastPlayer, more) => {
    const seat = points.indexOf(Math.max(...points));
    expect(viewAfter(game, points, lastPlayer, more).scores).toEqual(points);
    const fault = faultOf(() => viewAfter(game, points.with(seat, points[seat] + 1), lastPlayer, more));
    expect(fault).toMatchObject({ path: `seen[0].points[${seat}]`, cause: { most: points[seat] } });
  });

  test('can be the whole game, and no round follows the one that reached the target', () => {
    const view = viewAfter(voodooPrince, [2, 5], 1, { rounds: 1, seat: 0 });
    checkServesReaders(voodooPrince, view);
    expect(describeRound(view)).toBe('Round 1.');
    const seen = range(4).map(() => ({ points: [7, 1, 0], lastPlayer: 2 }));
    const fault = faultOf(() => follow(marshmallowTest, { players: 3, seat: null, seen }));
    expect(fault).toMatchObject({ path: 'seen[3]', cause: { code: 'game-over' } });
  });

  test('makes a save that load still checks', () => {
    const state = voodooPrince.sample(viewAfter(voodooPrince, [2, 5], 1, { rounds: 1 }), createRandom(1));
    const damaged = [
      [{ config: { ...state.config, rounds: 2 } }, 'player'],
      [{ sheet: [[2, null]] }, 'sheet[0]'],
      [{ sheet: [[2, 99]] }, 'sheet[0]'],
      [{ round: { ...state.round, tricksWon: [1, 0] } }, 'player'],
      [{ ply: 0 }, 'ply'],
    ];
    for (const [change, path] of damaged)
      expect(faultOf(() => voodooPrince.load({ ...state, ...change })).path).toBe(path);
  });
});

describe('on a tiny pack, it accepts exactly the logs that some deal allows', () => {
  /** Who plays after these cards, and on which. `null` once the round is over. Two tricks take a player out. */
  function turnAfter(cards, players, houseRules) {
    const won = range(players).map(() => 0);
    let [order, rest, tricks] = [range(players), cards, 0];
    while (rest.length >= order.length) {
      const { winner } = trickWinner(rest.slice(0, order.length), 'red', players, houseRules);
      rest = rest.slice(order.length);
      won[order[winner]]++;
      order = [...order.slice(winner), ...order.slice(0, winner)].filter((seat) => won[seat] < 2);
      if (order.length === 1 || ++tricks === houseRules.byPlayers[players].handSize) return null;
    }
    return { player: order[rest.length], trick: rest };
  }

  test.each([
    [3, 2, 3, { mayTrumpAfterTrump: true }, null, 'color-shown-void'],
    [2, 2, 5, {}, null, 'color-shown-void'],
    [3, 2, 3, {}, 1, 'must-follow-color'],
    [3, 3, 5, {}, 2, 'too-many-unseen'],
    [3, 3, 5, { mayTrumpAfterTrump: true }, 0, 'too-many-unseen'],
    [5, 2, 2, { mayTrumpAfterTrump: true }, 3, 'too-many-unseen'],
  ])('%i players, %i ranks, hands of %i, %j, seat %s', (players, ranks, handSize, more, seat, cause) => {
    const houseRules = tinyRules(players, ranks, handSize, more);
    const game = createVoodooPrince(houseRules);
    const cards = pack(players, houseRules);
    const hand = seat === null ? [] : [cards[0], cards[3], cards[4], cards[7], cards[9]].slice(0, handSize);
    const deals = allDeals(
      cards.filter((card) => !hand.includes(card)),
      range(players).map((holder) => (holder === seat ? 0 : handSize)),
    ).map((hands) => (seat === null ? hands : hands.with(seat, hand)));
    const random = createRandom(1);
    const causes = new Set();

    // Each walk tries every card at every step, against all the deals that still fit.
    for (const _ of range(8)) {
      const played = [];
      for (let fitting = deals; fitting; ) {
        const turn = turnAfter(played, players, houseRules);
        const allowing = new Map(cards.map((card) => [card, []]));
        for (const deal of turn ? fitting : []) {
          const held = deal[turn.player].filter((card) => !played.includes(card));
          for (const card of playableCards(held, turn.trick, 'red', houseRules))
            allowing.get(card).push(deal);
        }
        for (const card of cards) {
          const run = (...later) =>
            follow(game, {
              players,
              seat,
              seen: [{ hand, trump: 'red', cards: [...played, card, ...later] }],
            });
          if (allowing.get(card).length > 0) run();
          else {
            const fault = faultOf(() => run(card, 'no card'));
            assert.deepEqual([fault.code, fault.path], ['invalid-record', `seen[0].cards[${played.length}]`]);
            causes.add(fault.cause.code);
          }
        }
        const possible = cards.filter((card) => allowing.get(card).length > 0);
        played.push(turn && possible[random.int(possible.length)]);
        fitting = allowing.get(played.at(-1));
      }
    }
    expect([...causes]).toEqual(expect.arrayContaining(['card-already-played', cause, 'round-over']));
  });
});

describe('a log that cannot be right', () => {
  const game = createVoodooPrince({ byPlayers: { 2: { topRank: 1, handSize: 4, tricksToGoOut: 2 } } });
  const hand = ['red-0', 'red-1', 'blue-0', 'green-0'];
  const round = (cards, more) => ({
    hand,
    trump: 'purple',
    cards: cards.split(' ').filter(Boolean),
    ...more,
  });
  const whole = round('red-0 green-1 red-1 blue-1');
  const names = ['Ana', 'Ben'];

  test.each([
    [
      [],
      'seen[0].trump',
      { code: 'trump-missing', round: 1 },
      'Enter the trump of round 1',
      '1라운드의 트럼프',
    ],
    [
      [whole, round('red-0', { trump: undefined })],
      'seen[1].trump',
      { code: 'trump-missing' },
      'round 2',
      '2라운드',
    ],
    [
      [round('', { hand: hand.slice(1) })],
      'seen[0].hand',
      { code: 'wrong-hand-size', size: 3, handSize: 4 },
      'You entered 3 cards, but a hand has 4',
      '4장인데 3장',
    ],
    [
      [round('', { hand: hand.with(2, 'red-0') })],
      'seen[0].hand[2]',
      { code: 'card-twice-in-hand', earlier: 'seen[0].hand[0]' },
      'Red 0 twice',
      '빨간색 0 카드를 두 번',
    ],
    [
      [round('', { hand: hand.with(1, 'red-2') })],
      'seen[0].hand[1]',
      { code: 'rank-not-in-play' },
      'the ranks 0 to 1',
      '0부터 1까지',
    ],
    [
      [round('red-0 red-9')],
      'seen[0].cards[1]',
      { code: 'rank-not-in-play' },
      'Red 9 is not in this game',
      '빨간색 9',
    ],
    [
      [round('red-0 red-0')],
      'seen[0].cards[1]',
      { code: 'card-already-played', player: 0, earlier: 'seen[0].cards[0]' },
      'Ana already played Red 0',
      'Ana님이 이미',
    ],
    [
      [round('red-0 red-1')],
      'seen[0].cards[1]',
      { code: 'card-in-own-hand', player: 1, earlier: 'seen[0].hand[1]' },
      'Red 1 is in your hand, so Ben cannot',
      'Ben님이 낼 수 없습니다',
    ],
    [
      [round('blue-1')],
      'seen[0].cards[0]',
      { code: 'card-not-in-hand', earlier: 'seen[0].hand' },
      'Blue 1 is not in your hand',
      '손에 없습니다',
    ],
    [
      [round('red-0 purple-0 blue-1 red-1')],
      'seen[0].cards[3]',
      { code: 'must-follow-color', earlier: 'seen[0].hand[2]' },
      'you must play blue',
      '파란색을 내야',
    ],
    [
      [round('blue-0 purple-0 blue-1')],
      'seen[0].cards[2]',
      { code: 'color-shown-void', player: 1, color: 'blue', earlier: 'seen[0].cards[1]' },
      'Ben did not follow blue',
      'Ben님은 이번 라운드에 파란색을',
    ],
    [
      [round('red-0 purple-0 yellow-0 red-1 yellow-1')],
      'seen[0].cards[4]',
      { code: 'round-over', round: 1 },
      'Round 1 is over',
      '이미 끝났습니다',
    ],
    [
      [round('red-0'), round('')],
      'seen[1]',
      { code: 'round-not-over', round: 1, player: 1 },
      'it is waiting for Ben',
      'Ben님의 차례',
    ],
    [
      [round('red-0'), { points: [0, 2], lastPlayer: 1 }],
      'seen[1]',
      { code: 'round-not-over' },
      'Round 1 is not over',
      'Ben님의 차례',
    ],
    [
      [{ points: [1, 3], lastPlayer: 1 }],
      'seen[0].points[1]',
      { code: 'too-many-points', player: 1, points: 3, most: 2, isLast: true },
      'Ben cannot have scored 3 points: the player who is left in scores 2 at most',
      '많아야 2점',
    ],
    [
      [whole, round('yellow-0 red-0 yellow-1 red-1'), round('')],
      'seen[2]',
      { code: 'game-over' },
      'The game is over',
      '끝났습니다',
    ],
  ])('is refused in words for the table: %#', (seen, path, cause, english, korean) => {
    const fault = faultOf(() => follow(game, { players: 2, seat: 0, rounds: 2, seen }));
    expect(copy(fault)).toMatchObject({ code: 'invalid-record', path, cause });
    expect(describeError(fault, 'en', { names })).toContain(english);
    expect(describeError(fault, 'ko', { names })).toContain(korean);
    expect(fault.cause.earlier).toBe(cause.earlier);
    if (!cause.earlier) return;
    for (const text of [fault.message, describeError(fault)])
      expect(text).toContain(`earlier entry ${cause.earlier}.`);
    expect(describeError(fault, 'ko')).toContain(`앞서 입력한 ${cause.earlier} 항목`);
  });

  test('in the standard game, two players cannot both lack a colour with more cards than were set aside', () => {
    const seen = [{ trump: 'red', cards: ['blue-3', 'green-1', 'green-2', 'green-3', 'green-4'] }];
    const hand = [...pack(5).slice(0, 13), 'blue-3'];
    expect(follow(voodooPrince, { players: 5, seat: null, seen }).needs).toBe(null);
    const fault = faultOf(() => follow(voodooPrince, { players: 5, seat: 0, seen: [{ ...seen[0], hand }] }));
    expect(fault).toMatchObject({
      path: 'seen[0].cards[4]',
      cause: { code: 'too-many-unseen', player: 4, colors: ['blue'], unseen: 15, places: 10 },
    });
    expect(fault.cause.earlier).toBe('seen[0].cards[3]');
    expect(describeError(fault.cause)).toContain('would leave 15 unseen blue cards, with room for 10');
    expect(describeError(fault.cause, 'ko')).toContain('파란색 카드가 15장인데');
  });

  test.each([
    [{ players: 6 }, 'players | invalid-value'],
    [{ seat: 2 }, 'seat | invalid-value | expected 0..1'],
    [{ seat: undefined }, 'seat | missing'],
    [{ seat: null }, 'seen[0].hand | misplaced'],
    [{ firstPlayer: 2 }, 'firstPlayer | invalid-value'],
    [{ firstplayer: 1 }, 'firstplayer | unknown-key'],
    [{ seen: [round('red-0 Red-1')] }, 'seen[0].cards[1] | invalid-value | expected "red-0".."purple-15"'],
    [{ seen: [round('', { trump: 'pink' })] }, 'seen[0].trump | invalid-value'],
    [{ seen: [{ points: [0, 1] }] }, 'seen[0].lastPlayer | missing'],
    [{ seen: [{ points: [0, 1], lastPlayer: 2 }] }, 'seen[0].lastPlayer | invalid-value | expected 0..1'],
    [{ seen: [{ points: [0], lastPlayer: 0 }] }, 'seen[0].points | inconsistent'],
    [{ seen: [{ points: [0, -1], lastPlayer: 0 }] }, 'seen[0].points[1] | invalid-value'],
    [{ seen: [{ points: [0, null], lastPlayer: 0 }] }, 'seen[0].points[1] | invalid-value'],
    [{ seen: [{ points: [0, 1], lastPlayer: 0, cards: [] }] }, 'seen[0].cards | unknown-key'],
    [{ seen: [{ trump: 'red', cards: new Array(1e6) }] }, ' | too-large'],
  ])('is refused for its shape: %#', (change, issue) => {
    const log = { players: 2, seat: 0, seen: [whole], ...change };
    expect(issueOf(() => follow(game, log))).toContain(`invalid-record | ${issue}`);
  });

  test('or any damage to a log gives a view that can be sampled, or a fault', () => {
    const verdicts = new Set();
    const logs = hostile(
      fc.constant({
        players: 2,
        seat: 0,
        firstPlayer: 0,
        seen: [whole, { points: [1, 1], lastPlayer: 0 }, round('green-0')],
      }),
    );
    const property = fc.property(logs, (log) => {
      let view = null;
      try {
        ({ view } = follow(game, freezeAll(log)));
      } catch (error) {
        assert(error instanceof RulesError && error.code === 'invalid-record', error);
      }
      verdicts.add(view === null);
      if (view) assert.deepEqual(game.view(game.load(game.sample(view, createRandom(1))), view.seat), view);
    });
    fc.assert(property, { numRuns: 300 });
    expect(verdicts.size).toBe(2);
  });
});

test('a round whose hand is not listed needs it, and shows what a spectator sees', () => {
  const played = playGame(voodooPrince, { players: 3, seed: 1, rounds: 2 });
  eachLog(voodooPrince, played, 1, (log, { ply, phase }) => {
    const { hand, ...current } = log.seen.at(-1);
    const expected = { view: voodooPrince.view(played.states[ply], null), needs: 'hand' };
    const earlier = log.seen.slice(0, -1);
    assert.deepEqual(follow(voodooPrince, { ...log, seen: [...earlier, current] }), expected);
    if (phase === 'choose-trump') assert.deepEqual(follow(voodooPrince, { ...log, seen: earlier }), expected);
  });
});

test('without an opening trump, a log may be empty, or name a trump all the same', () => {
  const log = { players: 2, seat: null, seen: [] };
  expect(follow(marshmallowTest, log)).toMatchObject({ view: { phase: 'play', trump: null }, needs: null });
  expect(follow(marshmallowTest, { ...log, seen: [{ trump: 'red', cards: [] }] }).view.trump).toBe('red');
});

test('another game is refused', () => {
  expect(issueOf(() => follow(ruleMakingPoker, {}))).toContain('invalid-argument | game | other-game');
});

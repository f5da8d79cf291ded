import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { voodooStates } from '../../src/testing/index.js';
import {
  actionToMove,
  COLORS,
  createSimulator,
  voodooPrince as game,
  MOVE_COUNT,
  moveToAction,
} from '../../src/voodoo-prince/index.js';
import { faultOf, issueOf, looksEven, range } from '../support/checks.js';
import { findState, playGame, playOn } from '../support/play.js';
import { houseStates } from './houses.js';

const out = new Uint8Array(16);
const listed = (count) => [...out.subarray(0, count)];
const idOf = (card) => actionToMove({ type: 'play-card', player: 0, card });

function read(simulator, players) {
  return {
    player: simulator.player,
    trump: simulator.trump,
    moves: listed(simulator.legalMoves(out)),
    trick: listed(simulator.trick(out)),
    hands: range(players).map((seat) => listed(simulator.hand(seat, out))),
    tricksWon: range(players).map(simulator.tricksWon),
    points: range(players).map(simulator.score),
  };
}

function expected(game, state) {
  const view = game.view(state, null);
  return {
    player: view.currentPlayer,
    trump: view.trump && COLORS.indexOf(view.trump),
    moves: game.legalActions(state).map(actionToMove),
    trick: view.trick.map(({ card }) => idOf(card)),
    hands: range(view.players).map((seat) => game.view(state, seat).hand.map(idOf)),
    tricksWon: view.tricksWon,
    points: view.scoreSheet.at(-1).map((points) => points ?? 0),
  };
}

/** The same position with its round as the last, so that the reducer stops where the simulator does. */
const asLastRound = (state) => ({ ...state, config: { ...state.config, rounds: state.round.number } });

const standardCases = (players) => voodooStates({ players }).map((state) => [game, state]);

describe.each([
  ...[2, 3, 4, 5].map((players) => [`with ${players} players`, standardCases(players), 1]),
  ['under random house rules', houseStates, 3],
])('%s', (_, cases, weight) => {
  test('it agrees with the reducer on every move, refusal, undo and reset', () => {
    const property = fc.property(cases, ([game, start]) => {
      const { players } = start.config;
      const simulator = createSimulator(start);
      const { states, actions } = playOn(game, asLastRound(start), start.ply);
      const random = createRandom(start.ply);
      actions.forEach((action, ply) => {
        assert.deepEqual(read(simulator, players), expected(game, states[ply]));
        const miss = random.int(MOVE_COUNT);
        const { error } = game.step(states[ply], moveToAction(miss, action.player));
        if (error)
          assert.deepEqual(
            faultOf(() => simulator.play(miss)),
            error,
          );
        assert.deepEqual(simulator.action(actionToMove(action)), action);
        simulator.play(actionToMove(action));
      });
      for (const state of states.slice(1).reverse()) {
        assert.deepEqual(read(simulator, players), expected(game, state));
        simulator.undo();
      }
      assert.deepEqual(read(simulator, players), expected(game, start));
      simulator.redeal(0, random);
      simulator.playout(random);
      simulator.reset();
      assert.deepEqual(read(simulator, players), expected(game, start));
    });
    fc.assert(property, { numRuns: 60 * weight });
  });

  test('a playout is a round that the reducer accepts, and scores alike', () => {
    const property = fc.property(cases, ([game, start]) => {
      const { players } = start.config;
      const simulator = createSimulator(start);
      const source = createRandom(start.ply);
      // A playout draws once for each trick, so this sees the hands between the tricks.
      const hands = [];
      const spy = { ...source, float: () => hands.push(read(simulator, players).hands) && source.float() };
      const moves = simulator.playout(spy);
      let state = asLastRound(start);
      if (game.view(state, null).phase === 'choose-trump')
        state = game.reduce(state, moveToAction(80 + simulator.trump, state.player));
      for (const after of [...hands.slice(1), read(simulator, players).hands]) {
        for (const _ of after.filter((hand, seat) => hand.length < state.hands[seat].length)) {
          const card = state.hands[state.player].find((held) => !after[state.player].includes(held));
          state = game.reduce(state, moveToAction(card, state.player));
        }
      }
      expect(read(simulator, players)).toEqual({ ...expected(game, state), player: null });
      expect(moves).toBe(state.ply - start.ply);
    });
    fc.assert(property, { numRuns: 100 * weight });
  });
});

test('a playout picks uniformly, and each card of a trick independently', () => {
  const hand = (text) =>
    text.split(' ').flatMap((run) => range(+run[1], +run[2]).map((n) => `${COLORS[run[0]]}-${n}`));
  const start = game.setup({
    players: 2,
    seed: 1,
    deals: [[hand('030 130 220 320 430'), hand('043 143 353')]],
  });
  const simulator = createSimulator(start);
  const source = createRandom(1);
  const firstTricks = range(20_000).map(() => {
    const hands = [];
    simulator.reset();
    simulator.playout({
      float: () => (hands.length > 1 || hands.push(read(simulator, 2).hands)) && source.float(),
    });
    return hands[0].map((cards, seat) => cards.find((card) => !hands[1][seat].includes(card)));
  });
  expect(
    looksEven(
      firstTricks.map(([lead]) => lead),
      start.hands[0],
    ),
  ).toBe(true);
  for (const lead of start.hands[0]) {
    const replies = game.legalActions(game.reduce(start, moveToAction(lead, 0))).map(actionToMove);
    expect(
      looksEven(
        firstTricks.filter(([card]) => card === lead).map(([, reply]) => reply),
        replies,
      ),
    ).toBe(true);
  }
});

describe('redeal', () => {
  const start = findState(game, { players: 4, rounds: 1 }, (view) => view.ply === 5);
  const readAfter = (state, change) => {
    const simulator = createSimulator(state);
    change(simulator);
    return read(simulator, 4);
  };

  test('does not depend on the true deal', () => {
    const other = game.sample(game.view(start, 2), createRandom(9));
    const redeal = (simulator) => simulator.redeal(2, createRandom(1));
    expect(readAfter(other, redeal)).toEqual(readAfter(start, redeal));
  });

  test.each(range(5))('respects the cards played and the voids shown since the start: game %i', (seed) => {
    const simulator = createSimulator(start);
    const { states, actions } = playOn(game, start, seed);
    actions.forEach((action, ply) => {
      simulator.redeal(1, createRandom(ply));
      expect(read(simulator, 4)).toEqual(
        readAfter(states[ply], (fresh) => fresh.redeal(1, createRandom(ply))),
      );
      simulator.reset();
      for (const earlier of [...actions.slice(0, ply), action]) simulator.play(actionToMove(earlier));
    });
    simulator.redeal(1, createRandom(1));
    expect(read(simulator, 4)).toEqual(expected(game, states.at(-1)));
  });

  test('is undone with the move before it, in any mix of moves, redeals, undos and resets', () => {
    const simulator = createSimulator(start);
    const random = createRandom(1);
    const earlier = [];
    for (const _ of range(3000)) {
      const now = read(simulator, 4);
      const roll = random.int(100);
      if (roll === 0) {
        simulator.reset();
        earlier.length = 0;
      } else if (roll < 15) simulator.redeal(roll % 4, random);
      else if (roll < 65 && now.player !== null) {
        earlier.push(now);
        simulator.play(now.moves[random.int(now.moves.length)]);
      } else if (earlier.length > 0) {
        simulator.undo();
        assert.deepEqual(read(simulator, 4), earlier.pop());
      }
    }
  });

  test('keeps each card once when the seat changes', () => {
    const simulator = createSimulator(start);
    const random = createRandom(1);
    for (const seat of [0, 0, 1, 0, 1, 1, null, 1, 0, null, 0]) {
      const before = read(simulator, 4).hands;
      if (seat === null) simulator.reset();
      else simulator.redeal(seat, random);
      const { hands } = read(simulator, 4);
      expect(hands[seat]).toEqual(before[seat]);
      expect(new Set(hands.flat()).size).toBe(47);
    }
  });
});

describe('winChance', () => {
  const chances = (state) => range(3).map(createSimulator(state).winChance);
  const find = (wanted) => findState(game, { players: 3 }, wanted);

  test('is exact at the end, where winners share', () => {
    expect(chances(find((view) => `${view.outcome?.winners}` === '1'))).toEqual([0, 1, 0]);
    expect(chances(find((view) => `${view.outcome?.winners}` === '0,2'))).toEqual([0.5, 0, 0.5]);
  });

  test('follows moves, undo and reset', () => {
    const { states, actions } = playGame(game, { players: 3, seed: 1, rounds: 1 });
    const simulator = createSimulator(states[0]);
    const check = (state) => expect(range(3).map(simulator.winChance)).toEqual(chances(state));
    actions.forEach((action, ply) => {
      simulator.play(actionToMove(action));
      check(states[ply + 1]);
    });
    simulator.undo();
    check(states.at(-2));
    simulator.reset();
    check(states[0]);
  });

  test('follows the scores before that, and more closely the later it is', () => {
    const lead = (round) =>
      chances(
        find(
          (view) =>
            view.round === round &&
            view.scores[0] - 4 === view.scores[1] &&
            view.scores[1] === view.scores[2],
        ),
      );
    const [early, late] = [lead(2), lead(5)];
    expect(early[0] + early[1] + early[2]).toBeCloseTo(1);
    expect(early[0]).toBeGreaterThan(0.4);
    expect(late[0]).toBeGreaterThan(early[0]);
    expect(late[0]).toBeLessThan(0.9);
  });
});

test('a playout after some moves is the playout from the state that they lead to', () => {
  const { states, actions } = playOn(game, game.setup({ players: 4, seed: 1, rounds: 1 }));
  const simulator = createSimulator(states[0]);
  states.forEach((state, ply) => {
    simulator.reset();
    for (const action of actions.slice(0, ply)) simulator.play(actionToMove(action));
    const [continued, fresh] = [simulator, createSimulator(state)].map((one) => [
      one.playout(createRandom(ply)),
      read(one, 4),
    ]);
    expect(continued).toEqual(fresh);
  });
});

test('the longest round, from the choice of trump, is played and taken back', () => {
  const options = { players: 2, rounds: 2 };
  const end = findState(game, options, (view) => view.round === 2 && view.finishedTricks.length === 13);
  const played = playGame(game, { ...options, seed: end.config.seed });
  const [choosing, actions] = [played.states.at(-28), played.actions.slice(-27)];
  const simulator = createSimulator(choosing);
  expect(simulator.legalMoves(new Uint8Array(5))).toBe(5);
  for (const trump of range(5)) {
    simulator.play(80 + trump);
    expect(read(simulator, 2)).toEqual(
      expected(game, game.reduce(choosing, moveToAction(80 + trump, choosing.player))),
    );
    simulator.undo();
  }
  for (const action of actions) simulator.play(actionToMove(action));
  for (const _ of actions) simulator.undo();
  expect(read(simulator, 2)).toEqual(expected(game, choosing));
});

test('misuse is refused, and changes nothing', () => {
  const start = game.setup({ players: 3, seed: 1 });
  const simulator = createSimulator(start);
  for (const move of [-1, 85, 0.5, '3']) {
    expect(issueOf(() => simulator.play(move))).toContain(
      'invalid-argument | move | invalid-value | expected 0..84',
    );
  }
  expect(issueOf(simulator.undo)).toBe('invalid-argument |  | inconsistent | there is no move to take back');
  expect(issueOf(() => simulator.score(3))).toContain('invalid-argument | seat | invalid-value');
  expect(issueOf(() => simulator.legalMoves(new Uint8Array(12)))).toBe(
    'invalid-argument | out | invalid-value | it needs 13 slots',
  );
  expect(read(simulator, 3)).toEqual(expected(game, start));
  for (const ending of [simulator.reset, () => simulator.playout(createRandom(1))]) {
    simulator.play(start.hands[0][0]);
    ending();
    expect(faultOf(simulator.undo).code).toBe('invalid-argument');
  }
  expect(faultOf(() => simulator.play(0))).toEqual({ code: 'game-over', message: 'The round is over.' });
});

test('move ids are fixed, and convert both ways', () => {
  expect(range(MOVE_COUNT).map((move) => actionToMove(moveToAction(move, 4)))).toEqual(range(85));
  expect([0, 60, 79].map((move) => moveToAction(move, 1).card)).toEqual(['red-0', 'blue-12', 'purple-15']);
  expect(moveToAction(82, 1)).toEqual({ type: 'choose-trump', player: 1, color: 'green' });
  expect(Object.isFrozen(moveToAction(0, 0))).toBe(true);
  expect(issueOf(() => moveToAction(0, 5))).toContain('invalid-argument | player');
  expect(issueOf(() => moveToAction(85, 0))).toContain('invalid-argument | move');
});

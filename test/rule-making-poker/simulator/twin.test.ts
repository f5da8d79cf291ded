/** The simulator beside the reducer, move by move. */
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, withForfeits } from '../../../src/index.js';
import { rulebookOf } from '../../../src/rule-making-poker/deck/rulebook.js';
import { createSimulator, freeCells, standardDeck } from '../../../src/rule-making-poker/index.js';
import { firstComponent } from '../../../src/rule-making-poker/model/field/cell-set.js';
import { actionOf } from '../../../src/rule-making-poker/simulator/actions.js';
import { stateOf } from '../../../src/rule-making-poker/simulator/convert.js';
import { listMoves, makeMove } from '../../../src/rule-making-poker/simulator/play.js';
import { makeRandomMoves } from '../../../src/rule-making-poker/simulator/playout.js';
import * as shapes from '../../../src/rule-making-poker/simulator/shapes.js';
import { positionOf } from '../../../src/rule-making-poker/simulator/simulator.js';
import { range } from '../../support/checks.js';
import { playGame } from '../../support/play.js';
import { gameOf, pokerCases } from '../../support/poker-games.js';

const standardCases = pokerCases.map((one) => ({ ...one, deck: standardDeck }));
const asSet = (actions) => actions.map((action) => JSON.stringify(action)).sort();

function movesOf(simulator, out = new Uint32Array(simulator.maxMoves)) {
  return [...out.subarray(0, simulator.legalMoves(out))];
}

/** A random index. Each game favours one type of action, so that fields fill up in some and abilities abound in others. */
function pickIndex(actions, seed, random) {
  const favorite = ['take-card', 'use-rule', 'take-rule'][seed % 3];
  const liked = range(actions.length).filter((i) => actions[i].type === favorite);
  return liked.length > 0 && random.int(4) > 0 ? liked[random.int(liked.length)] : random.int(actions.length);
}

function compareEnd(game, state, simulator) {
  const { scores, winners } = game.outcome(state);
  const seats = range(scores.length);
  assert.equal(simulator.player, null);
  assert.deepEqual(seats.map(simulator.score), scores);
  assert.deepEqual(seats.map(simulator.total), scores);
  assert.deepEqual(simulator.winners(), winners);
  assert.deepEqual(
    seats.map(simulator.winChance),
    seats.map((seat) => Number(winners.includes(seat))),
  );
  assert.deepEqual(movesOf(simulator), []);
}

function compareGame(one) {
  const game = withForfeits(gameOf(one));
  const random = createRandom(one.options.seed);
  let state = game.setup(one.options);
  const forfeited = range(one.options.players - 2, 1).filter(() => random.int(4) === 0);
  for (const player of forfeited) state = game.reduce(state, { type: 'forfeit', player });
  const simulator = createSimulator(game, state);
  for (const seat of forfeited) assert.equal(simulator.winChance(seat), 0);
  const at = positionOf(rulebookOf(game), state);
  const out = new Uint32Array(simulator.maxMoves);
  const seen = [];
  const meanings = new Map();
  while (game.currentPlayer(state) !== null) {
    const moves = movesOf(simulator, out);
    const actions = moves.map(simulator.action);
    assert.equal(simulator.player, game.currentPlayer(state));
    assert.equal(simulator.winners(), null);
    assert.ok(moves.every((move, i) => i === 0 || move > moves[i - 1]));
    assert.deepEqual(asSet(actions), asSet(game.legalActions(state)));
    if (random.int(8) === 0) {
      const totals = game.score(game.view(state, null)).map(({ total }) => total);
      assert.deepEqual(range(totals.length).map(simulator.score), totals);
      const fresh = createSimulator(game, state);
      assert.deepEqual(asSet(movesOf(fresh, out).map(fresh.action)), asSet(actions));
    }
    const index = pickIndex(actions, one.options.seed, random);
    // Coordinates repeat every 16 cells, which only a wandering field gets to see.
    const meaning = JSON.stringify(actions[index], (key, value) =>
      key === 'player' ? null : key === 'row' || key === 'col' ? value & 15 : value,
    );
    assert.equal(meanings.get(moves[index]) ?? meaning, meaning);
    meanings.set(moves[index], meaning);
    seen.push(moves);
    simulator.play(moves[index]);
    state = game.reduce(state, actions[index]);
    // Each position numbers custom choices for itself.
    listMoves(at, at.scratch);
    const isSame = (move) => isDeepStrictEqual(actionOf(at, move), actions[index]);
    makeMove(at, at.scratch.moves.slice(0, at.scratch.size).find(isSame));
    assert.deepEqual(stateOf(at), { ...state, outcome: null });
  }
  compareEnd(game, state, simulator);
  for (const moves of seen.reverse()) {
    simulator.undo();
    assert.deepEqual(movesOf(simulator, out), moves);
  }
}

test.each([
  ['the standard deck', standardCases, 20],
  ['random decks', pokerCases, 120],
])(
  'it has the same moves, state, scores and winner with %s, and takes them all back',
  (_name, cases, numRuns) => {
    fc.assert(fc.property(cases, compareGame), { numRuns, endOnFailure: true });
  },
);

test('each draw of a playout is among as many moves as the reducer has, and it ends as the reducer does', () => {
  const compare = (one) => {
    const game = gameOf(one);
    const random = createRandom(one.options.seed);
    let state = game.setup(one.options);
    const simulator = createSimulator(game, state);
    const at = positionOf(rulebookOf(game), state);
    const draws = [];
    while (game.currentPlayer(state) !== null) {
      const legal = game.legalActions(state);
      const draw = random.int(legal.length);
      const int = (count) => {
        assert.equal(count, legal.length);
        return draw;
      };
      makeRandomMoves(at, { int }, 1);
      const reached = stateOf(at);
      state = legal
        .map((action) => game.reduce(state, action))
        .find((next) => isDeepStrictEqual({ ...next, outcome: null }, reached));
      assert.ok(state);
      draws.push(draw);
    }
    const length = draws.length;
    assert.equal(simulator.playout({ int: () => draws.shift(), float: () => 0 }), length);
    compareEnd(game, state, simulator);
  };
  fc.assert(fc.property(pokerCases, compare), { numRuns: 25, endOnFailure: true });
});

test('the numbers that a playout may draw stand for the legal moves, one each', () => {
  const compare = (one, plies) => {
    const game = gameOf(one);
    const { states } = playGame(game, one.options);
    const state = states[plies % (states.length - 1)];
    const legal = game.legalActions(state);
    const reached = range(legal.length).map((draw) => {
      const at = positionOf(rulebookOf(game), state);
      makeRandomMoves(at, { int: () => draw }, 1);
      return stateOf(at);
    });
    const asText = (next) => JSON.stringify(Object.entries({ ...next, outcome: null }).sort());
    assert.deepEqual(
      reached.map(asText).sort(),
      legal.map((action) => asText(game.reduce(state, action))).sort(),
    );
  };
  fc.assert(fc.property(pokerCases, fc.nat(), compare), { numRuns: 60, endOnFailure: true });
});

test('the free spots of every shape are the free cells of its field', () => {
  let checked = 0;
  for (let shape = 1; shape < 2 ** 16; shape++) {
    if (shapes.emptyRows(shape) > 0 || shapes.emptyColumns(shape) > 0 || firstComponent(shape) !== shape)
      continue;
    const field = range(16)
      .filter((cell) => (shape >> cell) & 1)
      .map((cell) => ({ row: cell >> 2, col: cell & 3 }));
    const spots = shapes.freeSpots(shape, true);
    const cells = range(shapes.countSpots(spots))
      .map((n) => shapes.nthSpot(spots, n))
      .map((spot) => ({ row: shapes.rowOfSpot(spot), col: shapes.colOfSpot(spot) }));
    assert.deepEqual(asSet(cells), asSet(freeCells(field)));
    checked++;
  }
  expect(checked).toBeGreaterThan(9000);
});

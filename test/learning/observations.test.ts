import { describe, expect, test } from 'vitest';
import { ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { createEncoder } from '../../src/learning/index.js';
import { createRuleMakingPoker } from '../../src/rule-making-poker/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { copy, freezeAll, range } from '../support/checks.js';
import { layOut } from '../support/poker.js';
import { busyDeck, customGame, GAMES, statesOf } from './games.js';

function observe(encoder, view) {
  const out = new Float32Array(encoder.observationSize);
  encoder.observe(view, out);
  return out;
}

/** The numbers of an observation that are not 0, by piece, each as its coordinates and then its value. */
function piecesOf(encoder, view) {
  const out = observe(encoder, view);
  const cells = (shape, offset, path) =>
    shape.length === 0
      ? out[offset] === 0
        ? []
        : [[...path, out[offset]]]
      : range(shape[0]).flatMap((i) =>
          cells(shape.slice(1), offset + i * shape.slice(1).reduce((a, b) => a * b, 1), [...path, i]),
        );
  return Object.fromEntries(
    encoder.layout.map(({ name, offset, shape }) => [name, cells(shape, offset, [])]),
  );
}

const SEAT_KEYS = ['seat', 'currentPlayer', 'startPlayer', 'turn', 'player', 'winner', 'asked'];
const SEAT_LISTS = ['forfeited', 'winners', 'skipped'];
const BY_SEAT = ['handSizes', 'tricksWon', 'out', 'scores', 'fields', 'rules'];

/** The same view with everyone moved on by one seat. */
function rotated(value, players, key) {
  const next = (seat) => (seat + 1) % players;
  const shift = (list) => [list.at(-1), ...list.slice(0, -1)];
  if (value === null || key === 'houseRules') return value;
  if (SEAT_KEYS.includes(key)) return next(value);
  if (SEAT_LISTS.includes(key)) return value.map(next);
  if (BY_SEAT.includes(key)) return shift(value);
  if (key === 'scoreSheet') return value.map(shift);
  if (Array.isArray(value)) return value.map((item) => rotated(item, players));
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [name, rotated(part, players, name)]),
  );
}

const asSet = (list) => [...list].sort();

function fieldShape(field, { frame }) {
  const corner = (axis) => (frame === 'fixed' ? 0 : Math.min(...field.map((cell) => cell[axis])));
  return asSet(field.map(({ card, row, col }) => [card, row - corner('row'), col - corner('col')].join()));
}

/** How to reduce each key of a view to what bears on play. Every key that is not named here matters whole. */
const ESSENCE = {
  options: ({ rounds, twoPlayerScoring }, view) => [rounds, view.players === 2 && twoPlayerScoring],
  scoreSheet: (sheet) => sheet.at(-1).map(Number),
  outcome: (outcome, view) => outcome && [outcome.winners, view.scores ? null : outcome.scores],
  fields: (fields, view) => fields.map((field) => fieldShape(field, view.houseRules)),
  rules: (rules) => rules.map(asSet),
  pending: ({ gifts, rule, thenPlace }) => [gifts?.map((gift) => gift.rule), rule, thenPlace === true],
  openRules: asSet,
  discardedCards: asSet,
  discardedRules: asSet,
};

/** These are fixed by the encoder, follow from other keys, or are only history. */
const LEFT_OUT = 'seat ply legalActions earlyActions lastTrick stoppedAt out'.split(' ');

describe.each(GAMES)('%s', (_name, game, [players]) => {
  const encoder = createEncoder(game, players);
  const states = [1, 2].flatMap((seed) => statesOf(game, players, seed));
  const views = states.map((state) => game.view(state, 0));
  const textOf = (view) => Buffer.from(observe(encoder, view).buffer).toString('latin1');

  test('the pieces fill the observation', () => {
    let end = 0;
    for (const { offset, shape } of encoder.layout) {
      expect(offset).toBe(end);
      end += shape.reduce((a, b) => a * b);
    }
    expect(end).toBe(encoder.observationSize);
  });

  test('a change to any one key that matters changes the observation', () => {
    const hidden = new Set();
    const varied = new Set();
    views.forEach((view, index) => {
      const text = textOf(view);
      for (const other of [views[(index + 1) % views.length], views[(index * 37) % views.length]]) {
        for (const key of Object.keys(view).filter((name) => !LEFT_OUT.includes(name))) {
          const essence = (from) => JSON.stringify(ESSENCE[key] ? ESSENCE[key](from[key], from) : from[key]);
          if (essence(view) === essence(other)) continue;
          // A score sheet has one row for each round.
          if (['round', 'scoreSheet'].includes(key) && view.scoreSheet && view.round !== other.round)
            continue;
          varied.add(key);
          if (textOf({ ...view, [key]: other[key] }) === text) hidden.add(key);
        }
      }
    });
    expect([...hidden]).toEqual([]);
    expect(varied.size).toBeGreaterThan(10);
  });

  test('seats count from the viewer', () => {
    for (const view of views.filter((_, index) => index % 3 === 0 || index === views.length - 1)) {
      let moved = view;
      for (const _ of range(players - 1)) {
        moved = rotated(moved, players);
        expect(textOf(moved) === textOf(view)).toBe(true);
      }
    }
  });

  test('a spectator is told from seat 0', () => {
    expect(piecesOf(encoder, game.view(states[9], null)).spectator).toEqual([[0, 1]]);
    expect(piecesOf(encoder, views[9]).spectator).toEqual([]);
  });

  test('it writes all of its own row and nothing beyond, from a frozen copy too', () => {
    const out = new Float32Array(encoder.observationSize + 1).fill(7);
    encoder.observe(freezeAll(copy(views[20])), out);
    expect([...out]).toEqual([...observe(encoder, views[20]), 7]);
  });
});

test('a view that its owner changes is read again', () => {
  const encoder = createEncoder(ruleMakingPoker, 4);
  const view = copy(ruleMakingPoker.view(layOut({ fields: ['2c 3c'] }), 0));
  expect(piecesOf(encoder, view).fields).toHaveLength(4);
  view.fields[0].pop();
  expect(piecesOf(encoder, view).fields).toHaveLength(2);
});

test('only a deck that can reverse the order of play has pieces for it, and they come last', () => {
  const lastPieces = (game) =>
    createEncoder(game, 4)
      .layout.slice(-2)
      .map(({ name }) => name);
  expect(lastPieces(ruleMakingPoker)).toEqual(['rules', 'scores']);
  expect([voodooPrince, ruleMakingPoker].map((game) => createEncoder(game, 4).observationSize)).toEqual([
    872, 1976,
  ]);
  for (const game of [createRuleMakingPoker(busyDeck), customGame]) {
    expect(lastPieces(game)).toEqual(['counterclockwise', 'reversesAfterRound']);
    const view = game.view(game.setup({ players: 4, seed: 1 }), 0);
    const flags = (change) =>
      Object.values(piecesOf(createEncoder(game, 4), { ...view, ...change })).slice(-2);
    expect(flags({ clockwise: false })).toEqual([[[0, 1]], []]);
    expect(flags({ reversesAfterRound: true })).toEqual([[], [[0, 1]]]);
  }
});

describe('Voodoo Prince, piece by piece', () => {
  const hands = [
    ['blue-3', 'red-4'],
    ['red-2', 'green-1'],
    ['blue-9', 'red-1'],
  ];
  function piecesAfter(houseRules, cards) {
    const game = createVoodooPrince({ byPlayers: { 3: { handSize: 2 } }, ...houseRules });
    let state = game.setup({ players: 3, seed: 1, firstTrump: 'red', deals: [hands], rounds: 3 });
    for (const card of cards)
      state = game.reduce(state, { type: 'play-card', player: game.currentPlayer(state), card });
    return piecesOf(createEncoder(game, 3), game.view(state, 2));
  }

  test('shows who played what, and when', () => {
    expect(piecesAfter({}, ['blue-3', 'red-2', 'blue-9', 'green-1'])).toMatchObject({
      currentPlayer: [[0, 1]],
      rounds: [[0, 3]],
      trump: [[0, 1]],
      hand: [[0, 1, 1]],
      leader: [[2, 1]],
      trick: [[2, 2, 1, 1]],
      played: [
        [0, 3, 9, 1],
        [1, 3, 3, 1],
        [2, 0, 2, 1],
      ],
      trickNumber: [
        [0, 2, 1],
        [2, 1, 2],
        [3, 3, 1],
        [3, 9, 1],
      ],
      voids: [[2, 3, 1]],
      tricksWon: [[2, 1]],
      out: [],
    });
  });

  test('shows who is out', () => {
    const byPlayers = { 3: { handSize: 2, tricksToGoOut: 1 } };
    expect(piecesAfter({ byPlayers }, ['blue-3', 'red-2', 'blue-9']).out).toEqual([[2, 1]]);
  });

  test('a trump that may be played on a trump shows no void', () => {
    expect(piecesAfter({ mayTrumpAfterTrump: true }, ['blue-3', 'red-2', 'red-1']).voids).toEqual([
      [2, 3, 1],
    ]);
  });

  test('shows how two players score', () => {
    const view = (twoPlayerScoring) =>
      voodooPrince.view(voodooPrince.setup({ players: 2, seed: 1, twoPlayerScoring }), 0);
    const encoder = createEncoder(voodooPrince, 2);
    expect(['shortfall', 'own-tricks'].map((way) => piecesOf(encoder, view(way)).shortfall)).toEqual([
      [[0, 1]],
      [],
    ]);
  });
});

test('poker, piece by piece', () => {
  const state = layOut({
    players: 3,
    fields: ['2d RJ / . Ks'],
    openCards: ['3c', 'Ac'],
    knownBottom: ['2c', 'Ad'],
  });
  expect(piecesOf(createEncoder(ruleMakingPoker, 3), ruleMakingPoker.view(state, 1))).toMatchObject({
    turn: [[2, 1]],
    phase: [[0, 1]],
    openCards: [
      [0, 1],
      [8, 1],
    ],
    openOrder: [
      [0, 2],
      [8, 1],
    ],
    knownBottom: [
      [1, 2],
      [4, 1],
    ],
    fields: [
      [2, 0, 0, 1, 1],
      [2, 0, 0, 14, 1],
      [2, 0, 1, 18, 1],
      [2, 1, 1, 12, 1],
      [2, 1, 1, 16, 1],
    ],
  });
});

import { describe, expect, test } from 'vitest';
import { createRandom, voodooPrince } from '../../../src/index.js';
import {
  createRuleMakingPoker,
  createSimulator,
  ruleMakingPoker as game,
  standardDeck,
} from '../../../src/rule-making-poker/index.js';
import {
  changed,
  faultOf,
  freezeAll,
  issueOf,
  looksEven,
  permutations,
  range,
  set,
} from '../../support/checks.js';
import { playGame } from '../../support/play.js';
import { card, gameWith, layOut, take } from '../../support/poker.js';

const start = freezeAll(game.setup({ players: 4, seed: 1 }));

function movesOf(simulator) {
  const out = new Uint32Array(simulator.maxMoves);
  return [...out.subarray(0, simulator.legalMoves(out))];
}

const idOf = (simulator, action) =>
  movesOf(simulator).find((move) => JSON.stringify(simulator.action(move)) === JSON.stringify(action));

const offered = (simulator, type, key) => [
  ...new Set(
    movesOf(simulator)
      .map(simulator.action)
      .filter((action) => action.type === type)
      .map((action) => action[key]),
  ),
];

function playedOut(simulator, seed) {
  return [simulator.playout(createRandom(seed)), range(4).map(simulator.score)];
}

describe('redeal', () => {
  // The last seat's turn ends the round, and two cards and two rules are turned up.
  const layout = {
    ...{ players: 2, turn: 1, openCards: [], openRules: ['flush'] },
    ...{ cardDeck: ['2c', '3c', '4c'], knownBottom: ['5c', '6c'], ruleDeck: ['pair-1', 'pair-2', 'fine'] },
  };

  function turnedUp(simulator) {
    simulator.play(idOf(simulator, take(1, 'flush')));
    const seen = `${offered(simulator, 'take-card', 'card')} ${offered(simulator, 'take-rule', 'rule').sort()}`;
    simulator.undo();
    return seen;
  }

  test('is uniform over both decks, and leaves the known bottom where it is', () => {
    const simulator = createSimulator(game, layOut(layout));
    const random = createRandom(1);
    const pairs = (items) => [...new Set(permutations(items).map((order) => `${order.slice(0, 2).sort()}`))];
    const draws = range(900).map(() => {
      simulator.redeal(0, random);
      return turnedUp(simulator);
    });
    const all = pairs(layout.cardDeck).flatMap((cards) =>
      pairs(layout.ruleDeck).map((rules) => `${cards} ${rules}`),
    );
    expect(looksEven(draws, all)).toBe(true);
  });

  test('turns up the known bottom in its order', () => {
    const simulator = createSimulator(game, layOut({ ...layout, cardDeck: ['2c'] }));
    for (const seed of range(10)) {
      simulator.redeal(1, createRandom(seed));
      expect(turnedUp(simulator)).toMatch(/^2c,5c /);
    }
  });

  test('does not depend on the order that was hidden', () => {
    const [one, other] = [start, game.sample(game.view(start, 0), createRandom(1))].map((state) => {
      const simulator = createSimulator(game, state);
      simulator.redeal(0, createRandom(2));
      return playedOut(simulator, 3);
    });
    expect(one).toEqual(other);
  });

  test('draws the cards of a tie-break again', () => {
    const state = layOut({ players: 2, turn: 1, fields: ['2c'], openRules: [], ruleDeck: ['fine'] });
    const simulator = createSimulator(game, state);
    const random = createRandom(1);
    const winners = range(100).map(() => {
      simulator.reset();
      simulator.redeal(0, random);
      simulator.playout(random);
      return simulator.winners()[0];
    });
    expect(looksEven(winners, [0, 1])).toBe(true);
  });

  test('is taken back by undo and by reset', () => {
    const simulator = createSimulator(game, start);
    const expected = playedOut(simulator, 1);
    simulator.reset();
    simulator.play(movesOf(simulator)[0]);
    simulator.redeal(0, createRandom(1));
    simulator.undo();
    expect(playedOut(simulator, 1)).toEqual(expected);
    simulator.reset();
    simulator.redeal(0, createRandom(1));
    expect(playedOut(simulator, 1)).not.toEqual(expected);
    simulator.reset();
    expect(playedOut(simulator, 1)).toEqual(expected);
  });
});

test('before the end, the chances add up to 1 and follow the scores, also when the lowest wins', () => {
  const lowest = gameWith([{ id: 'low', lowestWins: true }]);
  const chances = (rules) => {
    const state = layOut({
      game: lowest,
      players: 3,
      fields: ['2h 3h'],
      rules: [['each-hearts'], ['fine'], rules],
    });
    return range(3).map(createSimulator(lowest, state).winChance);
  };
  const [high, low, middle] = chances([]);
  expect(high + low + middle).toBeCloseTo(1);
  expect(high > middle && middle > low).toBe(true);
  expect(chances(['low'])[1]).toBeCloseTo(high);
});

describe('it refuses', () => {
  test('an illegal move with the fault of the reducer, and stays as it was', () => {
    const simulator = createSimulator(game, start);
    const before = movesOf(simulator);
    const [first] = offered(simulator, 'take-card', 'card');
    const move = idOf(simulator, card(0, first));
    expect(faultOf(() => simulator.play(move + 1))).toEqual(game.step(start, card(0, first, 0, 1)).error);
    expect(movesOf(simulator)).toEqual(before);
    simulator.play(move);
    expect(faultOf(() => simulator.play(move))).toMatchObject({ code: 'not-available', card: first });
  });

  test('every id near a legal one that is not legal itself', () => {
    for (const state of playGame(game, { players: 3, seed: 2 }).states.filter((_, ply) => ply % 6 === 5)) {
      const simulator = createSimulator(game, state);
      const legal = movesOf(simulator);
      const near = [legal[0], legal.at(-1)].flatMap((move) => range(30).map((bit) => move ^ (1 << bit)));
      for (const move of near.filter((id) => !legal.includes(id))) {
        expect(faultOf(() => simulator.play(move)).code).not.toBe('invalid-state');
      }
      expect(movesOf(simulator)).toEqual(legal);
    }
  });

  test('a move after the end, and an undo of nothing or of a playout', () => {
    const simulator = createSimulator(game, start);
    const [move] = movesOf(simulator);
    expect(faultOf(simulator.undo).code).toBe('invalid-argument');
    simulator.play(move);
    simulator.playout(createRandom(1));
    expect(faultOf(simulator.undo).code).toBe('invalid-argument');
    expect(faultOf(() => simulator.play(move)).code).toBe('game-over');
    expect(simulator.playout(createRandom(1))).toBe(0);
  });

  const random = createRandom(1);
  test.each([
    ...[undefined, -1, 0.5, '1', 2 ** 30, 2 ** 29].flatMap((move) => [
      ['play', [move], 'move'],
      ['action', [move], 'move'],
    ]),
    ...[undefined, [], new Uint8Array(999), new Uint32Array(2)].map((out) => ['legalMoves', [out], 'out']),
    ...['score', 'total', 'winChance'].flatMap((method) => [4, null].map((seat) => [method, [seat], 'seat'])),
    ['playout', [Math.random], 'random'],
    ['redeal', [0], 'random'],
    ['redeal', [random], 'seat'],
  ])('%s with %j', (method, values, path) => {
    expect(issueOf(() => createSimulator(game, start)[method](...values))).toContain(
      `invalid-argument | ${path} |`,
    );
  });

  test.each([
    ['a state in place of the game', [start], 'invalid-argument | game'],
    ['another game', [voodooPrince, start], 'invalid-argument | game | other-game'],
    ['no state', [game], 'invalid-state'],
    ['a view', [game, game.view(start, 0)], 'invalid-state'],
    ['another deck', [gameWith([]), start], 'invalid-state | deck.id | other-deck'],
    ['other rules', [createRuleMakingPoker(standardDeck, {}, { jokers: false }), start], 'other-rules'],
    ...[
      ['turn', 9],
      ['players', 1e9],
      ['openCards.0', 'Zz'],
      ['rules.0', ['nothing']],
      ['fields', null],
      ['pending.phase', 'rest'],
      ['discardedRules', start.ruleDeck],
      ['knownBottom', start.cardDeck.slice(0, 3)],
    ].map(([path, value]) => [`damaged ${path}`, [game, changed(start, set(path, value))], 'invalid-state']),
  ])('%s', (_name, values, issue) => {
    expect(issueOf(() => createSimulator(...values))).toContain(issue);
  });
});

test("a deck's own fault is blamed on the deck, and changes nothing", () => {
  const rule = { id: 'broken', text: { en: 'A test.' }, ability: { kind: 'custom', name: 'f' } };
  const broken = gameWith([rule], { abilities: { f: { choices: () => null, effects: () => [] } } });
  const simulator = createSimulator(broken, layOut({ game: broken, openCards: [], openRules: ['broken'] }));
  const moves = movesOf(simulator);
  for (const run of [() => simulator.play(moves[0]), () => simulator.playout(createRandom(1))]) {
    expect(faultOf(run)).toMatchObject({ code: 'invalid-deck', issues: [{ rule: 'broken' }] });
    expect(movesOf(simulator)).toEqual(moves);
  }
});

/** Large decks and long lists of choices cost no more than the position needs. */
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { createRuleMakingPoker, createSimulator } from '../../src/rule-making-poker/index.js';
import { copy, issueOf, range } from '../support/checks.js';
import { gameWith, layOut, take, use } from '../support/poker.js';

const text = { en: 'A test.' };
const custom = { id: 'x', text, ability: { kind: 'custom', name: 'f' } };
const useCustom = (value) => use(0, 'x', { kind: 'custom', value });

describe('a custom ability with a long list of choices', () => {
  function setUp() {
    const calls = { choices: 0, effects: 0 };
    const f = {
      choices({ openCards }) {
        calls.choices++;
        return range(200).map((n) => ({ n, cards: openCards.length }));
      },
      effects() {
        calls.effects++;
        return [];
      },
    };
    const game = gameWith([custom, { id: 'shield', protects: true }], { abilities: { f } });
    return { game, calls, state: layOut({ game, rules: [['x'], ['shield']] }) };
  }

  test('is listed once, however many of them are checked and played', () => {
    const { game, calls, state } = setUp();
    const view = game.view(state, 0);
    const simulator = createSimulator(game, state);
    const out = new Uint32Array(simulator.maxMoves);
    for (const move of out.subarray(0, simulator.legalMoves(out))) {
      const action = simulator.action(move);
      expect(game.checkAction(view, action)).toBeNull();
      game.reduce(copy(state), action);
      simulator.play(move);
      simulator.undo();
    }
    expect(calls.choices).toBe(1);
    expect(calls.effects).toBeLessThan(200 * 20);
  });

  test('is forgotten once newer lists have taken its room', () => {
    let calls = 0;
    const choices = () => {
      calls++;
      return range(40).map((n) => `${n}`.padEnd(50_000));
    };
    const game = gameWith([custom], { abilities: { f: { choices, effects: () => [] } } });
    const [first, ...others] = ['2c', '3c', '4c', '5c', '6c'].map((card) =>
      layOut({ game, rules: [['x']], openCards: [card] }),
    );
    const callsFor = (states) => {
      calls = 0;
      for (const state of states) game.legalActions(state);
      return calls;
    };
    expect([[first, others[0], first], others.slice(1), [first]].map(callsFor)).toEqual([2, 3, 1]);
  });

  test('is listed again for another table, and cannot be changed through an action', () => {
    const { game, state } = setUp();
    game.legalActions(state).at(-1).choice.value.n = 'changed';
    expect(game.step(state, useCustom({ cards: 4, n: 199 })).events[0].choice.value).toEqual({
      n: 199,
      cards: 4,
    });
    const other = layOut({ game, rules: [['x'], ['shield']], openCards: ['Kc'] });
    const endless = {};
    endless.n = endless;
    for (const value of [{ n: 199, cards: 4 }, { n: 1n }, endless]) {
      expect(game.step(other, useCustom(value)).error.reason).toBe('not-offered');
    }
  });
});

describe('a deck of a thousand rules that trade', () => {
  const trades = (copies, more) => ({ id: 'trade', copies, ability: { kind: 'trade-rule' }, ...more });

  test.each([
    [{}, 2, 200_000],
    [{}, 6, 1_000_000],
    [{ giveAway: true }, 4, 2_000_000],
  ])('with %j and %i players has a `maxMoves` that is small, and enough', (more, players, most) => {
    const game = createRuleMakingPoker({ id: 'trades', rules: [trades(1000, more)] });
    let state = game.setup({ players, seed: 1 });
    const { maxMoves } = createSimulator(game, state);
    expect(maxMoves).toBeLessThan(most);
    // One card a round makes the game as long as it can be, and the hands as large.
    let largest = state;
    for (let player = 0; player !== null; player = game.currentPlayer(state)) {
      const { pending, openCards, openRules, fields } = state;
      if (pending.phase === 'turn' && state.rules[player].length > 0 && player === 0) largest = state;
      if (pending.phase === 'use-now') state = game.reduce(state, { type: 'pass', player });
      else if (pending.phase === 'give')
        state = game.reduce(state, { ...pending.gifts[0], type: 'give-rule', to: player === 0 ? 1 : 0 });
      else if (player === state.startPlayer && fields[player].length < 16) {
        const cell = { row: fields[player].length >> 2, col: fields[player].length & 3 };
        state = game.reduce(state, { type: 'take-card', player, card: openCards[0], ...cell });
      } else state = game.reduce(state, take(player, openRules[0]));
    }
    expect(createSimulator(game, largest).legalMoves(new Uint32Array(maxMoves))).toBeGreaterThan(
      maxMoves / 20,
    );
  });

  test('refuses to list a hand of 300, and still plays it', () => {
    const effects = () => range(600).map((index) => ({ type: 'draw-rule', to: index % 2 }));
    const game = createRuleMakingPoker(
      { id: 'trades', rules: [custom, trades(999)] },
      { abilities: { f: { choices: () => [0], effects } } },
    );
    const start = game.setup({ players: 2, seed: 1, ruleOrder: ['x'] });
    const state = [take(0, 'x'), useCustom(0)].reduce(game.reduce, start);
    expect(issueOf(() => game.view(state, 1))).toContain('invalid-deck |  | too-large');
    const view = game.view(game.load(copy(state)), 0);
    const [[theirRule], [rule, ownRule]] = view.rules;
    const action = use(1, rule, { kind: 'trade-rule', ownRule, theirRule });
    expect(game.checkAction(view, action)).toBeNull();
    expect(game.sample(view, createRandom(1)).rules).toEqual(state.rules);
  });
});

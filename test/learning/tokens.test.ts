import { describe, expect, test } from 'vitest';
import { ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createEncoder } from '../../src/learning/index.js';
import { createRuleMakingPoker } from '../../src/rule-making-poker/index.js';
import { actionToMove } from '../../src/voodoo-prince/index.js';
import { faultOf, issueOf, range } from '../support/checks.js';
import { card, give, layOut, pass, playFrom, take, use } from '../support/poker.js';
import { busyDeck, customGame, GAMES, statesOf } from './games.js';

function allowed(encoder, view, chosen) {
  const mask = new Uint8Array(encoder.tokenCount).fill(9);
  encoder.mask(view, chosen, mask);
  return range(mask.length).filter((token) => mask[token] !== 0);
}

/** Every way through the masks, with the action at its end. */
function walk(encoder, view, tokens = []) {
  const action = encoder.toAction(view, tokens);
  const next = allowed(encoder, view, tokens);
  if (action) return [{ tokens, action, next }];
  return next.flatMap((token) => walk(encoder, view, [...tokens, token]));
}

const texts = (items) => items.map((item) => JSON.stringify(item)).sort();

test('the masks lead to exactly the legal actions, and each has those tokens', () => {
  const kinds = new Set();
  for (const [, game, counts] of GAMES) {
    for (const players of counts) {
      const encoder = createEncoder(game, players);
      const views = statesOf(game, players).flatMap((state) =>
        range(players).map((seat) => game.view(state, seat)),
      );
      for (const view of views) {
        const ends = walk(encoder, view);
        const actions = ends.map(({ action }) => action);
        expect(texts(actions)).toEqual(texts([...view.legalActions, ...view.earlyActions]));
        expect(actions.map((action) => encoder.toTokens(view, action)).join(' ')).toBe(
          ends.map(({ tokens }) => tokens).join(' '),
        );
        expect(ends.flatMap(({ next }) => next)).toEqual([]);
        for (const action of actions) kinds.add(action.choice?.kind ?? action.type);
        if (view.earlyActions.length > 0) kinds.add('early');
      }
    }
  }
  const abilities = busyDeck.rules.flatMap((rule) => rule.ability?.kind ?? []);
  const others = ['play-card', 'choose-trump', 'take-card', 'take-rule', 'give-rule', 'pass', 'early'];
  expect(kinds).toEqual(new Set([...abilities, ...others]));
});

test('a Voodoo Prince action is its move id', () => {
  const encoder = createEncoder(voodooPrince, 4);
  const view = voodooPrince.view(voodooPrince.setup({ players: 4, seed: 1 }), 0);
  expect(encoder.tokenCount).toBe(85);
  expect(allowed(encoder, view, [])).toEqual(view.legalActions.map(actionToMove));
});

describe('poker tokens', () => {
  const encoder = createEncoder(ruleMakingPoker, 4);
  const rule = (id) => 54 + ruleMakingPoker.deck.rules.findIndex((each) => each.id === id);
  const cell = (row, col) => 126 + 6 * (row + 1) + col + 1;
  const tokensIn = (state, action) => encoder.toTokens(ruleMakingPoker.view(state, action.player), action);

  test('are 168 for the standard deck, at every player count', () => {
    expect(range(5, 2).map((players) => createEncoder(ruleMakingPoker, players).tokenCount)).toEqual(
      range(5).fill(168),
    );
  });

  test('count cells from the corner of a floating field', () => {
    const layout = { players: 4, fields: ['2c'], turn: 0 };
    const { state } = playFrom(layout, card(0, 'Kc', 0, -1));
    const again = ruleMakingPoker.load({ ...state, turn: 0 });
    expect(tokensIn(layOut({}), card(0, 'Kc'))).toEqual([48, cell(0, 0)]);
    expect(tokensIn(again, card(0, 'Kd', 0, -2))).toEqual([49, cell(0, -1)]);
    expect(tokensIn(again, card(0, 'Kd', -1, 0))).toEqual([49, cell(-1, 1)]);
  });

  test('reach one cell beyond a full row, where its first card can move', () => {
    const state = layOut({ fields: ['2c 3c 4c 5c'], rules: [['move-card']] });
    const action = use(0, 'move-card', { ownCard: '2c', row: 0, col: 4 });
    expect(tokensIn(state, action)).toEqual([rule('move-card'), 4, cell(0, 4)]);
  });

  test('count cells from the origin in a fixed frame', () => {
    const game = createRuleMakingPoker(ruleMakingPoker.deck, {}, { frame: 'fixed' });
    const view = game.view(layOut({ game, fields: [''] }), 0);
    const placed = { ...view, fields: [[{ card: '2c', row: 2, col: 2 }], [], [], []] };
    expect(createEncoder(game, 4).toTokens(placed, card(0, 'Kc', 2, 3))).toEqual([48, cell(2, 3)]);
  });

  test('are the same for both orders of a swap', () => {
    const state = layOut({ fields: ['3c 2c'], rules: [['swap-cards-1']] });
    const swap = (ownCard, otherCard) => tokensIn(state, use(0, 'swap-cards-1', { ownCard, otherCard }));
    expect([swap('2c', '3c'), swap('3c', '2c')]).toEqual(range(2).fill([rule('swap-cards-1'), 4, 8]));
  });

  test('number the choices of each custom rule with two digits, which follow the pass', () => {
    const view = customGame.view(
      layOut({ game: customGame, openRules: ['odd-3'], rules: [['odd-1', 'odd-2']] }),
      0,
    );
    const custom = createEncoder(customGame, 4);
    const uses = walk(custom, view).filter(({ action }) => action.type === 'use-rule');
    expect(custom.tokenCount).toBe(96 + 12 + 100);
    expect(uses).toHaveLength(204);
    for (const { action, tokens } of uses) {
      const { n } = action.choice.value;
      expect(tokens).toEqual([action.rule === 'odd-1' ? 54 : 55, n < 100 ? 108 : 109, 108 + (n % 100)]);
      expect(custom.toTokens(view, { ...action, note: 'mine' })).toEqual(tokens);
    }
  });

  test('count opponents from the viewer, and end with the pass', () => {
    const layout = { turn: 2, openRules: ['cursed-hearts', 'draw-rule-1'] };
    const { state } = playFrom(layout, take(2, 'cursed-hearts'));
    expect([3, 0, 1].map((to) => tokensIn(state, give(2, 'cursed-hearts', to))[1])).toEqual([162, 163, 164]);
    expect(tokensIn(playFrom(layout, take(2, 'draw-rule-1')).state, pass(2))).toEqual([167]);
  });
});

describe('refusals', () => {
  const game = withForfeits(ruleMakingPoker);
  const encoder = createEncoder(game, 4);
  const state = layOut({});
  const view = game.view(state, 0);
  const [observation, mask] = [new Float32Array(encoder.observationSize), new Uint8Array(168)];
  const viewOf = (other, players = 4) => other.view(other.setup({ players, seed: 1 }), 0);
  const fixed = createRuleMakingPoker(ruleMakingPoker.deck, {}, { frame: 'fixed' });

  test.each([
    ['invalid-argument | game | missing', () => createEncoder()],
    ['invalid-argument | game | other-game', () => createEncoder({ ...voodooPrince, id: 'chess' }, 2)],
    ['invalid-argument | players', () => createEncoder(voodooPrince, 6)],
    ['invalid-argument | players', () => createEncoder(game, { players: 4 })],
    ['invalid-argument | view | invalid-value', () => encoder.observe(state, observation)],
    ['invalid-state | game | other-game', () => encoder.observe(viewOf(voodooPrince), observation)],
    ['invalid-state | deck.id | other-deck', () => encoder.mask(viewOf(customGame), [], mask)],
    ['invalid-argument | view.players', () => encoder.observe(viewOf(game, 3), observation)],
    ['invalid-state | houseRules | other-rules', () => encoder.observe(viewOf(fixed), observation)],
    ['invalid-state', () => encoder.observe({ ...view, openCards: ['Zz'] }, observation)],
    ['invalid-state', () => encoder.mask({ ...view, legalActions: [null] }, [], mask)],
    ['invalid-argument | out', () => encoder.observe(view, new Uint8Array(9999))],
    ['invalid-argument | out', () => encoder.observe(view, observation.subarray(1))],
    ['invalid-argument | out', () => encoder.mask(view, [], [])],
    ['invalid-argument | chosen', () => encoder.mask(view, mask)],
    ['invalid-argument | chosen', () => encoder.mask(view, [167], mask)],
    ['invalid-argument | tokens', () => encoder.toAction(view, 48)],
    ['invalid-argument | tokens', () => encoder.toAction(view, ['48'])],
    ['invalid-argument | tokens', () => encoder.toAction(view, [48, 133, 0])],
    ['invalid-argument | action', () => encoder.toTokens(view, { type: 'forfeit', player: 0 })],
    ['malformed-action', () => encoder.toTokens(view, null)],
  ])('%s', (issue, call) => {
    observation.fill(7);
    mask.fill(7);
    expect(issueOf(call)).toContain(issue);
    if (issue.startsWith('invalid-argument'))
      expect(new Set([...observation, ...mask])).toEqual(new Set([7]));
  });

  test('an illegal action has no tokens', () => {
    expect(faultOf(() => encoder.toTokens(view, pass(0)))).toEqual(game.checkAction(view, pass(0)));
    expect(() => encoder.toTokens(game.view(state, 1), card(0, 'Kc'))).toThrow();
  });
});

import { expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { ruleMakingPoker as game } from '../../src/rule-making-poker/index.js';
import { looksEven, permutations, range } from '../support/checks.js';
import { playGame, stepAll } from '../support/play.js';
import { layOut, use } from '../support/poker.js';

const cardDeck = ['2c', '3c', 'red-joker'];
const ruleDeck = ['fine', 'pair-1', 'pair-2'];
const state = layOut({ cardDeck, ruleDeck, knownBottom: ['5c', '4c'], rules: [['reveal-cards-1']] });
const view = game.view(state, 0);
const orders = permutations(cardDeck).flatMap((cards) =>
  permutations(ruleDeck).map((rules) => `${cards} ${rules}`),
);

test.each([
  ['sample', true, (random) => game.sample(view, random)],
  ['a sampler that returns the true state', false, () => state],
])('%s is uniform over every order of both decks: %s', (_, isUniform, draw) => {
  const random = createRandom(1);
  const drawn = range(3000).map(() => draw(random));
  expect(
    looksEven(
      drawn.map((one) => `${one.cardDeck} ${one.ruleDeck}`),
      orders,
    ),
  ).toBe(isUniform);
});

test('the cards that were seen going under the deck stay there', () => {
  const after = stepAll(game, game.sample(view, createRandom(1)), [use(0, 'reveal-cards-1')]).view;
  expect([after.openCards.slice(4).sort(), after.knownBottom]).toEqual([cardDeck, ['5c', '4c']]);
});

test('the seed comes from the generator', () => {
  expect(new Set([1, 2, 2].map((seed) => game.sample(view, createRandom(seed)).seed)).size).toBe(2);
});

test.each([2, 4, 6])('with %i players the public history replays in every sample', (players) => {
  const { states, actions } = playGame(game, { players, seed: 1 });
  states.forEach((now, ply) => {
    const sampled = game.sample(game.view(now, null), createRandom(ply));
    const deckBehind = (key, open) => [
      ...states[0][open],
      ...states[0][key].slice(0, states[0][key].length - now[key].length),
      ...sampled[key],
    ];
    const options = {
      players,
      seed: 1,
      cardOrder: deckBehind('cardDeck', 'openCards'),
      ruleOrder: deckBehind('ruleDeck', 'openRules'),
    };
    expect(actions.slice(0, ply).reduce(game.reduce, game.setup(options))).toEqual({ ...sampled, seed: '1' });
  });
});

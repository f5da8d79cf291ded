/** What the shared laws need to know of Voodoo Prince. */
import assert from 'node:assert/strict';
import { pack, rulesAt } from '../reference/voodoo-prince.js';
import { range } from '../support/checks.js';

const same = assert.deepEqual;

export const voodooTraits = {
  values: () => ({ card: pack(5), color: ['red', 'purple'], type: ['play-card', 'choose-trump', 'pass'] }),
  templates: [
    { type: 'play-card', card: 'red-0' },
    { type: 'choose-trump', color: 'red' },
  ],
  checkParts(game, state) {
    const { players, trick, finishedTricks, houseRules } = game.view(state, null);
    const plays = [...finishedTricks.flatMap((finished) => finished.plays), ...trick];
    const dealt = range(players).map((seat) => [
      ...game.view(state, seat).hand,
      ...plays.filter(({ player }) => player === seat).map(({ card }) => card),
    ]);
    const size = rulesAt(players, houseRules).hand;
    assert(dealt.every((hand) => hand.length === size));
    same(pack(players, houseRules).filter((card) => dealt.flat().includes(card)).length, players * size);
  },
  changeSecrets(state, seat) {
    state.config.seed = 'another';
    state.hands = state.hands.map((hand, holder) => (holder === seat ? hand : hand.map((card) => 79 - card)));
    // Fixed deals are secret too: whether there are any, and what they hold.
    const { deals, rounds } = state.config;
    state.config.deals = deals.length > 0 ? deals.slice(1).reverse() : range(rounds).map(() => state.hands);
  },
};

/** What the shared laws need to know of Rule Making Poker. */
import assert from 'node:assert/strict';
import { range } from '../support/checks.js';
import { FACES, PACK } from '../support/decks.js';

const same = assert.deepEqual;

export const pokerTraits = {
  values(view) {
    const cards = [...view.openCards, ...view.fields.flat().map(({ card }) => card), ...PACK.slice(0, 3)];
    const rules = [...view.openRules, ...view.rules.flat(), ...view.discardedRules.slice(-1), 'constructor'];
    const coordinates = range(9, -4);
    return {
      ...{ card: cards, ownCard: cards, otherCard: cards, openCard: cards, theirCard: cards },
      ...{ rule: rules, ownRule: rules, theirRule: rules, discardedRule: rules },
      ...{
        row: coordinates,
        col: coordinates,
        to: range(8, -1),
        seat: range(8, -1),
        value: [null, 0, 'As', {}],
      },
      kind: [
        'seize-turn',
        'draw-rule',
        'reveal-cards',
        'steal-rule',
        'discard-rule',
        'skip-turn',
        'end-game',
        'reverse',
      ],
      type: ['take-card', 'take-rule', 'use-rule', 'give-rule', 'pass'],
    };
  },
  templates: [
    { type: 'take-card', card: 'As', row: 0, col: 0 },
    { type: 'take-rule', rule: '' },
    { type: 'give-rule', rule: '', to: 0 },
    { type: 'use-rule', rule: '', choice: { kind: 'seize-turn' } },
    { type: 'use-rule', rule: '', choice: { kind: 'draw-rule' } },
    { type: 'pass' },
  ],
  checkParts(game, state) {
    const view = game.view(state, null);
    const placed = view.fields.flat().map(({ card }) => card);
    const cards = [
      ...state.cardDeck,
      ...view.knownBottom,
      ...view.openCards,
      ...view.discardedCards,
      ...placed,
    ];
    same(cards.sort(), (game.houseRules.jokers ? PACK : FACES).toSorted());
    const rules = [...state.ruleDeck, ...view.openRules, ...view.discardedRules, ...view.rules.flat()];
    same(rules.sort(), game.deck.rules.map(({ id }) => id).sort());
  },
  changeSecrets(state) {
    state.seed = 'another';
    state.cardDeck.reverse();
    state.ruleDeck.reverse();
  },
};

/** Stored games name their deck by these. They are the values that releases 1.0.0 and 1.1.0 gave: never renew them. */
import { expect, test } from 'vitest';
import firstComicDeck from '../../docs/examples/comic-deck-1.json';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import storedDeck from '../fixtures/deck.json';
import secondStoredDeck from '../fixtures/deck-2.json';

const text = { en: 'A function does this.' };
const each = (suit, points) => ({ kind: 'groups', size: 1, cards: { suits: [suit] }, points });
const houseDeck = (id, double) => ({
  id,
  rules: [
    ...standardDeck.rules,
    { id: 'corners', text, score: { kind: 'custom', name: 'corners' } },
    { id: 'hearts-not-spades', score: [each('h', 3), each('s', -1)] },
    { id: 'double', text, score: double },
    { id: 'pickpocket', text, ability: { kind: 'custom', name: 'pickpocket' } },
  ],
});
const custom = {
  scores: { corners: () => 0, double: () => 0 },
  abilities: { pickpocket: { choices: () => [], effects: () => [] } },
};

test.each([
  ['standard-1', 'c952d6ecec8ecc7ef185b325b4ea8b06', standardDeck],
  ['stored-1', '7999bcea56911fad9dd026a9d1f394f8', storedDeck],
  ['tablerules-comic-1', '5c39edbbed54825c9caf15cb55219fad', secondStoredDeck],
  ['tablerules-comic-1', '5c39edbbed54825c9caf15cb55219fad', firstComicDeck],
  ['house-1', '63a2802861166dbcafed7a3d5f54bfdb', houseDeck('house-1', { kind: 'custom', name: 'double' })],
  [
    'house-2',
    'b8ecc2c661ea193014e90b7abe7b5946',
    houseDeck('house-2', { kind: 'multiply', of: 'best-rule', factor: 2 }),
  ],
])('the released deck %s keeps its fingerprint', (id, fingerprint, deck) => {
  expect(createRuleMakingPoker(deck, custom).deckRef).toEqual({ id, fingerprint });
});

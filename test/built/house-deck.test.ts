import * as fc from 'fast-check';
import { playMatch, pokerHeuristicBot } from 'tablerules/bots';
import { createRuleMakingPoker, parseField } from 'tablerules/rule-making-poker';
import { arbitraryGame, pokerOptions } from 'tablerules/testing';
import { expect, test } from 'vitest';
import { houseGame as game } from '../../docs/examples/house-deck.js';
import { custom, earlierHouseDeck } from '../../docs/examples/house-deck-2.js';
import { pokerTraits } from '../rule-making-poker/traits.js';
import { checkLaws } from '../support/laws.js';
import { layOut, playFrom } from '../support/poker.js';

const ruleOrder = [
  'corners',
  'hearts-not-spades',
  'double',
  'flush',
  'pair-1',
  'pair-2',
  'fine',
  'pickpocket',
];

test.each([
  ['2c 3c BJ / . 4c . / 5c 6c .', ['corners'], [6]],
  ['2h 3h 4s RJ / BJ', ['hearts-not-spades'], [8]],
  ['2h 3h 2s', ['double', 'each-hearts', 'pair-1', 'fine'], [4, 4, 2, -4]],
  ['2h', ['double', 'fine'], [-4, -4]],
  ['2h 3h 2s', ['double', 'corners', 'pair-1'], [4, 4, 2]],
])('%s with %j scores %j', (field, rules, points) => {
  const [result] = game.score({ fields: [parseField(field)], rules: [rules] });
  expect(result.rules.map((rule) => rule.points)).toEqual(points);
});

test('the earlier deck has the fingerprint of its stored games, and the same corners', () => {
  const earlier = createRuleMakingPoker(earlierHouseDeck, custom);
  expect(earlier.deckRef).toEqual({ id: 'house-2', fingerprint: 'b8ecc2c661ea193014e90b7abe7b5946' });
  const table = { fields: [parseField('2c 3c BJ / . 4c . / 5c 6c .')], rules: [['corners']] };
  expect(earlier.score(table)).toEqual(game.score(table));
});

test('the corners are shown', () => {
  const [result] = game.score({ fields: [parseField('2c 3c BJ / . 4c .')], rules: [['corners']] });
  expect(result.rules[0].groups).toEqual([['2c'], ['black-joker']]);
});

test("the pickpocket takes an opponent's card, but none that holds their field together", () => {
  const layout = { game, fields: ['As', '2c 3c 4c'], rules: [['pickpocket']] };
  const uses = game.legalActions(layOut(layout)).filter(({ choice }) => choice);
  expect(uses.map(({ choice }) => choice.value.card).join(' ')).toBe('2c 2c 2c 2c 4c 4c 4c 4c');
  expect(playFrom(layout, uses.at(-1)).view.fields.slice(0, 2)).toEqual([
    parseField('As / 4c'),
    parseField('2c 3c'),
  ]);
});

test('the laws hold, and the bots can play it', () => {
  const kinds = new Set();
  const games = arbitraryGame(
    game,
    pokerOptions().map((options) => ({ ...options, ruleOrder })),
  );
  const property = fc.property(games, (played) => {
    checkLaws(game, pokerTraits, played);
    for (const { choice } of played.actions) kinds.add(choice?.kind);
  });
  fc.assert(property, { numRuns: 6 });
  expect(kinds).toContain('custom');
  const bot = pokerHeuristicBot(game);
  expect(playMatch(game, { players: 3, seed: 1, ruleOrder }, [bot, bot, bot]).outcome.winners).toHaveLength(
    1,
  );
});

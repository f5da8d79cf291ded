import { readFileSync } from 'node:fs';
import { replay } from 'tablerules';
import { ismctsBot, playMatch, pokerHeuristicBot, randomBot } from 'tablerules/bots';
import { createRuleMakingPoker, parseDeck } from 'tablerules/rule-making-poker';
import { describeRule } from 'tablerules/text';
import { expect, test } from 'vitest';

const bytes = readFileSync('docs/examples/comic-deck.json');
const game = createRuleMakingPoker(parseDeck(bytes));

test('every card is marked as ours, and is named and described in both languages', () => {
  expect(game.deck.rules).toHaveLength(35);
  for (const rule of game.deck.rules) {
    expect(rule.meta.designedBy).toBe('tablerules');
    expect([rule.name.en, describeRule(rule, 'en')].filter((text) => !/[a-z]/.test(text))).toEqual([]);
    expect([rule.name.ko, describeRule(rule, 'ko')].filter((text) => !/[가-힣]/.test(text))).toEqual([]);
  }
});

test('it uses all that JSON can say beyond the standard deck', () => {
  const words =
    'exclusive total best-rule only never inOrder forced skip-turn end-game protects lowestWins textOnly copies';
  expect(words.split(' ').filter((word) => !bytes.includes(`"${word}"`))).toEqual([]);
});

test.each([2, 3, 4, 5, 6])('bots play it to the end with %i players', (players) => {
  const kinds = [pokerHeuristicBot(game), randomBot, ismctsBot(game, { iterations: 5 })];
  for (const seed of [0, 1, 2]) {
    const bots = Array.from({ length: players }, (_, seat) => kinds[(seat + seed) % kinds.length]);
    const { record, outcome } = playMatch(game, { players, seed }, bots);
    expect(outcome.winners).toHaveLength(1);
    expect(game.score(game.view(replay(game, record).at(-1), null)).map(({ total }) => total)).toEqual(
      outcome.scores,
    );
  }
});

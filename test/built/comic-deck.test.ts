import { readFileSync } from 'node:fs';
import { openGame, replay } from 'tablerules';
import { ismctsBot, playMatch, pokerHeuristicBot, randomBot } from 'tablerules/bots';
import { createRuleMakingPoker, parseDeck } from 'tablerules/rule-making-poker';
import { describeRule } from 'tablerules/text';
import { expect, test } from 'vitest';

const bytes = readFileSync('docs/examples/comic-deck.json');
const game = createRuleMakingPoker(parseDeck(bytes));

test('every card is marked as ours, and is named and described in both languages', () => {
  expect(game.deck.rules).toHaveLength(53);
  for (const rule of game.deck.rules) {
    expect(rule.meta.designedBy).toBe('tablerules');
    expect([rule.name.en, describeRule(rule, 'en')].filter((text) => !/[a-z]/.test(text))).toEqual([]);
    expect([rule.name.ko, describeRule(rule, 'ko')].filter((text) => !/[가-힣]/.test(text))).toEqual([]);
  }
});

test('it uses all that JSON can say beyond the standard deck', () => {
  const words = `exclusive total best-rule penalties only never inOrder at members diagonal different-ranks distinct
    whose when forced skip-turn end-game trade-card take-discard reverse protects lowestWins textOnly winsWhen
    passesLeft reuseCards copies`;
  expect(words.split(/\s+/).filter((word) => !bytes.includes(`"${word}"`))).toEqual([]);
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

test('a game that was stored with the first comic deck opens with that one', () => {
  const decks = [game.deck, parseDeck(readFileSync('docs/examples/comic-deck-1.json'))];
  const { record } = JSON.parse(readFileSync('test/fixtures/format-2/rule-making-poker-deck-2.json', 'utf8'));
  expect(openGame(record, { decks }).game.deck).toEqual(decks[1]);
});

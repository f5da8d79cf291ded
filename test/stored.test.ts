/** What a release has stored must open in every later one. Never change a fixture or a pin to make this pass. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replay, ruleMakingPoker, voodooPrince } from '../src/index.js';
import { createRuleMakingPoker } from '../src/rule-making-poker/index.js';
import { digestOfMoves, readFixture, storedDeck } from './support/stored.js';

const games = [voodooPrince, ruleMakingPoker, createRuleMakingPoker(storedDeck)];
const fixtures = readdirSync(new URL('fixtures/format-1', import.meta.url)).map((name) => ({
  name,
  ...readFixture(`format-1/${name}`),
}));

describe.each(fixtures)('$name', ({ record, outcome, moves, saves }) => {
  const game = games.find(({ id, deckRef }) => id === record.game && deckRef?.id === record.deck?.id);

  test('its record replays with the same moves on offer, to the same result', () => {
    const states = replay(game, record);
    expect(game.outcome(states.at(-1))).toMatchObject(outcome);
    expect(digestOfMoves(game, states)).toBe(moves);
  });

  test('each of its saves opens whole, and finishes with the same result', () => {
    for (const { state, view } of saves) {
      const opened = game.load(state);
      expect(game.view(opened, 0)).toMatchObject(view);
      expect(game.outcome(record.actions.slice(view.ply).reduce(game.reduce, opened))).toMatchObject(outcome);
    }
  });
});

test('the saves cover every phase at every player count', () => {
  const kinds = fixtures.flatMap(({ record, saves }) =>
    saves.map(({ view }) => `${record.game} ${view.players} ${view.phase}`),
  );
  expect(new Set(kinds).size).toBe(4 * 3 + 5 * 6);
});

test('the standard deck is pinned', () => {
  expect(ruleMakingPoker.deckRef).toMatchInlineSnapshot(`
    {
      "fingerprint": "c952d6ecec8ecc7ef185b325b4ea8b06",
      "id": "standard-1",
    }
  `);
});

test('the shuffles of some seeds are pinned', () => {
  const lines = [0, -1, 'tablerules', '부두 프린스'].flatMap((seed) => {
    const { trump, hand } = voodooPrince.view(voodooPrince.setup({ players: 4, seed }), 3);
    const { openCards, openRules } = ruleMakingPoker.view(ruleMakingPoker.setup({ players: 4, seed }), 0);
    return [`${trump}: ${hand.join(' ')}`, [...openCards, ...openRules].join(' ')];
  });
  expect(lines).toMatchInlineSnapshot(`
    [
      "purple: red-5 yellow-4 yellow-8 yellow-9 green-6 blue-2 blue-7 blue-9 blue-10 blue-11 purple-0 purple-4 purple-9",
      "5h 7h Kh red-joker replace-card each-clubs royal-flush rainbow-square",
      "green: red-5 red-6 red-7 yellow-4 yellow-10 green-0 green-2 blue-0 blue-1 blue-4 blue-5 blue-7 purple-12",
      "5d 6d Ad black-joker each-rule seize-turn-2 each-court fine",
      "green: red-1 red-6 red-12 green-7 green-10 blue-1 blue-2 blue-9 blue-11 blue-12 purple-1 purple-3 purple-11",
      "5s 7s 3h 9s each-even straight-flush make-ten most-hearts",
      "blue: red-2 red-4 red-6 red-12 yellow-1 yellow-2 green-3 blue-6 blue-11 blue-12 purple-3 purple-6 purple-12",
      "2c 8h 7s Jh fine connected-run-1 wins-on-tie largest-black",
    ]
  `);
});

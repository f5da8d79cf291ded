/** What a release has stored must open in every later one. Never change a fixture or a pin to make this pass. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRandom, replay, ruleMakingPoker, voodooPrince, withForfeits } from '../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../src/rule-making-poker/index.js';
import { createVoodooPrince } from '../src/voodoo-prince/index.js';
import { digestOfMoves, readFixture, storedDeck, storedDeck2 } from './support/stored.js';

const fixturesIn = (folder) =>
  readdirSync(new URL(`fixtures/${folder}`, import.meta.url)).map((name) => ({
    name: `${folder}/${name}`,
    ...readFixture(`${folder}/${name}`),
  }));
const fixtures = fixturesIn('format-1');

/** The game that a record was made with. */
function gameOf({ deck, houseRules, actions }) {
  const rules = [standardDeck, storedDeck, storedDeck2].find(({ id }) => id === deck?.id);
  const game = rules ? createRuleMakingPoker(rules, {}, houseRules) : createVoodooPrince(houseRules);
  return actions.some(({ type }) => type === 'forfeit') ? withForfeits(game) : game;
}

describe.each([...fixtures, ...fixturesIn('format-2')])('$name', ({ record, outcome, moves, saves }) => {
  const game = gameOf(record);

  test('its views are still accepted', () => {
    for (const { view } of saves) {
      expect(game.view(game.load(game.sample(view, createRandom(1))), 0)).toMatchObject(view);
    }
  });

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

test.each([voodooPrince, ruleMakingPoker])(
  'the standard $id still writes just what the first release did',
  (game) => {
    for (const { record, saves } of fixtures.filter(
      (one) => one.record.game === game.id && one.record.deck?.id === game.deckRef?.id,
    )) {
      const states = replay(game, record);
      expect(saves.map(({ view }) => states[view.ply])).toStrictEqual(saves.map(({ state }) => state));
    }
  },
);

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

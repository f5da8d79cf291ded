/** What a release has stored must open in every later one. Never change a fixture or a pin to make this pass. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRandom, openGame, replay, ruleMakingPoker, voodooPrince } from '../src/index.js';
import { changed, copy, faultOf, set } from './support/checks.js';
import { digestOfMoves, readFixture, storedDeck, storedDeck2, storedDeck3 } from './support/stored.js';

const fixturesIn = (folder) =>
  readdirSync(new URL(`fixtures/${folder}`, import.meta.url)).map((name) => ({
    name: `${folder}/${name}`,
    ...readFixture(`${folder}/${name}`),
  }));
const fixtures = fixturesIn('format-1');

const decks = [storedDeck, storedDeck2, storedDeck3];

describe.each([...fixtures, ...fixturesIn('format-2'), ...fixturesIn('format-3')])(
  '$name',
  ({ record, text, outcome, moves, saves }) => {
    const opened = openGame(JSON.stringify(record), { decks });
    const { game } = opened;
    const states = replay(game, record);

    test('its record replays with the same moves on offer, to the same result', () => {
      expect(opened).toMatchObject({ id: record.game, record: { ...record, format: 3 } });
      expect(openGame(opened.record, { decks }).state).toEqual(opened.state);
      expect(game.outcome(opened.state).winners).toEqual(outcome.winners);
      if (text) expect(openGame(text, { decks }).record).toEqual(record);
      expect(digestOfMoves(game, states)).toBe(moves);
    });

    test('each of its saves opens whole, and opens again once it is saved anew', () => {
      for (const { state, view } of saves) {
        const migrated = openGame(state, { decks }).state;
        const sampled = game.sample(game.view(migrated, 0), createRandom(1));
        for (const one of [migrated, sampled]) expect(game.view(game.load(copy(one)), 0)).toMatchObject(view);
        // A finished game keeps its outcome, where its record has today's.
        if (view.outcome) expect(game.outcome(migrated)).toMatchObject(outcome);
        else expect(migrated).toEqual(states[view.ply]);
      }
    });
  },
);

test.each([
  ['voodoo-prince-stopped', 'outcome.winners', [], 'outcome'],
  ['voodoo-prince-stopped', 'forfeited', [0], 'outcome'],
  ['voodoo-prince-forfeit', 'inner.format', 2, 'format'],
  ['voodoo-prince-forfeit', 'inner.forfeited', [0], 'inner'],
  ['voodoo-prince-forfeit', 'note', 1, 'note'],
  ['voodoo-prince-short-hands', 'format', 1, 'format'],
  ['rule-making-poker-stopped', 'outcome', null, 'forfeited'],
  ['rule-making-poker-stopped', 'outcome.winners', [], 'outcome.winners'],
  ['rule-making-poker-forfeit', 'outcome.scores.0', 999, 'outcome.scores'],
  ['rule-making-poker-house-rules', 'outcome.scores.0', 999, 'outcome.scores'],
])('the last save of %s is refused with a wrong %s', (name, key, value, path) => {
  const { state } = readFixture(`format-2/${name}.json`).saves.find(({ view }) => view.outcome);
  expect(faultOf(() => openGame(changed(state, set(key, value))))).toMatchObject({
    code: 'invalid-state',
    path,
  });
});

test('a game that a forfeited seat ended by reaching the target stays finished, and its record goes on', () => {
  for (const { state, outcome, record } of readFixture('forfeited-target-1.1.0.json')) {
    const { game, state: migrated } = openGame(state);
    expect(game.outcome(game.load(copy(migrated)))).toEqual(outcome);
    expect(game.hooks.simulate(migrated).winners()).toEqual(outcome.winners);
    expect(game.outcome(openGame(record).state)).toBeNull();
  }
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

import { expect, test } from 'vitest';
import { createRecord, openGame, ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { issueOf } from '../support/checks.js';

const options = { players: 3, seed: 1 };
const state = voodooPrince.setup(options);
const mine = {
  id: 'mine',
  rules: [{ id: 'x', text: { en: 'x' }, score: { kind: 'custom', name: 'x' }, copies: 9 }],
};
const custom = { scores: { x: () => 1 } };
const mineState = createRuleMakingPoker(mine, custom, { jokers: false }).setup(options);

test.each(['', '\ufeff', ' \r\n'])('opens JSON text that starts with %j', (start) => {
  expect(openGame(start + JSON.stringify(state))).toMatchObject({ id: 'voodoo-prince', state, record: null });
});

test('switches forfeits on only for a game that has one', () => {
  const accepts = (actions) => openGame(createRecord(ruleMakingPoker, options, actions)).game.acceptsForfeits;
  expect([accepts([]), accepts([{ type: 'forfeit', player: 1 }])]).toEqual([false, true]);
});

test('picks the deck by its fingerprint, and makes the game with its functions and house rules', () => {
  const older = { ...mine, rules: [{ ...mine.rules[0], copies: 8 }] };
  const { game } = openGame(mineState, { decks: [older, mine], custom });
  expect([game.deck.rules.length, game.houseRules.jokers]).toEqual([9, false]);
  expect(issueOf(() => openGame(mineState, { decks: [older], custom }))).toContain(
    'another version of the deck "mine"',
  );
});

test("prefers the caller's own copy of the standard deck, which may have other names", () => {
  const renamed = {
    ...standardDeck,
    rules: standardDeck.rules.map((rule) => ({ ...rule, name: { de: 'Karte' } })),
  };
  expect(openGame(ruleMakingPoker.setup(options), { decks: [renamed] }).game.deck.rules[0].name).toEqual({
    de: 'Karte',
  });
});

test.each([
  ['{ "game": ', {}, 'invalid-text |  | not-json'],
  [[], {}, 'invalid-state |  | invalid-value'],
  [{ ...state, game: 'chess' }, {}, 'invalid-state | game | invalid-value'],
  [{ ...state, houseRules: { doll: 1 } }, {}, 'invalid-state | houseRules.doll'],
  [{ ...state, houseRules: undefined }, {}, 'invalid-state | houseRules | missing'],
  [voodooPrince.view(state, 0), {}, 'invalid-state | format | missing'],
  [{ ...createRecord(voodooPrince, options, []), actions: [1] }, {}, 'invalid-record | actions[0]'],
  [mineState, {}, 'invalid-state | deck | other-deck | it uses the deck "mine"'],
  [mineState, { decks: [mine] }, 'invalid-deck | rules[0].score.name | no-function'],
  [
    mineState,
    { deck: mine },
    'invalid-argument | deck | unknown-key | unknown key, the nearest known one is "decks"',
  ],
])('refuses call %#', (saved, given, issue) => {
  expect(issueOf(() => openGame(saved, given))).toContain(issue);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, RulesError, voodooPrince, withForfeits } from '../../src/index.js';
import {
  createRuleMakingPoker,
  follow,
  ruleMakingPoker as game,
  standardDeck,
} from '../../src/rule-making-poker/index.js';
import { pokerHouseRules, pokerOptions, pokerStates } from '../../src/testing/index.js';
import { issueOf } from '../support/checks.js';
import { hostile } from '../support/damage.js';
import { playGame } from '../support/play.js';

const { states, actions } = playGame(game, { players: 3, seed: 1 });
const view = game.view(states[0], 0);
const mine = createRuleMakingPoker(standardDeck, {}, { jokers: false });

test.each([
  [() => game.sample(view, Math.random), 'random | invalid-value'],
  [() => game.sample(states[0], createRandom(1)), 'view | invalid-value'],
  [() => follow(voodooPrince, {}), 'game | other-game'],
  [() => follow(game), 'log | missing'],
  [() => game.hooks.turnsUpSecret(states[0]), 'events | missing'],
  [() => pokerStates(mine), 'limits.id | unknown-key'],
  [() => pokerStates({ game: mine }), 'limits.game | unknown-key'],
  [() => pokerOptions({ frame: 'fixed' }), 'limits.frame | unknown-key'],
  [() => pokerStates({}, standardDeck), 'game | invalid-value'],
  [() => pokerStates(3), 'limits | invalid-value'],
])('a wrong argument is named %#', (run, issue) => {
  expect(issueOf(run)).toContain(`invalid-argument | ${issue}`);
});

test('a state is no view to check an action by', () => {
  expect(game.checkAction(states[0], actions[0])).toMatchObject({ code: 'invalid-argument', path: 'view' });
});

test('the arbitraries take any game of poker', () => {
  const [state] = fc.sample(pokerStates({}, withForfeits(mine)), 1);
  expect(state.houseRules).toEqual(mine.houseRules);
  expect(new Set(fc.sample(pokerHouseRules(), 300).map((rules) => JSON.stringify(rules))).size).toBe(16);
});

test('a damaged state or view gives a RulesError, or an answer, and never hangs', () => {
  const ply = fc.nat(actions.length - 1);
  const cases = ply.chain((n) =>
    fc.tuple(
      hostile(fc.constant(states[n])),
      hostile(fc.constant(game.view(states[n], 0))),
      fc.constant(actions[n]),
    ),
  );
  const codes = new Set();
  const property = fc.property(cases, ([state, seen, action]) => {
    for (const run of [
      () => game.currentPlayer(state),
      () => game.legalActions(state),
      () => game.reduce(state, action),
      () => game.view(state, 0),
      () => game.outcome(state),
      () => game.sample(seen, createRandom(1)),
      () => game.score(seen),
    ]) {
      try {
        run();
      } catch (error) {
        if (!(error instanceof RulesError)) throw error;
        codes.add(error.code);
      }
    }
  });
  fc.assert(property, { numRuns: 400 });
  expect(codes).toContain('invalid-state');
});

import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, predict, withForfeits } from '../../src/index.js';
import { copy, range } from '../support/checks.js';
import { checkLaws } from '../support/laws.js';
import { hastyGames } from '../support/poker.js';
import { pokerTraits } from './traits.js';

test('the laws hold over random decks and house rules, with early actions', () => {
  const seen = new Set();
  const property = fc.property(hastyGames(), ([game, played]) => {
    checkLaws(game, pokerTraits, played).forEach((events, ply) => {
      for (const { type } of events) seen.add(type);
      if (played.actions[ply].player !== game.currentPlayer(played.states[ply])) seen.add('early');
    });
    for (const value of Object.values(game.houseRules)) seen.add(value);
  });
  fc.assert(property, { numRuns: 40, endOnFailure: true });
  const wanted = ['early', 'turn-lost', 'turn-seized', false, 'fixed', 'finish-round'];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
});

test('with forfeits, every state loads and samples, and no seat that forfeited wins', () => {
  const steps = new Set();
  const property = fc.property(hastyGames(withForfeits), ([game, { states }]) => {
    for (const state of states.slice(-3)) {
      const view = game.view(state, 1);
      assert.deepEqual(game.load(copy(state)), state);
      assert.deepEqual(game.view(game.load(copy(game.sample(view, createRandom(1)))), 1), view);
    }
    const { outcome, forfeited, phase, earlyActions } = game.view(states.at(-1), 1);
    assert.deepEqual([phase, earlyActions, forfeited.includes(outcome.winners[0])], ['over', [], false]);
    if (forfeited.length > 0) steps.add(outcome.decidedBy);
  });
  fc.assert(property, { numRuns: 80, endOnFailure: true });
  expect([...steps]).toEqual(expect.arrayContaining(['forfeit', 'score', 'draw']));
});

test('predict gives the true result, and is null just when samples of the view disagree', () => {
  const random = createRandom(1);
  const answers = new Set();
  const property = fc.property(hastyGames(), ([game, { states, actions }]) => {
    actions.forEach((action, ply) => {
      const view = game.view(states[ply], action.player);
      const resultFrom = (state) => {
        const { state: next, events } = game.step(state, action);
        return { view: game.view(next, action.player), events };
      };
      const truth = resultFrom(states[ply]);
      const predicted = predict(game, view, action);
      const differs = () => JSON.stringify(resultFrom(game.sample(view, random))) !== JSON.stringify(truth);
      if (predicted) assert.deepEqual(predicted, truth);
      else assert(range(40).some(differs), 'nothing hidden turned up');
      answers.add(predicted === null);
    });
  });
  fc.assert(property, { numRuns: 30, endOnFailure: true });
  expect(answers.size).toBe(2);
});

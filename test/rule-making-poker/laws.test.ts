import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, predict } from '../../src/index.js';
import { range } from '../support/checks.js';
import { checkLaws } from '../support/laws.js';
import { randomGames } from '../support/poker.js';
import { pokerTraits } from './traits.js';

test('the laws hold over random decks and house rules, with early actions', () => {
  const seen = new Set();
  const property = fc.property(randomGames(), ([game, played]) => {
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

test('predict gives the true result, and is null just when samples of the view disagree', () => {
  const random = createRandom(1);
  const answers = new Set();
  const property = fc.property(randomGames(), ([game, { states, actions }]) => {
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
  fc.assert(property, { numRuns: 15, endOnFailure: true });
  expect(answers.size).toBe(2);
});

import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { voodooOptions } from '../../src/testing/index.js';
import { voodooPrince as game, resolveTrick } from '../../src/voodoo-prince/index.js';
import { COLORS, pack, referenceGame, TABLE, trickWinner } from '../reference/voodoo-prince.js';
import { range } from '../support/checks.js';

function fixedOptions(players) {
  const { hand } = TABLE[players];
  const deal = fc
    .shuffledSubarray(pack(players), { minLength: players * hand })
    .map((cards) => range(players).map((seat) => cards.slice(seat * hand, (seat + 1) * hand)));
  return fc
    .tuple(
      voodooOptions({ players }),
      fc.constantFrom(...COLORS),
      fc.array(deal, { minLength: 1, maxLength: 5 }),
    )
    .map(([options, firstTrump, deals]) => ({ ...options, firstTrump, deals, rounds: deals.length }));
}

test.each([2, 3, 4, 5])('whole games of %i players agree with the reference, move by move', (players) => {
  let sharedWins = 0;
  const property = fc.property(fixedOptions(players), (options) => {
    const random = createRandom(options.seed);
    const events = [];
    const model = referenceGame(options, events);
    let state = game.setup(options);
    let step = model.next();
    while (!step.done) {
      const view = game.view(state, step.value.currentPlayer);
      assert.deepEqual(view, { ...view, ...step.value });
      const action = view.legalActions[random.int(view.legalActions.length)];
      const result = game.step(state, action);
      step = model.next(action);
      assert.deepEqual(result.events, events.splice(0));
      state = result.state;
    }
    assert.deepEqual(game.outcome(state), step.value);
    sharedWins += Number(step.value.winners.length > 1);
  });
  fc.assert(property, { numRuns: 100, endOnFailure: true });
  expect(sharedWins).toBeGreaterThan(0);
});

test.each([2, 3, 4, 5])(
  'resolveTrick agrees with the reference for %i players, on unfinished tricks too',
  (players) => {
    const sharp = pack(players).filter((card) => /^(red|blue|green)-(0|1|5|7|10|12|15)$/.test(card));
    const tricks = fc.shuffledSubarray(sharp, { minLength: 1, maxLength: players });
    const property = fc.property(tricks, fc.constantFrom(...COLORS), (cards, trump) => {
      const { winner, tricks: worth } = trickWinner(cards, trump, players);
      expect(resolveTrick({ cards, trump, players })).toEqual({ winner, tricks: worth });
    });
    fc.assert(property, { numRuns: 1000 });
  },
);

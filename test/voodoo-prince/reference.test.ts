import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { voodooHouseRules } from '../../src/testing/index.js';
import { createVoodooPrince, resolveTrick, voodooPrince } from '../../src/voodoo-prince/index.js';
import { COLORS, pack, referenceGame, trickWinner } from '../reference/voodoo-prince.js';
import { fixedOptions, housesWithDeals } from './houses.js';

/** Plays a random game on the engine and the model, and returns its events. */
function playBeside(houseRules, options) {
  const game = houseRules ? createVoodooPrince(houseRules) : voodooPrince;
  const random = createRandom(options.seed);
  const [events, all] = [[], []];
  const model = referenceGame(options, events, houseRules);
  let state = game.setup(options);
  let step = model.next();
  while (!step.done) {
    const view = game.view(state, step.value.currentPlayer);
    assert.deepEqual(view, { ...view, ...step.value });
    const action = view.legalActions[random.int(view.legalActions.length)];
    const result = game.step(state, action);
    step = model.next(action);
    assert.deepEqual(result.events, events.splice(0));
    all.push(...result.events);
    state = result.state;
  }
  assert.deepEqual(game.outcome(state), step.value);
  return all;
}

test.each([2, 3, 4, 5])('whole games of %i players agree with the reference, move by move', (players) => {
  let sharedWins = 0;
  const property = fc.property(fixedOptions(players), (options) => {
    sharedWins += Number(playBeside(undefined, options).at(-1).outcome.winners.length > 1);
  });
  fc.assert(property, { numRuns: 100, endOnFailure: true });
  expect(sharedWins).toBeGreaterThan(0);
});

test('whole games under random house rules agree with the reference, move by move', () => {
  const seen = new Set();
  const property = fc.property(housesWithDeals, ([houseRules, options]) => {
    const events = playBeside(houseRules, options);
    if (events.some((event) => event.stillIn)) seen.add('the hands run out');
    if (events.some((event) => event.trump === null)) seen.add('no trump');
    if (events.some((event) => event.doll)) seen.add('doll');
    if (events.at(-1).targetScore) seen.add(`the target after ${events.at(-2).type}`);
  });
  fc.assert(property, { numRuns: 200, endOnFailure: true });
  expect([...seen].sort()).toEqual([
    'doll',
    'no trump',
    'the hands run out',
    'the target after round-scored',
    'the target after went-out',
  ]);
});

test('resolveTrick agrees with the reference under random house rules', () => {
  const cases = fc.tuple(voodooHouseRules(), fc.integer({ min: 2, max: 5 })).chain(([houseRules, players]) =>
    fc.record({
      houseRules: fc.constant(houseRules),
      players: fc.constant(players),
      cards: fc.shuffledSubarray(pack(players, houseRules), { minLength: 1, maxLength: players }),
      trump: fc.constantFrom(...COLORS, ...(houseRules.openingTrump === 'none' ? [null] : [])),
    }),
  );
  const property = fc.property(cases, (trick) => {
    const { winner, tricks } = trickWinner(trick.cards, trick.trump, trick.players, trick.houseRules);
    assert.deepEqual(resolveTrick(trick), { winner, tricks });
  });
  fc.assert(property, { numRuns: 500 });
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

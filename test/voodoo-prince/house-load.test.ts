import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RulesError } from '../../src/index.js';
import { createVoodooPrince, marshmallowTest, voodooPrince } from '../../src/voodoo-prince/index.js';
import { pack } from '../reference/voodoo-prince.js';
import { changed, copy, issueOf, range, set } from '../support/checks.js';
import { damaged } from '../support/damage.js';
import { findState, playGame, playOn } from '../support/play.js';
import { houseStates, tinyRules } from './houses.js';

const short = createVoodooPrince(tinyRules(3, 4, 1));
const choosing = (game, round = 2) =>
  findState(game, { players: 3 }, (view) => view.phase === 'choose-trump' && view.round === round);

test.each([
  [marshmallowTest, 2, set('format', 1), 'format | invalid-value | expected 2, got 1'],
  [voodooPrince, 2, set('format', 2), 'format | invalid-value | expected 1, got 2'],
  [marshmallowTest, 2, set('houseRules.doll', true), 'houseRules | other-rules'],
  [marshmallowTest, 2, set('hands.0.0', 0), 'hands[0][0] | invalid-value | red-0 is not in play'],
  [marshmallowTest, 2, set('sheet.0.0', 14), 'sheet[0] | inconsistent | no round gives more than 13 points'],
  [
    marshmallowTest,
    3,
    set('sheet', [
      [10, 0, 0],
      [10, 0, 0],
      [null, null, null],
    ]),
    'sheet | inconsistent | an earlier round reached',
  ],
  [marshmallowTest, 3, set('round.earlierTrick.trump', null), 'round.earlierTrick.trump | inconsistent'],
  [voodooPrince, 2, set('round.earlierTrick.trump', null), 'round.earlierTrick.trump | inconsistent'],
  [
    voodooPrince,
    2,
    set('round.earlierTrick.plays.2', { player: 0, card: 0 }),
    'round.earlierTrick.plays | inconsistent',
  ],
  [
    short,
    2,
    (state) => {
      state.round.startPlayer = (state.player + 2) % 3;
    },
    'round.earlierTrick | inconsistent | its winner, or the next',
  ],
])('load refuses damage %#', (game, round, damage, issue) => {
  expect(issueOf(() => game.load(changed(choosing(game, round), damage)))).toContain(
    `invalid-state | ${issue}`,
  );
});

test('the largest game loads: 100 fixed deals of the whole pack, played out', () => {
  const game = createVoodooPrince({
    byPlayers: { 5: { handSize: 16, tricksToGoOut: 100 } },
    splitRanks: range(16),
  });
  const deal = range(5).map((seat) => pack(5).filter((_, index) => index % 5 === seat));
  const { states } = playGame(game, { players: 5, seed: 1, rounds: 100, deals: range(100).map(() => deal) });
  expect(states.length).toBe(8100);
  for (const state of [...states.slice(-83, -79), states.at(-1)])
    expect(game.load(copy(state))).toEqual(state);
});

test('the most points load: a shortfall of 100', () => {
  const game = createVoodooPrince({ byPlayers: { 2: { handSize: 1, tricksToGoOut: 100 } } });
  const end = playGame(game, { players: 2, seed: 1, rounds: 100 }).states.at(-1);
  expect(game.view(game.load(copy(end)), null).scoreSheet[0]).toContain(100);
});

test('whatever load accepts under random house rules plays to the end, and loads there', () => {
  const verdicts = new Set();
  // Damage to the rules is always refused, so it would only use up the runs.
  const cases = houseStates.chain(([game, { houseRules, ...state }]) =>
    fc.tuple(fc.constant(game), fc.array(damaged(fc.constant(state)), { minLength: 12, maxLength: 12 })),
  );
  const property = fc.property(cases, ([game, saves]) => {
    for (const saved of saves) {
      let state = null;
      try {
        state = game.load({ ...saved, houseRules: game.storedHouseRules });
      } catch (error) {
        if (!(error instanceof RulesError)) throw error;
      }
      verdicts.add(state === null);
      if (state) assert(game.outcome(game.load(copy(playOn(game, state).states.at(-1)))).winners.length > 0);
    }
  });
  fc.assert(property, { numRuns: 100, endOnFailure: true });
  expect(verdicts.size).toBe(2);
});

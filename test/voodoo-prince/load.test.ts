import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RulesError } from '../../src/index.js';
import { createVoodooPrince, voodooPrince as game, marshmallowTest } from '../../src/voodoo-prince/index.js';
import { pack } from '../reference/voodoo-prince.js';
import { changed, copy, issueOf, range, set } from '../support/checks.js';
import { damaged } from '../support/damage.js';
import { findState, playGame, playOn } from '../support/play.js';
import { houseStates, tinyRules } from './houses.js';

const find = (wanted) => findState(game, { players: 3, rounds: 3 }, wanted);
const first = find((view) => view.ply === 0);
const middle = find(
  (view) => view.round === 2 && view.finishedTricks.length === 2 && view.trick.length === 1,
);
const choosing = find((view) => view.phase === 'choose-trump');
const over = find((view) => view.phase === 'over');
const deal = [range(11).concat(16, 17), range(9, 18).concat(range(4, 32)), range(7, 36).concat(range(6, 48))];
const DISAGREES = 'inconsistent | it does not agree with the cards played';

test.each([
  [first, set('extra', 1), 'extra | unknown-key'],
  [first, set('config.seed', 1), 'config.seed | invalid-value'],
  [first, set('hands.0.0', 80), 'hands[0][0] | invalid-value | expected <=79'],
  [first, set('hands.0.0', 11), 'hands[0][0] | invalid-value | red-11 is not in play with 3 players'],
  [first, set('hands.1.0', first.hands[0][0]), 'hands[1][0] | duplicate'],
  [
    first,
    set('hands.2', first.hands[2].slice(1)),
    'hands[2] | inconsistent | it holds or played 12 cards, not 13',
  ],
  [
    first,
    set('hands.2', first.hands[2].toReversed()),
    'hands[2] | inconsistent | the cards are out of order',
  ],
  [first, set('hands', first.hands.slice(1)), 'hands | inconsistent | there must be 3 hands'],
  [first, set('config.firstPlayer', 3), 'config.firstPlayer | invalid-value | expected 0..2'],
  [first, set('config.firstPlayer', 5), 'config.firstPlayer | invalid-value | expected <=4'],
  [first, set('config.firstPlayer', 1), 'round.startPlayer | inconsistent | the first player starts round 1'],
  [first, set('config.deals', [[[], [], []]]), 'config.deals[0][0] | inconsistent | 0 cards, not 13'],
  [
    first,
    set('config.deals', [deal.with(1, deal[1].toReversed())]),
    'config.deals[0][1] | inconsistent | the cards are',
  ],
  [first, set('round.trump', null), 'round.trump | inconsistent | round 1 starts with a trump'],
  [first, set('round.trump', 5), 'round.trump | invalid-value | expected <=4'],
  [first, set('player', 1), `player | ${DISAGREES}`],
  [first, set('player', null), `player | ${DISAGREES}`],
  [first, set('ply', 1), `ply | ${DISAGREES}`],
  [first, set('sheet.0.1', 3), `sheet | ${DISAGREES}`],
  [
    first,
    set('round.earlierTrick', choosing.round.earlierTrick),
    'round.earlierTrick | inconsistent | it is kept until',
  ],
  [middle, set('ply', 7), `ply | ${DISAGREES}`],
  [middle, set('ply', 88), `ply | ${DISAGREES}`],
  [middle, set('config.rounds', 1), 'round.number | inconsistent | the game has only 1 rounds'],
  [middle, set('round.number', 3), 'sheet | inconsistent | it must have a row for each of 3 rounds'],
  [middle, set('sheet.0.0', null), 'sheet[0] | inconsistent | every seat must have its points'],
  [middle, set('sheet.0', [1, 2]), 'sheet[0] | inconsistent | every seat must have its points'],
  [middle, set('round.startPlayer', 4), 'round.startPlayer | invalid-value | expected 0..2'],
  [
    middle,
    set('round.startPlayer', (middle.round.startPlayer + 1) % 3),
    'round.finishedTricks[0][0] | inconsistent | it could not have been played. Seat',
  ],
  [
    middle,
    set('round.trump', null),
    'round.finishedTricks[0][0] | inconsistent | it could not have been played',
  ],
  [middle, set('round.tricksWon', [3, 3, 3]), `round.tricksWon | ${DISAGREES}`],
  [middle, set('trick.0.card', 15), 'trick[0] | invalid-value | red-15 is not in play'],
  [middle, (s) => s.trick.unshift(...s.round.finishedTricks.pop()), `round.finishedTricks | ${DISAGREES}`],
  [
    choosing,
    set('round.earlierTrick.plays.1.player', 3),
    'round.earlierTrick.plays[1] | invalid-value | expected 0..2',
  ],
  [
    choosing,
    set('round.earlierTrick.plays.0.card', 15),
    'round.earlierTrick.plays[0] | invalid-value | red-15',
  ],
  ...range(3)
    .filter((seat) => seat !== choosing.player)
    .map((seat) => [
      choosing,
      set('round.startPlayer', seat),
      'round.earlierTrick | inconsistent | its loser must start',
    ]),
  [
    choosing,
    (s) => {
      for (const play of s.round.earlierTrick.plays) play.player = s.round.startPlayer;
    },
    'round.earlierTrick | inconsistent | its loser must start',
  ],
  [over, set('config.rounds', 4), `round.number | ${DISAGREES}`],
])('load refuses damage %#', (state, damage, issue) => {
  expect(issueOf(() => game.load(changed(state, damage)))).toContain(`invalid-state | ${issue}`);
});

test('load takes fixed deals, and returns a copy', () => {
  const saved = changed(first, set('config.deals', [deal]));
  const state = game.load(saved);
  expect(state).toEqual(saved);
  expect(state.hands).not.toBe(saved.hands);
});

test('load refuses a hand that holds a colour that its player did not follow', () => {
  const state = find(({ trick }) => trick.length === 2 && trick[0].card[0] !== trick[1].card[0]);
  const [lead, reply] = state.trick;
  const taken = [
    ...state.hands.flat(),
    ...[...state.round.finishedTricks.flat(), lead].map(({ card }) => card),
  ];
  const spare = range(11, lead.card & ~15).find((card) => !taken.includes(card));
  const hand = state.hands[reply.player].with(0, spare).sort((a, b) => a - b);
  expect(issueOf(() => game.load(changed(state, set(`hands.${reply.player}`, hand))))).toMatch(
    /must follow it/,
  );
});

const short = createVoodooPrince(tinyRules(3, 4, 1));
const choosingIn = (rules, round = 2) =>
  findState(rules, { players: 3 }, (view) => view.phase === 'choose-trump' && view.round === round);

test.each([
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
  [game, 2, set('round.earlierTrick.trump', null), 'round.earlierTrick.trump | inconsistent'],
  [
    game,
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
])('load refuses damage %# under its own rules', (rules, round, damage, issue) => {
  expect(issueOf(() => rules.load(changed(choosingIn(rules, round), damage)))).toContain(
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
        state = game.load({ ...saved, houseRules: game.houseRules });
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

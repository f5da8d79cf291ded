import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleMakingPoker, withForfeits } from '../../src/index.js';
import { voodooHouseRules } from '../../src/testing/index.js';
import { createVoodooPrince, solveRound, voodooPrince } from '../../src/voodoo-prince/index.js';
import { copy, freezeAll, issueOf } from '../support/checks.js';
import { playGame } from '../support/play.js';

/** Minimax through `reduce`. It knows no rule, merges no cards and remembers nothing. */
function bruteForce(game, start) {
  const seat = game.currentPlayer(start);
  const { round } = game.view(start, seat);
  function value(state, low, high) {
    const points = state.sheet[round - 1][seat];
    if (points !== null) return points;
    const isOwn = game.currentPlayer(state) === seat;
    for (const action of game.legalActions(state)) {
      const next = value(game.reduce(state, action), low, high);
      if (isOwn) low = Math.max(low, next);
      else high = Math.min(high, next);
      if (low >= high) break;
    }
    return isOwn ? low : high;
  }
  return game
    .legalActions(start)
    .map((action) => ({ action, points: value(game.reduce(start, action), -1, Infinity) }))
    .toSorted((a, b) => b.points - a.points);
}

/** The most cards a hand at which brute force is quick, by the number of players. */
const CARDS = { 2: 6, 3: 5, 4: 4, 5: 3 };

/** Few ranks and few tricks, so that dolls, splits and going out are common. */
const smallTables = fc
  .record({
    houseRules: voodooHouseRules(),
    players: fc.integer({ min: 2, max: 5 }),
    topRank: fc.integer({ min: 3, max: 7 }),
    splitRanks: fc.subarray([0, 1, 2, 3, 5]),
    tricksToGoOut: fc.integer({ min: 1, max: 4 }),
  })
  .map(({ houseRules, players, topRank, splitRanks, tricksToGoOut }) => {
    const count = { lowRank: 0, topRank, handSize: CARDS[players], tricksToGoOut };
    return [{ ...houseRules, splitRanks, targetScore: null, byPlayers: { [players]: count } }, players];
  });

test('it agrees with brute force under any house rules, at any moment of a round', () => {
  const scorings = fc.constantFrom('shortfall', 'own-tricks');
  const check = ([houseRules, players], twoPlayerScoring, seed, ply) => {
    const game = createVoodooPrince(houseRules);
    const { states } = playGame(game, { players, seed, twoPlayerScoring, rounds: 2 });
    const state = states[ply % (states.length - 1)];
    expect(solveRound(state)).toEqual(bruteForce(game, state));
  };
  fc.assert(fc.property(smallTables, scorings, fc.nat(), fc.nat(), check), { numRuns: 150 });
});

test.each([2, 3, 4, 5])('it agrees with brute force at the end of standard rounds for %i', (players) => {
  const { states } = playGame(voodooPrince, { players, seed: 1, rounds: 8 });
  const late = states.filter(
    (state) => state.player !== null && state.hands[state.player].length === CARDS[players],
  );
  expect(late.length).toBeGreaterThan(1);
  for (const state of late) expect(solveRound(state)).toEqual(bruteForce(voodooPrince, state));
});

test('in a whole deal, the points of the best action can be kept to the end', () => {
  let state = voodooPrince.setup({ players: 2, seed: 6, rounds: 1 });
  let promised = solveRound(state)[0].points;
  while (voodooPrince.currentPlayer(state) !== null) {
    const [best] = solveRound(state);
    if (best.action.player === 0) {
      expect(best.points).toBeGreaterThanOrEqual(promised);
      promised = best.points;
    }
    state = voodooPrince.reduce(state, best.action);
  }
  expect(voodooPrince.outcome(state).scores[0]).toBeGreaterThanOrEqual(promised);
  expect(solveRound(state)).toEqual([]);
});

test('a target score and forfeits change nothing', () => {
  const byPlayers = { 4: { topRank: 5, handSize: 5, tricksToGoOut: 2 } };
  const short = withForfeits(createVoodooPrince({ byPlayers, targetScore: 1 }));
  const plain = createVoodooPrince({ byPlayers });
  for (let seed = 0; seed < 20; seed++) {
    const state = short.reduce(short.setup({ players: 4, seed }), { type: 'forfeit', player: 1 });
    expect(solveRound(freezeAll(copy(state)))).toEqual(solveRound(plain.setup({ players: 4, seed })));
  }
});

test('it gives null past `maxNodes`, and never a wrong answer on the way', () => {
  const game = createVoodooPrince({ byPlayers: { 2: { handSize: 5, tricksToGoOut: 3 } } });
  const state = game.setup({ players: 2, seed: 1 });
  const results = Array.from({ length: 60 }, (_, i) => solveRound(state, { maxNodes: 1 + i * i }));
  expect(results[0]).toBeNull();
  expect(results.at(-1)).not.toBeNull();
  for (const result of results.filter(Boolean)) expect(result).toEqual(results.at(-1));
});

const state = voodooPrince.setup({ players: 4, seed: 1 });

test.each([
  ['invalid-argument | maxnodes | unknown-key', () => solveRound(state, { maxnodes: 1 })],
  ['invalid-argument | maxNodes', () => solveRound(state, { maxNodes: 0 })],
  ['invalid-argument', () => solveRound(state, 1000)],
  ['invalid-state', () => solveRound(voodooPrince.view(state, 0))],
  ['invalid-state', () => solveRound(ruleMakingPoker.setup({ players: 2, seed: 1 }))],
  ['invalid-state', () => solveRound({ ...state, hands: state.hands.map(() => state.hands[0]) })],
])('it refuses with %s (%#)', (issue, call) => {
  expect(issueOf(call)).toContain(issue);
});

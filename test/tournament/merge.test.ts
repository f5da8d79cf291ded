/** Never change a fixture to make this pass: what a release has stored must merge in every later one. */
import { readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeResults, randomBot, runTournament } from '../../src/bots/index.js';
import { ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { changed, copy, freezeAll, issueOf, set } from '../support/checks.js';
import { flaky, storedBots, throwing } from '../support/entrants.js';
import { readFixture } from '../support/stored.js';

const base = { bots: [randomBot, flaky(throwing, 12), randomBot], seed: 1, options: { rounds: 1 } };
const run = (more) => runTournament(voodooPrince, { ...base, ...more });

test.each([{}, { seating: 'shuffled', onFailure: 'forfeit' }])(
  'ranges that cut through deals merge to one run, in any order and grouping, with %j',
  async (settings) => {
    const whole = await run({ ...settings, from: 1, games: 22 });
    expect(whole.failed).toBeGreaterThan(2);
    const singles = [];
    for (let from = 1; from < 23; from++) singles.push(await run({ ...settings, from, games: 1 }));
    const orders = fc.shuffledSubarray(singles, { minLength: singles.length });
    const property = fc.property(orders, fc.array(fc.integer({ min: 1, max: 6 })), (parts, sizes) => {
      const queue = [...parts];
      for (const size of sizes) queue.push(copy(mergeResults(freezeAll(queue.splice(0, size)))));
      expect(JSON.stringify(mergeResults(queue))).toBe(JSON.stringify(whole));
    });
    fc.assert(property, { numRuns: 25 });
    expect(copy(whole)).toStrictEqual(whole);
  },
);

test('fractions merge exactly too, though their sums depend on the order', async () => {
  const fractions = {
    id: 'fractions',
    setup: () => [],
    currentPlayer: (moves) => (moves.length < 3 ? moves.length : null),
    view: () => null,
    reduce: (moves, move) => [...moves, move],
    outcome: (scores) => ({ scores, winners: [0, 1, 2].filter((seat) => scores[seat] > 0.2) }),
  };
  const bot = (_, random) => random.float();
  const play = (from, games) => runTournament(fractions, { bots: [bot, bot, bot], seed: 1, from, games });
  const parts = await Promise.all([play(23, 17), play(11, 12), play(10, 1), play(0, 10)]);
  expect(mergeResults(copy(parts))).toEqual(await play(0, 40));
});

const fixtures = readdirSync(new URL('../../fixtures/tournaments', import.meta.url))
  .filter((name) => name.endsWith('.json'))
  .map((name) => ({ name, ...readFixture(`tournaments/${name}`) }));

function rerun({ game, houseRules, settings }, more) {
  const rules = game === voodooPrince.id ? createVoodooPrince(houseRules) : ruleMakingPoker;
  return runTournament(rules, { bots: storedBots, ...settings, ...more });
}

test('there are stored results of each version', () => {
  expect(fixtures.map(({ name }) => name.slice(0, 3))).toEqual(['1.0', '1.0', '1.1', '1.1']);
});

describe.each(fixtures)('$name', (fixture) => {
  const { parts, whole } = fixture;

  test('its parts merge to its whole', () => {
    expect(mergeResults(parts)).toStrictEqual(whole);
  });

  test('the same options play the same games today, under the same id', async () => {
    const today = await rerun(fixture);
    const { deals, ...withoutDeals } = today;
    expect(whole.deals ? today : mergeResults([withoutDeals])).toStrictEqual(whole);
  });

  test('it merges with a range that is played today, and has differences only if it had them', async () => {
    const [[from, to]] = parts[1].ranges;
    expect(mergeResults([await rerun(fixture, { from, games: to - from }), parts[0]])).toStrictEqual(whole);
  });
});

describe('a damaged result is refused by its path', async () => {
  const result = await run({ from: 2, games: 8 });
  test.each([
    [set('ranges', [[9, 2]]), 'ranges[0] | inconsistent | it ends at 2, before its start at 9'],
    [set('ranges', [[2, 11]]), 'finished | inconsistent'],
    [set('finished', result.finished + 1), 'finished | inconsistent'],
    [set('failed', result.failed + 1), 'finished | inconsistent'],
    [set('onFailure', 'forfeit'), 'finished | inconsistent'],
    [set('bots.1.scores', []), 'bots[1].scores | inconsistent | it counts 0 games'],
    [set('seats.2.winShares.0.1', 99), 'seats[2].winShares | inconsistent'],
    [set('bots.0.winShares.0.0', 2), 'bots[0].winShares[0][0] | invalid-value'],
    [set('failures.0.index', 10), 'failures[0].index | inconsistent'],
    [set('failures.1', result.failures[0]), 'failures | inconsistent'],
    [set('deals.cut', []), 'deals.cut | inconsistent'],
    [set('deals.cut.0.index', 1), 'deals.cut | inconsistent'],
    [set('deals.cut.1.seating', [0, 0, 1]), 'deals.cut[1] | inconsistent'],
    [set('deals.cut.1.outcome', { scores: [1], winners: [0] }), 'deals.cut[1] | inconsistent'],
    [set('deals.whole', {}), 'deals.whole["bots[0].winShare"] | inconsistent'],
    [(damaged) => damaged.deals.whole['differences[2][1]'].pop(), 'deals.whole["differences[2][1]"]'],
  ])('case %#', (change, issue) => {
    expect(issueOf(() => mergeResults([changed(result, change)]))).toContain(
      `invalid-argument | [0].${issue}`,
    );
  });

  test('but not one whose failures were dropped', () => {
    expect(mergeResults([{ ...result, failures: [] }])).toEqual({ ...result, failures: [] });
  });
});

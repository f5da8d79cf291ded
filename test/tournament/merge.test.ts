/** Never change a fixture to make this pass: what a release has stored must merge in every later one. */
import { readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeResults, randomBot, runTournament } from '../../src/bots/index.js';
import { replay, ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { auction, bidders } from '../support/auction.js';
import { changed, copy, faultOf, freezeAll, issueOf, set } from '../support/checks.js';
import { firstAction, flaky, storedBots, throwing } from '../support/entrants.js';
import { readFixture } from '../support/stored.js';

const bots = { steady: randomBot, flaky: flaky(throwing, 12), first: firstAction };
const run = (more) => runTournament(voodooPrince, { bots, seed: 1, options: { rounds: 1 }, ...more });

test.each([{}, { seating: 'shuffled' }, { players: 2 }, { players: 2, seating: 'shuffled' }])(
  'ranges merge to one run, in any order and grouping, with %j',
  async (settings) => {
    const whole = await run({ ...settings, from: 1, games: 16 });
    expect(whole.failed).toBeGreaterThan(2);
    const singles = [await run({ ...settings, from: 5, games: 0 })];
    for (let from = 1; from < 17; from++) singles.push(await run({ ...settings, from, games: 1 }));
    const orders = fc.shuffledSubarray(singles, { minLength: singles.length });
    const property = fc.property(orders, fc.array(fc.integer({ min: 1, max: 6 })), (parts, sizes) => {
      const queue = [...parts];
      for (const size of sizes) queue.push(copy(mergeResults(freezeAll(queue.splice(0, size)))));
      expect(JSON.stringify(mergeResults(queue))).toBe(JSON.stringify(whole));
    });
    fc.assert(property, { numRuns: 6 });
    expect(copy(whole)).toStrictEqual(whole);
  },
);

test('fractions merge exactly too, though their sums depend on the order', async () => {
  const outcome = ({ bids }) => ({ scores: bids, winners: [0, 1, 2].filter((seat) => bids[seat] > 0) });
  const settings = { bots: bidders([0, 50, 90, 0]), players: 3, seed: 1, seating: 'shuffled' };
  const play = (from, games) => runTournament({ ...auction, outcome }, { ...settings, from, games });
  const parts = await Promise.all([play(23, 17), play(11, 12), play(10, 1), play(0, 10)]);
  expect(mergeResults(copy(parts))).toEqual(await play(0, 40));
  expect(mergeResults([parts[0], parts[3]]).ranges).toEqual([
    [0, 10],
    [23, 40],
  ]);
});

test('results that do not belong together are refused', async () => {
  const first = await run({ games: 2 });
  const refusalWith = async (more) => {
    const other = await run({ from: 2, games: 1, ...more });
    return issueOf(() => mergeResults([first, other]));
  };
  expect(await refusalWith({ from: 1 })).toContain('duplicate | game 1 is there twice');
  expect(await refusalWith({ seed: 2 })).toContain('[1] | inconsistent | it is of another tournament');
  expect(await refusalWith({ bots: { flaky: bots.flaky, ...bots } })).toContain(
    'its bots are "flaky", "steady", "first", not "steady", "flaky", "first"',
  );
  expect(await refusalWith({ bots: Object.values(bots) })).toMatch(
    /names\[1\] \| missing .*bots: \{ mine: myBot/,
  );
  expect(issueOf(() => mergeResults([]))).toContain('expected length >=1');
  expect(faultOf(() => mergeResults([{ ...first, format: 4 }])).code).toBe('unsupported-format');
});

const fixtures = readdirSync(new URL('../fixtures/tournaments', import.meta.url))
  .filter((name) => name.endsWith('.json'))
  .map((name) => ({ name, ...readFixture(`tournaments/${name}`) }));
const ofVersion = (version) => fixtures.filter(({ name }) => name.startsWith(version));
const gameOf = ({ game, houseRules }) =>
  game === voodooPrince.id ? createVoodooPrince(houseRules) : ruleMakingPoker;
const rerun = (fixture, more) =>
  runTournament(gameOf(fixture), { bots: storedBots, ...fixture.settings, ...more });

test('there are stored results of each version', () => {
  expect(fixtures.map(({ name }) => name.slice(0, 3))).toEqual(['1.0', '1.0', '1.1', '1.1', '2.0', '2.0']);
});

test.each(ofVersion('2.'))(
  '$name merges to its whole, also with a range that is played today',
  async (fixture) => {
    const { parts, whole } = fixture;
    const [[from, to]] = parts[1].ranges;
    expect(mergeResults(parts)).toStrictEqual(whole);
    expect(mergeResults([await rerun(fixture, { from, games: to - from }), parts[0]])).toStrictEqual(whole);
  },
);

describe.each(ofVersion('1.'))('$name', (fixture) => {
  const { parts, whole } = fixture;
  const merged = mergeResults(parts);
  const mean = (estimate) => ({ mean: expect.closeTo(estimate.mean, 9) });
  const standing = (stored) => ({ ...stored, winShare: mean(stored.winShare), score: mean(stored.score) });

  test('its parts merge to all that its whole holds, with no names and no ratings', () => {
    const { deals, differences, ...kept } = whole;
    const [bots, seats] = [whole.bots.map(standing), whole.seats.map(standing)];
    expect(merged).toMatchObject({ ...kept, bots, seats, names: null, ratings: null });
    const shares = whole.bots.map(({ winShare }) => winShare.mean);
    expect(merged.differences).toMatchObject(
      shares.map((own) => shares.map((other) => mean({ mean: own - other }))),
    );
    for (const { fault } of merged.failures)
      expect(replay(gameOf(fixture), fault.record).length).toBeGreaterThan(0);
  });

  test('it can be stored again and merged again', () => {
    expect(mergeResults([copy(mergeResults([parts[1]])), parts[0]])).toStrictEqual(merged);
    expect(mergeResults([whole]).bots).toEqual(merged.bots);
  });

  test('it merges with no new range', async () => {
    const today = await rerun(fixture, { from: 30, games: 1 });
    expect(issueOf(() => mergeResults([whole, today]))).toContain('only with others of version 1');
  });
});

test('results of 1.0 and 1.1 merge with each other', () => {
  const [[early], [late]] = [ofVersion('1.0-voodoo'), ofVersion('1.1-rotated')];
  const merged = mergeResults([early.parts[0], late.parts[1]]);
  expect(merged.bots.map(({ scores }) => scores)).toEqual(late.whole.bots.map(({ scores }) => scores));
  expect(mergeResults([copy(merged)])).toStrictEqual(merged);
});

describe('a damaged result is refused by its path', async () => {
  const result = await run({ from: 2, games: 8, seating: 'shuffled' });
  test.each([
    [set('ranges', [[9, 2]]), 'ranges[0] | inconsistent | it ends at 2, before its start at 9'],
    [set('ranges', [[2, 11]]), 'finished | inconsistent'],
    [set('failed', 9), 'finished | inconsistent'],
    [set('names', ['steady']), 'names | inconsistent'],
    [set('bots.1.scores', []), 'deals.whole["bots[1].score"] | inconsistent'],
    [set('seats.2.winShares.0.1', 99), 'seats[2].winShares | inconsistent'],
    [set('bots.0.winShares.0.0', 2), 'bots[0].winShares[0][0] | invalid-value'],
    [set('failures.0.index', 10), 'failures | inconsistent'],
    [set('failures.1', result.failures[0]), 'failures | inconsistent'],
    [set('deals.cut', []), 'deals.whole["bots[0].winShare"] | inconsistent'],
    [set('deals.cut.0.index', 1), 'deals.cut | inconsistent'],
    [set('deals.cut.1.seating', [0, 0, 1]), 'deals.cut[1] | inconsistent'],
    [set('deals.cut.1.scores', [1]), 'deals.cut[1] | inconsistent'],
    [set('deals.tables', []), 'deals.tables | inconsistent'],
    [set('deals.tables.0.0', [0, 1, 3]), 'deals.tables[0] | inconsistent'],
    [set('deals.whole.other', [[1, 1, 1]]), 'deals.whole.other | inconsistent'],
    [(damaged) => damaged.deals.whole['differences[2][1]'].pop(), 'deals.whole["differences[2][1]"]'],
    [
      (damaged) => damaged.deals.whole['differences[2][1]'][0].fill(9, 1, 2),
      'deals.whole["differences[2][1]"]',
    ],
  ])('case %#', (change, issue) => {
    expect(issueOf(() => mergeResults([changed(result, change)]))).toContain(
      `invalid-argument | [0].${issue}`,
    );
  });

  test('but not one whose failures were dropped', () => {
    expect(mergeResults([{ ...result, failures: [] }])).toEqual({ ...result, failures: [] });
  });
});

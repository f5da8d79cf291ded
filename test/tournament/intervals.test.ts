import { describe, expect, test } from 'vitest';
import { runTournament } from '../../src/bots/index.js';
import { createRandom } from '../../src/index.js';
import { estimateDifference, estimateScore, estimateShare } from '../../src/tournament/intervals.js';
import { estimateRatings } from '../../src/tournament/ratings.js';
import { auction, bidders } from '../support/auction.js';
import { copy, range } from '../support/checks.js';

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const near = (value, digits = 3) => expect.closeTo(value, digits);
const widthOf = ({ low, high }) => high - low;
const run = (ratings, more) => runTournament(auction, { bots: bidders(ratings), seed: 1, ...more });

test('every estimate is what the formulas give for the games of onGame, with cut deals', async () => {
  const games = [];
  const onGame = (game) => games.push(game);
  const result = await run([100, 0, -50], { from: 1, games: 91, seating: 'shuffled', onGame });
  const deals = range(31).map((deal) => games.filter(({ index }) => Math.floor(index / 3) === deal));
  const t = 2.042272; // from a table, for 30 degrees of freedom

  function model(valueIn, extraOf) {
    const mean = total(games.map(valueIn)) / games.length;
    const squares = total(deals.map((deal) => total(deal.map((game) => valueIn(game) - mean)) ** 2));
    return { mean, error: Math.sqrt(((squares + extraOf(mean)) * 31) / 30) / games.length };
  }
  /** Each end of Wilson's interval is the share from which the mean lies just `t` standard errors away. */
  function expectWilson({ low, high }, valueIn) {
    const { mean, error } = model(valueIn, (share) => share * (1 - share));
    const distance = (end) => (mean - end) / (error * Math.sqrt((end * (1 - end)) / (mean * (1 - mean))));
    expect([distance(low), distance(high)]).toEqual([near(t), near(-t)]);
  }
  const wins = ({ outcome, seating }, bot) => Number(seating[outcome.winners[0]] === bot);

  for (const one of range(3)) {
    for (const [{ winShare, score }, seatIn] of [
      [result.bots[one], ({ seating }) => seating.indexOf(one)],
      [result.seats[one], () => one],
    ]) {
      expectWilson(winShare, (game) => Number(game.outcome.winners[0] === seatIn(game)));
      const { mean, error } = model(
        (game) => game.outcome.scores[seatIn(game)],
        () => 0,
      );
      expect(score).toEqual({ mean: near(mean), low: near(mean - t * error), high: near(mean + t * error) });
    }
    expect(result.differences[one][one]).toEqual({ mean: 0, low: 0, high: 0 });
    for (const other of range(3).filter((bot) => bot !== one)) {
      const { mean, low, high } = result.differences[one][other];
      expect(mean).toBeCloseTo(result.bots[one].winShare.mean - result.bots[other].winShare.mean);
      const moved = { low: (low + 1) / 2, high: (high + 1) / 2 };
      expectWilson(moved, (game) => (wins(game, one) - wins(game, other) + 1) / 2);
    }
  }
});

test.each([
  [2, 12.706],
  [3, 4.303],
  [6, 2.571],
  [11, 2.228],
  [121, 1.98],
])("%i deals take Student's t of %d", (deals, t) => {
  // One deal scores 10 and the others 0. The standard error is then 10 / deals.
  const { mean, high } = estimateScore(
    [
      [1, 0, deals - 1],
      [1, 10, 1],
    ],
    0,
  );
  expect(((high - mean) * deals) / 10).toBeCloseTo(t, 2);
});

test.each([[{ games: 0 }], [{ games: 1 }], [{ games: 3, seating: 'shuffled' }]])(
  'fewer than two deals tell next to nothing: %j',
  async (settings) => {
    const result = await run([0, 0, 0], settings);
    expect([...result.bots, ...result.seats].map(({ score }) => score)).toEqual(range(6).fill(null));
    for (const { winShare } of result.bots) expect(widthOf(winShare)).toBeGreaterThan(0.79);
    expect(result.differences[0][1]).toSatisfy(({ low, high }) => low < 0 && high > 0);
    for (const rating of result.ratings) expect(widthOf(rating)).toBeGreaterThan(1000);
    expect(copy(result)).toStrictEqual(result);
  },
);

test('deals that all agree leave room for doubt', () => {
  // One of two equal bots sweeps five deals in one run of 16, so that proves nothing.
  expect(estimateShare([[2, 2, 5]])).toEqual({ mean: 1, low: near(0.3934), high: 1 });
  expect(estimateDifference([[1, 1, 5]])).toEqual({ mean: 1, low: near(-0.2131), high: 1 });
  expect(estimateScore([[1, 22, 2]], 8)).toEqual({ mean: 22, low: near(-3.412), high: near(47.412) });
});

describe('ratings', () => {
  /** Tables of two, from the wins of the first bot and of the second. */
  const duels = (...pairs) =>
    pairs
      .flatMap(([bots, won, lost]) => [
        [bots, [1, 0], won],
        [bots, [0, 1], lost],
      ])
      .filter(([, , deals]) => deals > 0);

  test('odds of ten to one are 400 points, with the textbook interval', () => {
    const [winner, loser] = estimateRatings(duels([[0, 1], 100_000, 10_000]), 2);
    const margin = 1.96 * (200 / Math.LN10) * Math.sqrt(1 / 100_000 + 1 / 10_000);
    expect(winner).toEqual({ mean: near(200, 1), low: near(200 - margin, 1), high: near(200 + margin, 1) });
    expect(loser.mean).toBe(-winner.mean);
  });

  test('a shared win counts in parts', () => {
    const ratings = estimateRatings(
      [
        [[0, 1, 2], [0.5, 0.5, 0], 9000],
        [[0, 1, 2], [0, 0, 1], 450],
      ],
      3,
    );
    expect([ratings[0].mean - ratings[1].mean, ratings[0].mean - ratings[2].mean]).toEqual([0, near(400, 0)]);
  });

  test.each([
    ['never wins', 500, 0],
    ['always wins', 0, 500],
    ['has not played', 0, 0],
  ])("a bot that %s has a finite rating, and leaves the others' as they were", (_, lost, won) => {
    const others = duels([[0, 1], 300, 200], [[1, 2], 350, 150]);
    const before = estimateRatings(others, 3);
    const after = estimateRatings([...others, ...duels([[0, 3], lost, won])], 4);
    expect(Object.values(after[3]).every(Number.isFinite)).toBe(true);
    expect(Math.sign(Math.round(after[3].mean / 500))).toBeCloseTo(Math.sign(won - lost));
    before.forEach((rating, bot) => {
      expect(Math.abs(after[bot].mean - rating.mean)).toBeLessThan(1);
      expect(widthOf(after[bot]) / widthOf(rating)).toBeCloseTo(1, 1);
    });
  });

  test('a long chain of sweeps is rated in order', () => {
    const means = estimateRatings(duels(...range(19).map((bot) => [[bot, bot + 1], 1e6, 0])), 20).map(
      ({ mean }) => mean,
    );
    expect(means.slice(1).every((mean, bot) => mean < means[bot])).toBe(true);
  });

  test('in a ladder, the intervals hold the true rating in 92% to 98% of runs', () => {
    const truth = [200, 100, 0, -50, -250];
    const random = createRandom('coverage');
    const holds = range(300).flatMap(() => {
      const tables = range(200).map((game) => {
        const bots = range(3, game).map((place) => place % 5);
        const times = bots.map((bot) => -Math.log(random.float()) / 10 ** (truth[bot] / 400));
        return [bots, times.map((time) => Number(time === Math.min(...times))), 1];
      });
      return estimateRatings(tables, 5).map(({ low, high }, bot) => low <= truth[bot] && truth[bot] <= high);
    });
    expect(total(holds) / holds.length).toSatisfy((coverage) => coverage > 0.92 && coverage < 0.98);
  });

  test('a tournament rates a ladder of known strengths', async () => {
    const truth = [300, 0, -100, -200];
    const { ratings, bots } = await run(truth, { players: 2, games: 800 });
    expect(bots.map(({ games }) => games)).toEqual([400, 400, 400, 400]);
    for (const [bot, { mean }] of ratings.entries()) expect(Math.abs(mean - truth[bot])).toBeLessThan(50);
  });
});

import { expect, test } from 'vitest';
import { randomBot, runTournament, voodooHeuristicBot } from '../../src/bots/index.js';
import { createRandom, voodooPrince } from '../../src/index.js';
import { seatBots } from '../../src/tournament/seating.js';
import { Tally } from '../../src/tournament/tally.js';
import { range } from '../support/checks.js';
import { flaky, throwing } from '../support/entrants.js';

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const shareOf = ({ winners }, seat) => (winners.includes(seat) ? 1 / winners.length : 0);

/** The result of two bots whose games are given by the seat that wins. It scores 10, and the other 0. */
function resultOf(winningSeats) {
  const tally = new Tally(2);
  winningSeats.forEach((winner, index) => {
    const outcome = { scores: range(2).map((seat) => (seat === winner ? 10 : 0)), winners: [winner] };
    tally.addGame({ index, seating: seatBots('rotated', 1, index, 2), outcome });
  });
  return tally.pairedStandings();
}

test('every estimate is what the formulas give for the games of onGame, with skipped games and cut deals', async () => {
  const games = [];
  const result = await runTournament(voodooPrince, {
    bots: [voodooHeuristicBot, randomBot, flaky(throwing, 45)],
    from: 1,
    games: 94,
    seed: 'formulas',
    options: { rounds: 1 },
    seating: 'shuffled',
    onGame: (game) => games.push(game),
  });
  const finished = games.filter(({ outcome }) => outcome);
  const allDeals = range(32).map((deal) => finished.filter(({ index }) => Math.floor(index / 3) === deal));
  expect(new Set(allDeals.map(({ length }) => length))).toEqual(new Set([0, 1, 2, 3]));
  const deals = allDeals.filter(({ length }) => length > 0);
  expect(deals).toHaveLength(31);
  const t = 2.042272; // from a table, for 30 degrees of freedom

  function model(valueIn, extraOf) {
    const mean = total(finished.map(valueIn)) / finished.length;
    const squares = total(deals.map((deal) => total(deal.map((game) => valueIn(game) - mean)) ** 2));
    return { mean, error: Math.sqrt(((squares + extraOf(mean)) * 31) / 30) / finished.length };
  }
  function expectNormal(estimate, valueIn, extra) {
    const { mean, error } = model(valueIn, () => extra);
    const near = (value) => expect.closeTo(value, 5);
    expect(estimate).toEqual({ mean: near(mean), low: near(mean - t * error), high: near(mean + t * error) });
  }
  /** Each end of Wilson's interval is the share from which the mean lies just `t` standard errors away. */
  function expectWilson({ low, high }, valueIn) {
    const { mean, error } = model(valueIn, (share) => share * (1 - share));
    const distance = (end) => (mean - end) / (error * Math.sqrt((end * (1 - end)) / (mean * (1 - mean))));
    expect([distance(low), distance(high)]).toEqual([expect.closeTo(t, 4), expect.closeTo(-t, 4)]);
  }

  for (const one of range(3)) {
    const seatOfBot = ({ seating }) => seating.indexOf(one);
    for (const [standing, seatIn] of [
      [result.bots[one], seatOfBot],
      [result.seats[one], () => one],
    ]) {
      expectWilson(standing.winShare, (game) => shareOf(game.outcome, seatIn(game)));
      expectNormal(standing.score, (game) => game.outcome.scores[seatIn(game)], 0);
    }
    expect(result.differences[one][one]).toEqual({ mean: 0, low: 0, high: 0 });
    for (const other of range(3).filter((bot) => bot !== one)) {
      const lead = ({ outcome, seating }) =>
        shareOf(outcome, seating.indexOf(one)) - shareOf(outcome, seating.indexOf(other));
      expectNormal(result.differences[one][other], lead, 1);
    }
  }
});

test.each([
  [2, 12.706],
  [5, 2.776],
  [6, 2.571],
  [11, 2.228],
  [121, 1.98],
])("%i deals take Student's t of %d", (deals, t) => {
  // Seat 0 wins both games of one deal and no other game. The standard error of its score is then 10 / deals.
  const { score } = resultOf(range(2 * deals).map((index) => (index < 2 ? 0 : 1))).seats[0];
  expect(((score.high - score.mean) * deals) / 10).toBeCloseTo(t, 2);
});

test('deals that all agree leave room for doubt, and a single deal leaves all of it', () => {
  const sweep = resultOf([0, 1, 0, 1, 0, 1, 0, 1, 0, 1]);
  const near = (value) => expect.closeTo(value, 3);
  expect(sweep.bots[0].winShare).toEqual({ mean: 1, low: near(0.5647), high: 1 });
  expect(sweep.bots[1].winShare).toEqual({ mean: 0, low: 0, high: near(0.4353) });
  expect(sweep.differences[0][1]).toEqual({ mean: 1, low: near(0.6896), high: 1 });
  expect(sweep.seats[0].winShare).toEqual({ mean: 0.5, low: near(0.3518), high: near(0.6482) });
  expect(resultOf([0, 1]).differences[1][0]).toEqual({ mean: -1, low: -1, high: 1 });
  expect(resultOf([]).differences[0][1]).toEqual({ mean: 0, low: -1, high: 1 });
  expect(resultOf([]).bots[0].winShare).toEqual({ mean: 0, low: 0, high: 1 });
});

test('over 400 runs of 240 games, each kind of interval holds the true value in 92% to 98%', () => {
  // In two games of three the deal's lucky seat wins. In the others, a bot wins by its skill.
  const [bySkill, skills] = [
    [0, 0, 0, 1, 1, 2],
    [3 / 6, 2 / 6, 1 / 6],
  ];
  const shares = skills.map((skill) => 2 / 9 + skill / 3);
  const random = createRandom('coverage');
  const holds = { bots: [], seats: [], scores: [], differences: [] };
  const check = (kind, { low, high }, truth) => holds[kind].push(low <= truth && truth <= high);
  for (const _ of range(400)) {
    const tally = new Tally(3);
    for (const deal of range(80)) {
      const lucky = random.int(3);
      for (const index of range(3, 3 * deal)) {
        const seating = seatBots('rotated', 1, index, 3);
        const winner = random.int(3) > 0 ? lucky : seating.indexOf(bySkill[random.int(6)]);
        const scores = range(3).map((seat) => (seat === winner ? 10 : 0) + random.int(5));
        tally.addGame({ index, seating, outcome: { scores, winners: [winner] } });
      }
    }
    const { bots, seats, differences } = tally.pairedStandings();
    for (const one of range(3)) {
      check('bots', bots[one].winShare, shares[one]);
      check('seats', seats[one].winShare, 1 / 3);
      check('scores', bots[one].score, 10 * shares[one] + 2);
      check('scores', seats[one].score, 10 / 3 + 2);
      check('differences', differences[one][(one + 1) % 3], shares[one] - shares[(one + 1) % 3]);
    }
  }
  for (const [kind, list] of Object.entries(holds)) {
    const coverage = total(list) / list.length;
    expect(coverage, kind).toBeGreaterThan(0.92);
    expect(coverage, kind).toBeLessThan(0.98);
  }
});

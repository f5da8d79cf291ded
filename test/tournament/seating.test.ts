import { expect, test } from 'vitest';
import { runTournament } from '../../src/bots/index.js';
import { auction, bidder, bidders } from '../support/auction.js';
import { range } from '../support/checks.js';

async function gamesOf(botCount, settings) {
  const games = [];
  const bots = bidders(range(botCount).fill(0));
  await runTournament(auction, { bots, seed: 1, ...settings, onGame: (game) => games.push(game) });
  return games;
}

function countsOf(items) {
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return Object.values(counts);
}

test.each([
  [3, 3, 'fresh'],
  [4, 4, 'fresh'],
  [5, 2, 'fresh'],
  [5, 3, 'fresh'],
  [3, 3, 'shuffled'],
  [4, 2, 'shuffled'],
])(
  '%i bots at %i seats, %s: each has each seat, and follows each other, equally',
  async (bots, players, seating) => {
    const seatings = (await gamesOf(bots, { players, seating, games: 600 })).map((game) => game.seating);
    expect(seatings.every((table) => new Set(table).size === players)).toBe(true);
    const places = seatings.flatMap((table) => table.map((bot, seat) => `${bot} in ${seat}`));
    expect(countsOf(places)).toEqual(range(bots * players).fill(600 / bots));

    const pairs = seatings.flatMap((table) => table.map((bot, seat) => `${bot} after ${table.at(seat - 1)}`));
    const even = pairs.length / (bots * (bots - 1));
    expect(countsOf(pairs)).toHaveLength(bots * (bots - 1));
    for (const count of countsOf(pairs)) expect(Math.abs(count - even)).toBeLessThan(4 * Math.sqrt(even));
  },
);

test('no deal is played twice by default', async () => {
  const seeds = (await gamesOf(3, { games: 30 })).map(({ record }) => record.options.seed);
  expect(new Set(seeds).size).toBe(30);
});

test('shuffled seating gives the bots of a deal each of its seats', async () => {
  const games = await gamesOf(5, { players: 3, games: 30, seating: 'shuffled' });
  for (const deal of range(10)) {
    const own = games.slice(3 * deal, 3 * deal + 3);
    expect(countsOf(own.map(({ record }) => record.options.seed))).toEqual([3]);
    expect(countsOf(own.flatMap(({ seating }) => seating))).toEqual([3, 3, 3]);
    expect(countsOf(own.map(({ seating }) => seating[0]))).toEqual([1, 1, 1]);
  }
});

test('the bots sit where `seating` says', async () => {
  const seen = [];
  const spy = (bot) => (view, random) => {
    seen.push([view.seat, bot]);
    return bidder(0)(view, random);
  };
  const games = await gamesOf(4, { bots: range(4).map(spy), players: 3, games: 8 });
  expect(seen).toEqual(games.flatMap(({ seating }) => [...seating.entries()]));
});

test('two copies of a bot do equally well, in a game that is won by sitting after a weak one', async () => {
  const outcome = ({ bids }) => ({ scores: bids, winners: [(bids.indexOf(Math.min(...bids)) + 1) % 3] });
  const { bots } = await runTournament(
    { ...auction, outcome },
    { bots: bidders([0, 0, -9000]), games: 60, seed: 1 },
  );
  expect(bots.map(({ winShare }) => winShare.mean)).toEqual([0.5, 0.5, 0]);
});

import { expect, test } from 'vitest';
import { compareBots, randomBot } from '../../src/bots/index.js';
import { createRandom, voodooPrince } from '../../src/index.js';
import { SequentialTest } from '../../src/tournament/sequential.js';
import { auction, bidder } from '../support/auction.js';
import { range } from '../support/checks.js';
import { firstAction, throwing } from '../support/entrants.js';

const compare = (rating, more) =>
  compareBots(auction, { candidate: bidder(rating), baseline: bidder(0), players: 3, seed: 1, ...more });

test.each([
  [
    'games that are all luck',
    4,
    (gain, random) => range(4).filter(() => random.float() < 0.25 + gain).length / 4,
  ],
  ['deals that are all or nothing', 2, (gain, random) => Number(random.float() < 0.5 + gain)],
  [
    'deals that nearly always split evenly',
    2,
    (gain, random) => (random.int(5) > 0 ? 0.5 : Number(random.float() < 0.5 + 5 * gain)),
  ],
])('the test keeps its error rates with %s', (_, players, shareOfDeal) => {
  const random = createRandom('sequential');
  function calledBetter(gain) {
    const verdicts = range(1000).map(() => {
      const sequential = new SequentialTest(players, 0.06);
      while (sequential.verdict() === 'undecided') sequential.addDeal(shareOfDeal(gain, random));
      return sequential.verdict();
    });
    return verdicts.filter((verdict) => verdict === 'better').length / 1000;
  }
  expect(calledBetter(0)).toBeLessThan(0.06);
  expect(calledBetter(0.06)).toBeGreaterThan(0.89);
});

test('a clear case is decided quickly, after a whole deal', async () => {
  const [better, worse] = [await compare(400), await compare(-400)];
  expect([better.verdict, worse.verdict]).toEqual(['better', 'not-better']);
  for (const { games } of [better, worse]) expect(games).toSatisfy((count) => count < 60 && count % 3 === 0);
  // Odds of 10 to 2 win five games of six.
  expect(better.difference).toSatisfy(
    ({ low, high }) => low > 0 && low < 5 / 6 - 1 / 3 && high > 5 / 6 - 1 / 3,
  );
});

test('a copy of a bot that uses no chance gets exactly the even share', async () => {
  const bots = { candidate: firstAction, baseline: firstAction, options: { rounds: 1 } };
  const { verdict, difference } = await compareBots(voodooPrince, {
    ...bots,
    players: 2,
    seed: 1,
    gain: 0.1,
  });
  expect([verdict, difference.mean]).toEqual(['not-better', 0]);
});

test('it gives up at maxGames, and reports its progress', async () => {
  const reports = [];
  const onProgress = ({ done, total, soFar }) => reports.push([done, total, soFar()]);
  const result = await compare(0, { maxGames: 11, onProgress });
  expect(result).toMatchObject({ verdict: 'undecided', games: 9 });
  expect([reports.length, reports.at(-1)]).toEqual([9, [9, 9, result]]);
});

test('a candidate that fails loses, or ends the comparison if the game has no forfeits', async () => {
  const bots = { candidate: throwing, baseline: randomBot, players: 2, seed: 1 };
  expect(await compareBots(voodooPrince, bots)).toMatchObject({
    verdict: 'not-better',
    difference: { mean: -0.5 },
  });
  await expect(compare(0, { candidate: throwing })).rejects.toMatchObject({ code: 'bot-failed' });
});

test.each([
  ...[0, 0.7, Number.NaN].map((gain) => [{ gain }, 'gain']),
  [{ players: 1 }, 'players'],
  [{ maxGames: -1 }, 'maxGames'],
  [{ baseline: undefined }, 'baseline'],
  [{ options: { seed: 2 } }, 'options.seed'],
])('it refuses %j', async (more, path) => {
  await expect(compare(0, more)).rejects.toMatchObject({ fault: { code: 'invalid-argument', path } });
});

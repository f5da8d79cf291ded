import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { voodooStates } from '../../src/testing/index.js';
import { createSimulator, voodooPrince as game, moveToAction } from '../../src/voodoo-prince/index.js';
import * as dealer from '../../src/voodoo-prince/play/dealer.js';
import { findSurplus } from '../../src/voodoo-prince/play/hidden-cards.js';
import { color, pack } from '../reference/voodoo-prince.js';
import { issueOf, looksEven, range, subsets } from '../support/checks.js';
import { findState, playOn } from '../support/play.js';

const tricksOf = (view) => [...view.finishedTricks.map(({ plays }) => plays), view.trick];
const handsOf = (state) => state.hands.map((_, seat) => game.view(state, seat).hand);

function lacks(view, seat) {
  return tricksOf(view)
    .filter((plays) =>
      plays.some(({ player, card }) => player === seat && color(card) !== color(plays[0].card)),
    )
    .map(([lead]) => color(lead.card));
}

/** Deals the round again from the sampled hands and the cards played, and plays the public history on it. */
function historyReplays(view, hands) {
  const plays = tricksOf(view).flat();
  const deal = hands.map((hand, seat) => [
    ...hand,
    ...plays.filter((p) => p.player === seat).map((p) => p.card),
  ]);
  const options = { players: view.players, firstPlayer: view.startPlayer, firstTrump: view.trump ?? 'red' };
  try {
    const start = game.setup({ ...options, seed: 0, deals: [deal] });
    plays.map((play) => ({ type: 'play-card', ...play })).reduce(game.reduce, start);
    return true;
  } catch {
    return false;
  }
}

const bySample = (state, seat) => {
  const view = game.view(state, seat);
  return (random) => handsOf(game.sample(view, random));
};

const byRedeal = (state, seat) => {
  const simulator = createSimulator(state);
  const out = new Uint8Array(14);
  return (random) => {
    simulator.redeal(seat, random);
    return state.hands.map((_, holder) =>
      [...out.subarray(0, simulator.hand(holder, out))].map((move) => moveToAction(move, 0).card),
    );
  };
};

const theTrueDeal = (state) => () => handsOf(state);

const ignoringVoids = (state, seat) => {
  const view = game.view(state, seat);
  const forgetful = ({ plays }) => plays.map((play) => ({ plays: [play] }));
  return (random) =>
    game
      .sample({ ...view, finishedTricks: view.finishedTricks.flatMap(forgetful) }, random)
      .hands.map((hand) => hand.map((move) => moveToAction(move, 0).card));
};

describe('late in a round of two', () => {
  const state = findState(
    game,
    { players: 2 },
    (view) => view.handSizes[1] === 2 && new Set(lacks(view, 1)).size >= 2,
  );
  const view = game.view(state, 0);
  const seen = [
    ...view.hand,
    ...tricksOf(view)
      .flat()
      .map(({ card }) => card),
  ];
  const hands = subsets(
    pack(2).filter((card) => !seen.includes(card)),
    2,
  );
  const possible = hands.filter((hand) => historyReplays(view, [view.hand, hand])).map(String);

  test.each([
    ['sample', true, bySample],
    ['redeal', true, byRedeal],
    ['a sampler that returns the true deal', false, theTrueDeal],
    ['a sampler that ignores voids', false, ignoringVoids],
  ])('%s is uniform over all hands that replay the history: %s', (_, isUniform, sampler) => {
    const [draw, random] = [sampler(state, 0), createRandom(1)];
    expect(possible.length).toBeLessThan(hands.length / 2);
    expect(
      looksEven(
        range(20 * possible.length).map(() => String(draw(random)[1])),
        possible,
      ),
    ).toBe(isUniform);
  });
});

describe('the dealer', () => {
  const cards = [0, 1, 2, 16, 17, 32, 33, 48];

  const hiddenCards = (unseen, holders) => ({
    ranks: range(5).map((color) =>
      unseen.filter((card) => card >> 4 === color).reduce((bits, card) => bits | (1 << (card & 15)), 0),
    ),
    handSizes: holders.map(({ size }) => size),
    voids: holders.map(({ voids }) => voids),
  });

  /** Gives a hand for each holder, and then the cards that are set aside. */
  function createDealer(unseen, holders) {
    const counted = dealer.createDealer(hiddenCards(unseen, holders));
    const deal = new Int32Array(dealer.DEAL_SIZE);
    return (random) => {
      dealer.dealHidden(counted, random, deal);
      return [...holders.keys(), dealer.ASIDE].map((holder) => dealer.cardsDealt(deal, holder));
    };
  }

  function allDeals(left, [holder, ...rest]) {
    if (!holder) return [[]];
    return subsets(
      left.filter((card) => !(holder.voids & (1 << (card >> 4)))),
      holder.size,
    ).flatMap((hand) =>
      allDeals(
        left.filter((card) => !hand.includes(card)),
        rest,
      ).map((hands) => [hand, ...hands]),
    );
  }

  test('is uniform over every deal that fits, or says that none does', () => {
    const holder = fc.record({ size: fc.nat(3), voids: fc.oneof(fc.nat(15), fc.constantFrom(0, 1, 2, 4)) });
    const random = createRandom(1);
    const property = fc.property(fc.array(holder, { minLength: 1, maxLength: 4 }), (holders) => {
      const deals = allDeals(cards, holders).map((deal) => JSON.stringify(deal));
      if (deals.length === 0) {
        const issue = 'invalid-state | handSizes | inconsistent | no deal fits the play so far';
        expect(issueOf(() => createDealer(cards, holders))).toBe(issue);
        return;
      }
      const deal = createDealer(cards, holders);
      const draw = () =>
        JSON.stringify(
          deal(random)
            .slice(0, -1)
            .map((hand) => hand.toSorted((a, b) => a - b)),
        );
      expect(looksEven(range(Math.max(500, 10 * deals.length)).map(draw), deals)).toBe(true);
    });
    fc.assert(property, { numRuns: 80 });
  });

  test('a surplus is found exactly when no deal fits', () => {
    const holder = fc.record({ size: fc.nat(2), voids: fc.nat(31) });
    const verdicts = new Set();
    const property = fc.property(fc.array(holder, { minLength: 1, maxLength: 4 }), (holders) => {
      const fits = allDeals(cards, holders).length > 0;
      verdicts.add(fits);
      expect(findSurplus(hiddenCards(cards, holders)) === null).toBe(fits);
    });
    fc.assert(property, { numRuns: 500 });
    expect(verdicts.size).toBe(2);
  });

  test('finds the one deal in 10²² that fits, with a draw for each card', () => {
    const fourColors = range(64).filter((card) => card % 16 < 11);
    const holders = range(4).map((only) => ({ size: 11, voids: 31 ^ (1 << only) }));
    const source = createRandom(1);
    let draws = 0;
    const hands = createDealer(fourColors, holders)({ ...source, float: () => ++draws && source.float() });
    expect(hands).toEqual([...range(4).map((only) => range(11, 16 * only)), []]);
    expect(draws).toBe(44);
  });
});

test.each([2, 3, 4, 5])('with %i players the public history replays in every sample', (players) => {
  let caught = 0;
  const property = fc.property(voodooStates({ players }), fc.nat(players - 1), (state, seat) => {
    const view = game.view(state, seat);
    const random = createRandom(view.ply);
    for (const draw of [bySample(state, seat), bySample(state, null), byRedeal(state, seat)]) {
      expect(historyReplays(view, draw(random))).toBe(true);
    }
    expect(byRedeal(state, seat)(random)[seat]).toEqual(view.hand);
    caught += Number(!historyReplays(view, ignoringVoids(state, seat)(random)));
  });
  fc.assert(property, { numRuns: 80 });
  expect(caught).toBeGreaterThan(0);
});

test('a player who is out keeps their voids, and can hold any other unseen card', () => {
  const state = findState(game, { players: 4 }, (view) => view.out[1] && lacks(view, 1).length > 0);
  const view = game.view(state, 0);
  const [draw, random] = [bySample(state, 0), createRandom(1)];
  const seen = [
    ...view.hand,
    ...tricksOf(view)
      .flat()
      .map(({ card }) => card),
  ];
  expect(new Set(range(200).flatMap(() => draw(random)[1]))).toEqual(
    new Set(pack(4).filter((card) => !seen.includes(card) && !lacks(view, 1).includes(color(card)))),
  );
});

test('a sample shows its seat the same view, all through a game', () => {
  for (const state of playOn(game, game.setup({ players: 3, seed: 1, rounds: 2 })).states) {
    const view = game.view(state, state.ply % 3);
    expect(game.view(game.load(game.sample(view, createRandom(1))), view.seat)).toEqual(view);
  }
});

test('later deals come from the generator, not from the seed or the fixed deals', () => {
  const deal = [pack(2).slice(0, 13), pack(2).slice(13, 26)];
  const view = game.view(game.setup({ players: 2, seed: 'secret', deals: [deal, deal] }), 0);
  const secondHands = [1, 2, 2].map((seed) => {
    const { states } = playOn(game, game.sample(view, createRandom(seed)));
    return String(states.map((state) => game.view(state, 0)).find(({ round }) => round === 2).hand);
  });
  expect(secondHands[1]).toBe(secondHands[2]);
  expect(new Set([...secondHands, String(deal[0])]).size).toBe(3);
});

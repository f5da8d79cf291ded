import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import {
  actionToMove,
  createSimulator,
  createVoodooPrince,
  moveToAction,
  voodooPrince,
} from '../../src/voodoo-prince/index.js';
import { color, pack, playableCards } from '../reference/voodoo-prince.js';
import { changed, looksEven, range, set } from '../support/checks.js';
import { findState, playGame } from '../support/play.js';
import { allDeals, playCards, tinyRules } from './houses.js';

const out = new Uint8Array(16);
const handIn = (simulator, seat) =>
  [...out.subarray(0, simulator.hand(seat, out))].map((move) => moveToAction(move, 0).card);
const tricksOf = (view) => [...view.finishedTricks.map(({ plays }) => plays), view.trick];

/** Every set of hands with which the reference allows each card that was played. */
function possibleHands(view) {
  const { players, seat, houseRules } = view;
  const plays = tricksOf(view).flat();
  const seen = [...view.hand, ...plays.map(({ card }) => card)];
  const unseen = pack(players, houseRules).filter((card) => !seen.includes(card));
  const allows = (hands) =>
    tricksOf(view).every((trick) =>
      trick.every((play, index) => {
        const later = plays.slice(plays.indexOf(play)).filter(({ player }) => player === play.player);
        const held = [...hands[play.player], ...later.map(({ card }) => card)];
        const before = trick.slice(0, index).map(({ card }) => card);
        return playableCards(held, before, view.trump, houseRules).includes(play.card);
      }),
    );
  return allDeals(
    unseen,
    view.handSizes.map((size, holder) => (holder === seat ? 0 : size)),
  )
    .map((hands) => hands.map((hand, holder) => (holder === seat ? view.hand : hand)))
    .filter(allows)
    .map((hands) => JSON.stringify(hands));
}

describe.each([
  ['a trump on a trump', { mayTrumpAfterTrump: true }, 3, 3, 4],
  ['a trump on a trump, and no card set aside', { mayTrumpAfterTrump: true }, 5, 2, 2],
  ['the standard duty to follow', {}, 3, 3, 4],
  ['no trump', { openingTrump: 'none', mayTrumpAfterTrump: true }, 4, 2, 2],
])('with %s', (_, more, players, ranks, handSize) => {
  const game = createVoodooPrince(tinyRules(players, ranks, handSize, more));
  const trumpsTwice = (view) =>
    tricksOf(view).some(
      (plays) =>
        plays.filter(({ card }) => color(card) === view.trump).length > 1 &&
        color(plays[0].card) !== view.trump,
    );
  const isWanted = (view) =>
    view.round === 1 &&
    view.ply === players * (handSize - 1) - 1 &&
    (view.trump === null || trumpsTwice(view));

  test.each([0, 1, null])('sample and redeal are uniform over the possible hands: seat %s', (seat) => {
    const state = findState(game, { players, firstPlayer: seat ?? 2 }, isWanted);
    const view = game.view(state, seat);
    const possible = possibleHands(view);
    const random = createRandom(1);
    const isUniform = (draw) =>
      looksEven(
        range(Math.max(300, 8 * possible.length)).map(() => JSON.stringify(draw())),
        possible,
      );
    const bySample = () =>
      game.sample(view, random).hands.map((hand) => hand.map((move) => moveToAction(move, 0).card));
    expect(possible.length).toBeGreaterThan(1);
    expect(isUniform(bySample)).toBe(true);
    if (seat === null) return;
    // This simulator learns the voids from its own moves.
    const { states, actions } = playGame(game, {
      players,
      firstPlayer: seat,
      seed: Number(state.config.seed),
    });
    const simulator = createSimulator(states[0]);
    for (const action of actions.slice(0, view.ply)) simulator.play(actionToMove(action));
    const byRedeal = () => {
      simulator.redeal(seat, random);
      return range(players).map((holder) => handIn(simulator, holder));
    };
    expect(isUniform(byRedeal)).toBe(true);
  });
});

describe('after `blue-0 red-2`, with red as trump', () => {
  const game = createVoodooPrince(tinyRules(3, 4, 3, { mayTrumpAfterTrump: true }));
  const hands = ['blue-0 green-0 green-1', 'red-2 green-2 green-3', 'red-0 blue-1 purple-0'];

  test('the first trump shows a void, and the second shows none', () => {
    const { state } = playCards(game, { firstTrump: 'red' }, hands, 'blue-0 red-2 red-0');
    const random = createRandom(1);
    const samples = range(100).map(() => game.sample(game.view(state, 0), random));
    const holdsBlue = (seat) =>
      samples.some((sample) => game.view(sample, seat).hand.some((card) => color(card) === 'blue'));
    expect([holdsBlue(1), holdsBlue(2)]).toEqual([false, true]);
  });

  test('a playout picks uniformly among the led colour and the trumps', () => {
    const more = [hands[0], hands[1], 'red-0 red-1 blue-1'];
    const simulator = createSimulator(playCards(game, { firstTrump: 'red' }, more, 'blue-0 red-2').state);
    const source = createRandom(1);
    const picks = range(900).map(() => {
      const held = [];
      simulator.reset();
      // A playout draws once for each trick.
      simulator.playout({ ...source, float: () => held.push(handIn(simulator, 2)) && source.float() });
      return held[0].find((card) => !held[1].includes(card));
    });
    expect(looksEven(picks, more[2].split(' '))).toBe(true);
  });
});

describe('winChance with a target', () => {
  const chanceOfLeader = (targetScore) => {
    const game = createVoodooPrince({ targetScore });
    const state = findState(game, { players: 3 }, (view) => view.phase === 'choose-trump');
    return createSimulator(changed(state, set('sheet.0', [8, 4, 4]))).winChance(0);
  };

  test('trusts a lead more, the nearer the target is', () => {
    const [near, middle, far] = [10, 20, 200].map(chanceOfLeader);
    expect(near).toBeGreaterThan(0.8);
    expect(middle).toBeLessThan(near - 0.1);
    expect(far).toBeLessThan(middle - 0.1);
    expect(far).toBeGreaterThan(1 / 3);
  });

  test.each(range(8))('is exact as soon as the target ends the game: game %i', (seed) => {
    const game = createVoodooPrince({ targetScore: 12 });
    const { states, actions } = playGame(game, { players: 4, seed });
    const simulator = game.hooks.simulate(states.at(-2), []);
    const { scores, winners } = game.outcome(states.at(-1));
    expect(simulator.winners()).toBe(null);
    simulator.play(actionToMove(actions.at(-1)));
    expect([simulator.player, simulator.winners(), range(4).map(simulator.total)]).toEqual([
      null,
      winners,
      scores,
    ]);
    expect(range(4).map(simulator.winChance)).toEqual(
      range(4).map((seat) => winners.includes(seat) / winners.length),
    );
  });
});

describe('hooks', () => {
  const { simulate, turnsUpSecret } = voodooPrince.hooks;
  const { states, actions } = playGame(voodooPrince, { players: 3, seed: 2, rounds: 2 });
  const { scores } = voodooPrince.outcome(states.at(-1));
  const [first, second, third] = range(3).sort((a, b) => scores[b] - scores[a]);

  test('a seat that has forfeited cannot win', () => {
    expect(new Set(scores).size).toBe(3);
    const end = simulate({ ...states.at(-1), forfeited: [first] });
    expect([end.winners(), [first, second, third].map(end.winChance)]).toEqual([[second], [0, 1, 0]]);
    expect(range(3).map(simulate({ ...states[0], forfeited: [1] }).winChance)).toEqual([0.5, 0, 0.5]);
  });

  test('a round that is not the last has no winners', () => {
    const simulator = simulate(states[0]);
    simulator.playout(createRandom(1));
    expect([simulator.player, simulator.winners()]).toEqual([null, null]);
  });

  test('only a deal turns up a secret for the seat that moves', () => {
    actions.forEach((action, ply) => {
      const { state, events } = voodooPrince.step(states[ply], action);
      expect(turnsUpSecret(states[ply], events, action.player)).toBe(
        voodooPrince.view(state, null).phase === 'choose-trump',
      );
    });
  });

  test('`maxMoves` has room for the choice of trump, however small the hands', () => {
    const game = createVoodooPrince(tinyRules(2, 2, 1));
    const simulator = game.hooks.simulate(
      findState(game, { players: 2 }, (view) => view.round === 2),
      [],
    );
    expect(simulator.legalMoves(new Uint32Array(simulator.maxMoves))).toBe(5);
  });
});

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainClues } from '../../scripts/train-voodoo/clues.js';
import { packRow } from '../../scripts/train-voodoo/pack.js';
import { SEED } from '../../scripts/train-voodoo/train.js';
import { playMatch, voodooHeuristicBot } from '../../src/bots/index.js';
import { CLUE_WEIGHTS } from '../../src/bots/voodoo-prince/expert/clue-weights.js';
import { CLUE, listClues } from '../../src/bots/voodoo-prince/expert/clues.js';
import { likelyDeals } from '../../src/bots/voodoo-prince/expert/likely-deals.js';
import { rowReader } from '../../src/bots/voodoo-prince/expert/packing.js';
import { createRandom, replay, voodooPrince } from '../../src/index.js';
import { createVoodooPrince, marshmallowTest } from '../../src/voodoo-prince/index.js';
import { CARDS } from '../../src/voodoo-prince/model/cards.js';
import { rulesOfView } from '../../src/voodoo-prince/model/rulebook.js';
import { cardsDealt } from '../../src/voodoo-prince/play/dealer.js';
import { HANDS, toPosition } from '../../src/voodoo-prince/simulator/position.js';
import { range } from '../support/checks.js';
import { playGame } from '../support/play.js';

const TRAINED = rowReader(CLUE_WEIGHTS)(1, CLUE.size);
const NO_CLUES = new Float64Array(CLUE.size);

/** Gives a function that deals for the player to move, and returns every seat's cards. */
function dealerFor(game, state, weights) {
  const view = game.view(state, state.player);
  const rules = rulesOfView(view);
  const at = toPosition(rules, state);
  const deal = likelyDeals(rules, state, weights, at, createRandom(1));
  return () => {
    deal();
    return range(view.players).map((seat) => cardsDealt(at.subarray(HANDS), seat));
  };
}

/** The colours that a seat has failed to follow, read from the tricks alone. */
function lacked(game, view, seat) {
  const colorOf = (card) => card.split('-')[0];
  return [...view.finishedTricks.map(({ plays }) => plays), view.trick].flatMap((plays) => {
    const turn = plays.findIndex(({ player }) => player === seat);
    if (turn < 1) return [];
    const colors = plays.map(({ card }) => colorOf(card));
    const mayTrump = game.houseRules.mayTrumpAfterTrump && colors.slice(0, turn).includes(view.trump);
    return colors[turn] === colors[0] || (mayTrump && colors[turn] === view.trump) ? [] : [colors[0]];
  });
}

test('every deal fits the view, and none depends on the real hands', () => {
  const games = [
    voodooPrince,
    marshmallowTest,
    createVoodooPrince({ mayTrumpAfterTrump: true, doll: false }),
  ];
  const cases = [fc.constantFrom(...games), fc.integer({ min: 2, max: 5 }), fc.nat(), fc.nat()];
  const check = (game, players, seed, plies) => {
    const { states } = playGame(game, { players, seed, rounds: 2 });
    const state = states[plies % (states.length - 1)];
    const view = game.view(state, state.player);
    const played = [...view.finishedTricks.flatMap(({ plays }) => plays), ...view.trick].map(
      ({ card }) => card,
    );
    const deal = dealerFor(game, state, TRAINED);
    const twin = dealerFor(game, game.sample(view, createRandom(seed)), TRAINED);
    for (const _ of range(3)) {
      const ids = deal();
      expect(twin()).toEqual(ids);
      const hands = ids.map((hand) => hand.map((card) => CARDS[card]));
      expect(hands[view.seat]).toEqual(view.hand);
      expect(hands.map(({ length }) => length)).toEqual(view.handSizes);
      expect(new Set([...hands.flat(), ...played]).size).toBe(hands.flat().length + played.length);
      hands.forEach((hand, seat) => {
        expect(hand.filter((card) => lacked(game, view, seat).includes(card.split('-')[0]))).toEqual([]);
      });
    }
    listClues(rulesOfView(view), state, rulesOfView(view).pack, (_seat, _card, clue) => {
      if (!(clue >= 0 && clue < CLUE.size)) throw new Error(`there is no clue ${clue}`);
    });
  };
  fc.assert(fc.property(...cases, check), { numRuns: 60 });
});

test('a seat that ducks with a low card seldom gets a higher one that would have ducked too', () => {
  const game = createVoodooPrince({ byPlayers: { 3: { handSize: 5, tricksToGoOut: 1 } } });
  const deal = [
    ['blue-9', 'green-1', 'green-2', 'green-3', 'green-4'],
    ['blue-1', 'yellow-1', 'yellow-2', 'yellow-3', 'yellow-4'],
    ['blue-2', 'blue-3', 'red-9', 'red-8', 'purple-1'],
  ];
  let state = game.setup({ players: 3, seed: 1, firstTrump: 'red', deals: [deal] });
  for (const [player, card] of ['blue-9', 'blue-1'].entries()) {
    state = game.reduce(state, { type: 'play-card', player, card });
  }
  const timesHeld = (weights) =>
    range(2000)
      .map(dealerFor(game, state, weights))
      .filter((hands) => hands[1].includes(CARDS.indexOf('blue-8'))).length;
  // Seat 1 holds 4 of the 48 hidden cards.
  expect(Math.abs(timesHeld(NO_CLUES) - (2000 * 4) / 48)).toBeLessThan(40);
  expect(timesHeld(TRAINED)).toBeLessThan(0.75 * timesHeld(NO_CLUES));
});

test('the deals are closer to the truth than uniform ones, also for bots that training never met', () => {
  const states = range(12).flatMap((seed) => {
    const { record } = playMatch(
      voodooPrince,
      { players: 4, seed },
      range(4).map(() => voodooHeuristicBot),
    );
    return [...replay(voodooPrince, record)].filter(({ ply, player }) => ply % 5 === 0 && player !== null);
  });
  const cardsRight = (weights) =>
    states.flatMap((state) =>
      range(10)
        .flatMap(dealerFor(voodooPrince, state, weights))
        .flatMap((hand, index) =>
          index % 4 === state.player ? [] : hand.filter((card) => state.hands[index % 4].includes(card)),
        ),
    ).length;
  expect(cardsRight(TRAINED)).toBeGreaterThan(1.02 * cardsRight(NO_CLUES));
});

// If this fails, the clues, search or the training have changed: run `npm run train:voodoo-clues`.
test('the weights fill the clues exactly, and come from a training that still works the same way', () => {
  expect(CLUE_WEIGHTS).toHaveLength(1 + CLUE.size);
  const digest = createHash('sha256')
    .update(packRow(trainClues(3, SEED)))
    .digest('hex');
  expect(digest.slice(0, 16)).toBe('7b1e4969ca86b18c');
});

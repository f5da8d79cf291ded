/** Rebuilds the games' deals from docs/seeds.md alone. */
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRuleMakingPoker, parseDeck, standardDeck } from '../../src/rule-making-poker/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { block, drawsOf, shuffle } from '../reference/shuffle.js';
import { range } from '../support/checks.js';
import { playGame } from '../support/play.js';

const seeds = fc.oneof(fc.maxSafeInteger(), fc.string({ unit: 'binary' }));
const COLORS = ['red', 'yellow', 'green', 'blue', 'purple'];
const BY_PLAYERS = { 2: [10, 13], 3: [10, 13], 4: [12, 13], 5: [15, 14] };

function pokerPack(jokers) {
  const faces = [...'A23456789TJQK'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
  return jokers ? [...faces, 'black-joker', 'red-joker'] : faces;
}

test("the manual's vectors follow from its account", () => {
  const page = readFileSync('docs/seeds.md', 'utf8');
  const vectors = [...page.split('## Test vectors')[1].matchAll(/\| `(.*)` *\|/g)].map(([, value]) => value);
  const label = 'voodoo-prince/deal/1';
  expect(vectors).toEqual([
    block('demo', label, 0).toString('hex', 0, 8),
    block('demo', label, 1).toString('hex', 0, 8),
    [55, 54, 1000, 6].map(drawsOf('demo', label)).join(' '),
    shuffle(range(10), 'demo', label).join(' '),
  ]);
});

test("Voodoo Prince's trump, and the hands of each round", () => {
  const packs = fc.constantFrom({}, { lowRank: 3, topRank: 11, handSize: 9 });
  const property = fc.property(seeds, fc.integer({ min: 2, max: 5 }), packs, (seed, players, changes) => {
    const game = createVoodooPrince({ byPlayers: { [players]: changes } });
    const [standardTop, standardHand] = BY_PLAYERS[players];
    const { lowRank = 0, topRank = standardTop, handSize = standardHand } = changes;
    const ranks = range(topRank - lowRank + 1, lowRank);
    const pack = COLORS.flatMap((color) => ranks.map((rank) => `${color}-${rank}`));
    const { states } = playGame(game, { players, seed, rounds: 3, firstPlayer: 1 });

    expect(game.view(states[0], null).trump).toBe(COLORS[drawsOf(seed, 'voodoo-prince/trump')(5)]);
    for (const round of [1, 2, 3]) {
      const start = states.find((state) => game.view(state, null).round === round);
      const pile = shuffle(pack, seed, `voodoo-prince/deal/${round}`);
      for (const seat of range(players)) {
        const dealt = pile.slice(seat * handSize, (seat + 1) * handSize);
        expect(game.view(start, seat).hand).toEqual(pack.filter((card) => dealt.includes(card)));
      }
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test("Rule Making Poker's piles", () => {
  const ids = standardDeck.rules.map(({ id }) => id);
  const games = [false, true].map((jokers) => createRuleMakingPoker(standardDeck, undefined, { jokers }));
  const tops = (items) => fc.shuffledSubarray(items, { maxLength: 5 });
  const options = fc.record({ seed: seeds, cardOrder: tops(pokerPack(false)), ruleOrder: tops(ids) });
  const property = fc.property(options, fc.boolean(), ({ seed, cardOrder, ruleOrder }, jokers) => {
    const pile = (all, top, name) => {
      const rest = all.filter((item) => !top.includes(item));
      return [...top, ...shuffle(rest, seed, `rule-making-poker/${name}`)];
    };
    const state = games[Number(jokers)].setup({ players: 3, seed, cardOrder, ruleOrder });
    expect([...state.openCards, ...state.cardDeck]).toEqual(pile(pokerPack(jokers), cardOrder, 'cards'));
    expect([...state.openRules, ...state.ruleDeck]).toEqual(pile(ids, ruleOrder, 'rules'));
  });
  fc.assert(property, { numRuns: 30 });
});

test.each([true, false])('the draws for a winner, with jokers: %s', (jokers) => {
  // Everyone takes one card, and then the rules run out, so all are tied.
  const rules = range(7).map((id) => ({ id: `rule-${id}`, score: { kind: 'flat', points: 1 } }));
  const game = createRuleMakingPoker(parseDeck({ id: 'ties', rules }), undefined, { jokers });
  const tries = range(30).map((seed) => {
    let state = game.setup({ players: 6, seed, firstPlayer: 2, cardOrder: ['As'] });
    while (!game.outcome(state))
      state = game.reduce(
        state,
        game.legalActions(state).find(({ card }) => card),
      );
    const { draws } = game.outcome(state);
    expect(draws[0]).toHaveLength(6);
    for (const [index, drawn] of draws.entries()) {
      const pile = shuffle(pokerPack(jokers), seed, `rule-making-poker/draw/${index}`);
      const seats = drawn.map(({ player }) => player).sort();
      expect(drawn).toEqual(seats.map((player, place) => ({ player, card: pile[place] })));
    }
    return draws.length;
  });
  expect(Math.max(...tries)).toBeGreaterThan(1);
});

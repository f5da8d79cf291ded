/** Games under random house rules, and small ones that can be searched in full. */
import * as fc from 'fast-check';
import { voodooHouseRules, voodooOptions, voodooStates } from '../../src/testing/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { COLORS, pack, rulesAt } from '../reference/voodoo-prince.js';
import { range, subsets } from '../support/checks.js';

export const houseGames = voodooHouseRules().map((houseRules) => createVoodooPrince(houseRules));

/** `[game, state]`. */
export const houseStates = houseGames.chain((game) => voodooStates({}, game).map((state) => [game, state]));

/** Options that leave nothing to the seed. */
export function fixedOptions(players, houseRules) {
  const { hand } = rulesAt(players, houseRules);
  const deal = fc
    .shuffledSubarray(pack(players, houseRules), { minLength: players * hand })
    .map((cards) => range(players).map((seat) => cards.slice(seat * hand, (seat + 1) * hand)));
  const trumps = houseRules?.openingTrump === 'none' ? [undefined, undefined, 'blue'] : COLORS;
  return fc
    .tuple(
      voodooOptions({ players }),
      fc.constantFrom(...trumps),
      fc.array(deal, { minLength: 1, maxLength: 5 }),
    )
    .map(([options, firstTrump, deals]) => ({
      ...options,
      ...(firstTrump && { firstTrump }),
      deals,
      rounds: deals.length,
    }));
}

/** `[houseRules, options]`. */
export const housesWithDeals = fc
  .tuple(voodooHouseRules(), fc.integer({ min: 2, max: 5 }))
  .chain(([houseRules, players]) =>
    fixedOptions(players, houseRules).map((options) => [houseRules, options]),
  );

/** House rules with a pack of `ranks` ranks. */
export const tinyRules = (players, ranks, handSize, more = {}) => ({
  byPlayers: { [players]: { lowRank: 0, topRank: ranks - 1, handSize, tricksToGoOut: 2 } },
  ...more,
});

/** Every way to deal hands of these sizes from the cards. */
export function allDeals(cards, [size, ...sizes]) {
  if (size === undefined) return [[]];
  return subsets(cards, size).flatMap((hand) =>
    allDeals(
      cards.filter((card) => !hand.includes(card)),
      sizes,
    ).map((hands) => [hand, ...hands]),
  );
}

/** Sets up rounds that begin with these hands, written as `'red-1 blue-2'`, and plays the cards. */
export function playCards(game, options, hands, cards) {
  const deal = hands.map((hand) => hand.split(' '));
  let result = {
    state: game.setup({ players: deal.length, seed: 1, deals: [deal], ...options }),
    events: [],
  };
  for (const card of cards.split(' ').filter(Boolean)) {
    result = game.step(result.state, { type: 'play-card', player: game.currentPlayer(result.state), card });
    if (!result.ok) throw new Error(result.error.message);
  }
  return { ...result, view: game.view(result.state, game.currentPlayer(result.state)) };
}

/** A game under random house rules, with random options for it. */
import * as fc from 'fast-check';
import { createRuleMakingPoker } from '../../src/rule-making-poker/index.js';
import { pokerHouseRules, pokerOptions, voodooHouseRules, voodooOptions } from '../../src/testing/index.js';
import { createVoodooPrince } from '../../src/voodoo-prince/index.js';
import { validDeck } from './decks.js';

export const voodooTables = fc.record({
  game: voodooHouseRules().map((houseRules) => createVoodooPrince(houseRules)),
  options: voodooOptions(),
});

export const pokerTables = fc.record({
  game: fc
    .tuple(validDeck, pokerHouseRules())
    .map(([deck, houseRules]) => createRuleMakingPoker(deck, {}, houseRules)),
  options: pokerOptions(),
});

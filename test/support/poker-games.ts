/** Random games of poker that use all there is: every ability and trait, custom functions and house rules. */
import * as fc from 'fast-check';
import { createRuleMakingPoker, freeCells, isLegalField } from '../../src/rule-making-poker/index.js';
import { between, kind, some } from './arbitraries.js';
import { range } from './checks.js';
import { validDeck } from './decks.js';

const text = { en: 'A test.' };

export const customFunctions = {
  scores: {
    // It reads the real coordinates, and the order of the cards and of the rules.
    order: ({ field, rules, opponents }) =>
      (field.at(-1)?.row ?? 0) + 2 * (field[0]?.col ?? 0) + rules[0].id.length + opponents[0].field.length,
  },
  abilities: {
    pickpocket: {
      choices: ({ fields }, seat) =>
        fields
          .filter((_, holder) => holder !== seat)
          .flatMap((field) =>
            field.filter((_, index) => index < 2 && isLegalField(field.toSpliced(index, 1))),
          )
          .flatMap(({ card }) => freeCells(fields[seat]).map((cell) => ({ card, ...cell }))),
      effects: (_, player, { card, row, col }) => [{ type: 'move-card', card, to: { player, row, col } }],
    },
    // Its choices show the order of the discards.
    upheaval: {
      choices: ({ players, discardedCards, discardedRules }) =>
        range(players).map((seat) => [seat, discardedCards.at(-1) ?? null, discardedRules.at(-2) ?? null]),
      effects: ({ rules }, user, [seat]) => [
        ...rules[user].slice(0, 1).map((rule) => ({ type: 'move-rule', rule, to: 'open' })),
        { type: 'draw-rule', to: seat },
        { type: 'draw-rule', to: user },
        { type: 'reveal-cards', count: 2, thenPlace: true },
        { type: 'skip-turn', seat },
        { type: 'reverse' },
      ],
    },
    // It walks a field far from the origin, which a fixed frame does not allow.
    wander: {
      choices: () => [13, -7],
      effects: ({ fields }, player, step) =>
        fields[player].map(({ card, row, col }) => ({
          type: 'move-card',
          card,
          to: { player, row: row + step, col: col - step },
        })),
    },
  },
};

const customAbility = (name, more) => ({ text, ability: { kind: 'custom', name, ...more } });

const SPECIAL_RULES = [
  { text, score: { kind: 'custom', name: 'order' } },
  customAbility('pickpocket'),
  customAbility('upheaval', { forced: true }),
  customAbility('upheaval'),
  customAbility('wander', { reusable: true }),
  { ability: { kind: 'skip-turn', reusable: true } },
  { ability: { kind: 'skip-turn', forced: true } },
  { ability: { kind: 'move-card', reusable: true } },
  { ability: { kind: 'trade-rule', forced: true } },
  { ability: { kind: 'end-game' } },
  { score: { kind: 'multiply', of: 'best-rule', factor: 2 } },
  { text, textOnly: true },
  { ability: { kind: 'take-discard', reusable: true } },
  { ability: { kind: 'trade-card', reusable: true } },
  { ability: { kind: 'reverse', reusable: true } },
  { passesLeft: true, score: { kind: 'flat', points: -9 } },
  { passesLeft: true, giveAway: true, ability: { kind: 'seize-turn' } },
  { winsWhen: { kind: 'count', min: 2, cards: { suits: ['h'] }, points: 1 } },
  { protects: true },
  { lowestWins: true },
  { winsOnTie: true },
].map((rule, index) => ({ id: `special-${index}`, ...rule }));

const houseRules = some(
  {},
  {
    jokers: fc.boolean(),
    frame: kind('floating', 'fixed'),
    ending: kind('at-once', 'finish-round'),
    seizing: kind('asked', 'any-time'),
  },
);

export const pokerCases = fc.record({
  deck: fc
    .tuple(validDeck, fc.subarray(SPECIAL_RULES))
    .map(([deck, more]) => ({ ...deck, rules: [...deck.rules, ...more] })),
  houseRules,
  options: fc.record({ players: between(2, 6), seed: fc.nat(), firstPlayer: between(0, 1) }),
});

export const gameOf = ({ deck, houseRules }) => createRuleMakingPoker(deck, customFunctions, houseRules);

import { ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { createVoodooPrince, marshmallowTest } from '../../src/voodoo-prince/index.js';
import { range } from '../support/checks.js';
import { playOn } from '../support/play.js';

const KINDS = [
  'steal-rule',
  'trade-rule',
  'discard-rule',
  'move-card',
  'swap-cards',
  'replace-card',
  'skip-turn',
  'trade-card',
  'take-discard',
  'reverse',
];

/** Every built-in ability, often enough to be used in each game. */
export const busyDeck = {
  id: 'busy',
  rules: [
    ...standardDeck.rules.filter((rule) => rule.giveAway),
    ...[...KINDS, 'seize-turn', 'draw-rule'].flatMap((kind) =>
      range(4).map((copy) => ({ id: `${kind}-${copy}`, ability: { kind } })),
    ),
    { id: 'reveal', ability: { kind: 'reveal-cards', count: 2 } },
    { id: 'end', ability: { kind: 'end-game' } },
    { id: 'wander', ability: { kind: 'move-card', reusable: true } },
    { id: 'potato', score: { kind: 'flat', points: -9 }, passesLeft: true },
    { id: 'aces', winsWhen: { kind: 'count', cards: { ranks: ['A'] }, points: 1 } },
  ],
};

/** Each rule offers more choices than one digit can number. */
export const customGame = createRuleMakingPoker(
  {
    id: 'custom',
    rules: [{ id: 'odd', text: { en: 'Odd' }, ability: { kind: 'custom', name: 'odd' }, copies: 12 }],
  },
  {
    abilities: {
      odd: { choices: () => range(102).map((n) => ({ n })), effects: () => [{ type: 'reverse' }] },
    },
  },
);

const HOUSE = { jokers: false, frame: 'fixed', ending: 'finish-round', seizing: 'any-time' };

/** A name, a game and its player counts. */
export const GAMES = [
  ['Voodoo Prince', voodooPrince, [2, 5]],
  ['Voodoo Prince with trumps on trumps', createVoodooPrince({ mayTrumpAfterTrump: true }), [5]],
  ['Marshmallow Test with forfeits', withForfeits(marshmallowTest), [3]],
  ['poker', ruleMakingPoker, [6]],
  ['poker with every ability', createRuleMakingPoker(busyDeck), [2, 3]],
  ['poker with house rules and forfeits', withForfeits(createRuleMakingPoker(busyDeck, {}, HOUSE)), [2, 4]],
];

/** The states of one random game. Where it is possible, seat 1 forfeits half way, and then the others do. */
export function statesOf(game, players, seed = 1) {
  const options = { players, seed, ...(game.id === 'voodoo-prince' && { rounds: 2 }) };
  const { states } = playOn(game, game.setup(options), seed);
  if (!game.acceptsForfeits) return states;
  const forfeit = (state, player) => game.reduce(state, { type: 'forfeit', player });
  const half = states.slice(0, states.length >> 1);
  const stopped = range(players - 1, 1).reduce(forfeit, half.at(-1));
  return [...half, ...playOn(game, forfeit(half.at(-1), 1), seed).states, stopped];
}

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withForfeits } from '../src/index.js';
import { createRuleMakingPoker, ruleMakingPoker } from '../src/rule-making-poker/index.js';
import { arbitraryGame, pokerOptions, pokerStates, voodooStates } from '../src/testing/index.js';
import { voodooPrince } from '../src/voodoo-prince/index.js';

const small = createRuleMakingPoker({ id: 'small', rules: ruleMakingPoker.deck.rules.slice(0, 4) });

test.each([
  [voodooPrince, voodooStates(), [2, 3, 4, 5], ['choose-trump', 'play', 'over']],
  [voodooPrince, voodooStates({ players: 3 }), [3], ['choose-trump', 'play', 'over']],
  [
    ruleMakingPoker,
    pokerStates(),
    [2, 3, 4, 5, 6],
    ['turn', 'use-now', 'give', 'place', 'interrupt', 'over'],
  ],
  [small, pokerStates({}, small), [2, 3], ['turn', 'over']],
])(
  'arbitrary %# reaches every player count and phase, with states that load',
  (game, states, counts, phases) => {
    const views = fc.sample(states, 300).map((state) => game.view(game.load(state), null));
    expect(new Set(views.map((view) => view.players))).toEqual(new Set(counts));
    expect(new Set(views.map((view) => view.phase))).toEqual(new Set(phases));
  },
);

test('a failing state shrinks towards the start of a small game', () => {
  const { counterexample } = fc.check(
    fc.property(voodooStates(), (state) => voodooPrince.view(state, null).ply < 3),
  );
  expect(voodooPrince.view(counterexample[0], null)).toMatchObject({ players: 2, ply: 3 });
});

test('games have early actions and forfeits where the rules allow them', () => {
  const game = withForfeits(createRuleMakingPoker(ruleMakingPoker.deck, {}, { seizing: 'any-time' }));
  const kinds = fc
    .sample(arbitraryGame(game, pokerOptions()), 20)
    .flatMap(({ actions, states }) =>
      actions.filter(({ player }, ply) => player !== game.currentPlayer(states[ply])).map(({ type }) => type),
    );
  expect(kinds).toEqual(expect.arrayContaining(['forfeit', 'use-rule', 'take-rule']));
});

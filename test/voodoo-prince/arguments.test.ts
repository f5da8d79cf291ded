import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, RulesError, ruleMakingPoker } from '../../src/index.js';
import { voodooStates } from '../../src/testing/index.js';
import {
  createSimulator,
  voodooPrince as game,
  marshmallowTest,
  resolveTrick,
} from '../../src/voodoo-prince/index.js';
import { changed, issueOf, set } from '../support/checks.js';
import { damaged } from '../support/damage.js';
import { findState } from '../support/play.js';

const midTrick = (view) => view.round === 2 && view.finishedTricks.length === 2 && view.trick.length === 1;
const state = findState(game, { players: 3 }, midTrick);
const view = game.view(state, state.player);
const [action] = view.legalActions;
const random = createRandom(1);
const simulator = createSimulator(state);
const pokerState = ruleMakingPoker.setup({ players: 2, seed: 1 });
const sampleWith = (path, value) => () => game.sample(changed(view, set(path, value)), random);

test.each([
  [() => game.sample(view, Math.random), 'invalid-argument | random'],
  [() => game.sample(view), 'invalid-argument | random | missing'],
  [() => game.sample(view, { int: Math.random, float: Math.random }), 'invalid-argument | random'],
  [() => game.sample(state, random), 'invalid-argument | view'],
  [() => game.sample(ruleMakingPoker.view(pokerState, 0), random), 'invalid-state'],
  [sampleWith('hand.0', 'Red 3'), 'invalid-state | hand | invalid-value'],
  [sampleWith('hand.1', view.hand[0]), 'invalid-state | hand[1] | duplicate'],
  [sampleWith('handSizes.0', 1e9), 'invalid-state | handSizes[0]'],
  [sampleWith('trump', 'pink'), 'invalid-state | trump'],
  [sampleWith('round', '2'), 'invalid-state | round'],
  [sampleWith('seat', 3), 'invalid-state | seat'],
  [() => game.view(view, 0), 'invalid-state | format'],
  [() => game.currentPlayer({ ...state, player: undefined }), 'invalid-state | player | missing'],
  [() => game.outcome({ ...state, player: undefined }), 'invalid-state | player | missing'],
  [
    () => game.legalActions({ ...state, hands: null }),
    'invalid-state |  | inconsistent | the state is damaged',
  ],
  [
    () => game.reduce({ ...state, round: null }, action),
    'invalid-state |  | inconsistent | the state is damaged',
  ],
  [
    () => game.legalActions(changed(state, set(`hands.${state.player}`, { length: 1e9 }))),
    'invalid-state | hands',
  ],
  [() => game.hooks.simulate({ ...state, forfeited: [3] }), 'invalid-state | forfeited[0]'],
  [sampleWith('forfeited', [0, 1, 2]), 'invalid-state | forfeited | inconsistent'],
  [() => game.hooks.turnsUpSecret(state), 'invalid-argument | events'],
  [() => createSimulator(view), 'invalid-state | format'],
  [() => createSimulator(game, state), 'invalid-state | game'],
  [() => createSimulator(pokerState), 'invalid-state | game | other-game'],
  [() => createSimulator({ ...state, houseRules: { doll: 1 } }), 'invalid-state | houseRules.doll'],
  [
    () => game.view({ ...state, format: 1 }, 0),
    'format | invalid-value | it was stored by an earlier release',
  ],
  [() => createSimulator({ ...state, trick: [] }), 'invalid-state |  | inconsistent | the state is damaged'],
  [() => createSimulator(changed(state, set('hands.0.0', state.hands[1][0]))), 'invalid-state | hands'],
  [() => simulator.legalMoves(), 'invalid-argument | out | missing'],
  [() => simulator.hand(0, {}), 'invalid-argument | out | invalid-value'],
  [() => simulator.trick(null), 'invalid-argument | out | invalid-value'],
  [() => simulator.playout(Math.random), 'invalid-argument | random'],
  [() => simulator.playout({ ...random, float: () => 1 }), 'invalid-argument | random'],
  [() => simulator.redeal(0, Math.random), 'invalid-argument | random'],
  [() => simulator.redeal(0, { ...random, int: (n) => n }), 'invalid-argument | random'],
  [() => simulator.redeal(random), 'invalid-argument | seat'],
  [() => simulator.winChance(), 'invalid-argument | seat | missing'],
  [() => resolveTrick(['red-1']), 'invalid-argument'],
  [
    () => resolveTrick({ cards: ['red-1'], trump: 'red', players: 2, houseRules: game }),
    'invalid-options | houseRules.id',
  ],
  [() => voodooStates(marshmallowTest), 'invalid-argument | limits.id | unknown-key'],
  [() => voodooStates({ game: marshmallowTest }), 'invalid-argument | limits.game | unknown-key'],
  [() => voodooStates({ houseRules: { doll: false } }), 'invalid-argument | limits.houseRules | unknown-key'],
  [() => voodooStates({}, ruleMakingPoker), 'invalid-argument | game | other-game'],
])('call %# is refused, and changes nothing', (run, issue) => {
  expect(issueOf(run)).toContain(issue);
  const [used, fresh] = [simulator, createSimulator(state)].map((one) => {
    const hand = new Uint8Array(16);
    one.hand(1, hand);
    return [one.player, hand];
  });
  expect(used).toEqual(fresh);
});

test('checkAction names a state that is given for a view', () => {
  expect(game.checkAction(state, action)).toMatchObject({ code: 'invalid-argument', path: 'view' });
});

test.each([game, marshmallowTest])(
  'damage to a state or view throws only a RulesError, and never hangs: %#',
  (rules) => {
    const whole = findState(rules, { players: 4 }, midTrick);
    const verdicts = new Set();
    const cases = fc.tuple(damaged(fc.constant(whole)), damaged(fc.constant(rules.view(whole, 0))));
    const property = fc.property(cases, ([broken, brokenView]) => {
      const runs = [
        ...[rules.currentPlayer, rules.legalActions, rules.outcome].map((read) => () => read(broken)),
        () => rules.view(broken, 0),
        () => rules.reduce(broken, rules.legalActions(whole)[0]),
        () => rules.sample(brokenView, random),
        () => {
          const twin = createSimulator(broken);
          twin.trick(new Uint8Array(5));
          twin.redeal(0, random);
          twin.playout(random);
          twin.winChance(0);
        },
      ];
      for (const run of runs) {
        try {
          run();
          verdicts.add('answered');
        } catch (error) {
          if (!(error instanceof RulesError)) throw error;
          verdicts.add('refused');
        }
      }
    });
    fc.assert(property, { numRuns: 200 });
    expect(verdicts.size).toBe(2);
  },
);

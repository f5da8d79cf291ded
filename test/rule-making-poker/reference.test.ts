import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, withForfeits } from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { pokerHouseRules, pokerOptions } from '../../src/testing/index.js';
import { follow } from '../reference/poker-events.js';
import { referenceGame, referenceWinner } from '../reference/rule-making-poker.js';
import { copy, range } from '../support/checks.js';
import { FACES, PACK, validDeck } from '../support/decks.js';
import { meetsRule } from '../support/winning-rule.js';

const whole = (items) => fc.shuffledSubarray(items, { minLength: items.length });

const casesFor = (decks, rules) =>
  fc.tuple(decks, rules).chain(([deck, houseRules]) =>
    fc
      .tuple(
        pokerOptions(),
        whole(houseRules.jokers === false ? FACES : PACK),
        whole(deck.rules.map(({ id }) => id)),
      )
      .map(([options, cardOrder, ruleOrder]) => ({
        deck,
        houseRules,
        options: { ...options, cardOrder, ruleOrder },
      })),
  );

const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();

/** What events keep up to date. A field is a set of placements here. */
function faceUp({ seat, ply, currentPlayer, legalActions, phase, pending, turn, fields, ...rest }) {
  return { ...rest, turn: phase === 'turn' && turn, fields: fields.map(sorted) };
}

function compare({ deck, houseRules, options }) {
  const game = withForfeits(createRuleMakingPoker(deck, {}, houseRules));
  const seen = [];
  const random = createRandom(options.seed);
  // Some games are played for cards, so that fields fill up and the card deck runs out.
  const favorite = ['take-card', 'use-rule', 'take-rule'][options.seed % 3];
  const model = referenceGame(deck, options, houseRules);
  let state = game.setup(options);
  const forfeited = range(options.players)
    .filter(() => random.int(4) === 0)
    .slice(0, options.players - 2);
  for (const player of forfeited) state = game.reduce(state, { type: 'forfeit', player });
  const screen = copy(game.view(state, null));
  let step = model.next();
  while (!step.done) {
    const { legalActions, early, ...table } = step.value;
    const view = game.view(state, table.currentPlayer);
    assert.deepEqual(view, { ...view, ...table });
    assert.deepEqual(sorted(view.legalActions), sorted(legalActions));
    for (const [seat, actions] of early.entries()) {
      if (houseRules.seizing === 'any-time')
        assert.deepEqual(sorted(game.view(state, seat).earlyActions), sorted(actions));
    }
    const hasty = early[random.int(early.length)];
    const liked = legalActions.filter(({ type }) => type === favorite && random.int(10) > 0);
    const from = [hasty, liked, legalActions].find((actions) => actions.length > 0);
    if (from === hasty) seen.push(`early in ${table.phase}`);
    if (table.phase === 'use-now' && legalActions.at(-1).type !== 'pass') seen.push('forced');
    const action = from[random.int(from.length)];
    const result = game.step(state, action);
    state = result.state;
    for (const event of result.events) follow(screen, event);
    seen.push(...result.events.map(({ type }) => type));
    const next = game.view(state, null);
    assert.deepEqual(faceUp({ ...screen, phase: next.phase }), faceUp(next));
    step = model.next(action);
  }
  const view = game.view(state, null);
  assert.deepEqual(view, { ...view, ...step.value, phase: 'over' });
  const { scores, winners, decidedBy, draws } = view.outcome;
  assert.deepEqual(
    scores,
    game.score(view).map(({ total }) => total),
  );
  assert.deepEqual(
    [winners, decidedBy],
    referenceWinner(deck, view, scores, draws, (seat) => meetsRule(deck, view, seat)),
  );
  return [
    ...new Set(seen),
    decidedBy,
    view.cardsLeft === 0 ? 'cards' : 'rules',
    draws.length > 1 && 'second draw',
  ];
}

const MORE_RULES = [
  { id: 'potato', passesLeft: true, score: { kind: 'flat', points: -9 } },
  { id: 'red-potato', passesLeft: true, giveAway: true, protects: true },
  { id: 'hearts-win', winsWhen: { kind: 'count', min: 1, cards: { suits: ['h'] }, points: 1 } },
  { id: 'spades-win', winsWhen: { kind: 'count', min: 1, cards: { suits: ['s'] }, points: 1 } },
];
const randomDeck = fc
  .tuple(validDeck, fc.subarray(MORE_RULES))
  .map(([deck, more]) => ({ ...deck, rules: [...deck.rules, ...more] }));

const standard = fc.constant({});

test.each([
  ['the standard deck', fc.constant(standardDeck), standard, 40, ['cards', 'rules', 'score']],
  [
    'random decks',
    randomDeck,
    standard,
    240,
    [
      'cards',
      'rules',
      'tie-rule',
      'fewest-rules',
      'fewest-cards',
      'draw',
      'winning-rule',
      'order-reversed',
      'forced',
      'turn-lost',
      'last-turn-called',
    ],
  ],
  [
    'random house rules',
    fc.oneof(randomDeck, randomDeck, fc.constant(standardDeck)),
    pokerHouseRules(),
    120,
    ['cards', 'rules', 'draw', 'early in turn', 'early in interrupt', 'turn-lost'],
  ],
])(
  'with %s, whole games agree with the reference, and events alone tell them',
  (_, decks, houseRules, numRuns, endings) => {
    const seen = [];
    fc.assert(
      fc.property(casesFor(decks, houseRules), (given) => void seen.push(...compare(given))),
      { numRuns, endOnFailure: true },
    );
    expect(endings.filter((name) => !seen.includes(name))).toEqual([]);
  },
);

import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { pokerOptions } from '../../src/testing/index.js';
import { follow } from '../reference/poker-events.js';
import { referenceGame, referenceWinner } from '../reference/rule-making-poker.js';
import { copy } from '../support/checks.js';
import { PACK, validDeck } from '../support/decks.js';

const whole = (items) => fc.shuffledSubarray(items, { minLength: items.length });

const casesFor = (decks) =>
  decks.chain((deck) =>
    fc
      .tuple(pokerOptions(), whole(PACK), whole(deck.rules.map(({ id }) => id)))
      .map(([options, cardOrder, ruleOrder]) => ({ deck, options: { ...options, cardOrder, ruleOrder } })),
  );

const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();

/** What events keep up to date. A field is a set of placements here. */
function faceUp({ seat, ply, currentPlayer, legalActions, phase, pending, turn, fields, ...rest }) {
  return { ...rest, turn: phase === 'turn' && turn, fields: fields.map(sorted) };
}

function compare({ deck, options }) {
  const game = createRuleMakingPoker(deck);
  const random = createRandom(options.seed);
  // Some games are played for cards, so that fields fill up and the card deck runs out.
  const favorite = ['take-card', 'use-rule', 'take-rule'][options.seed % 3];
  const model = referenceGame(deck, options);
  let state = game.setup(options);
  const screen = copy(game.view(state, null));
  let step = model.next();
  while (!step.done) {
    const { legalActions, ...table } = step.value;
    const view = game.view(state, table.currentPlayer);
    assert.deepEqual(view, { ...view, ...table });
    assert.deepEqual(sorted(view.legalActions), sorted(legalActions));
    const liked = legalActions.filter(({ type }) => type === favorite && random.int(10) > 0);
    const from = liked.length > 0 ? liked : legalActions;
    const action = from[random.int(from.length)];
    const result = game.step(state, action);
    state = result.state;
    for (const event of result.events) follow(screen, event);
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
  assert.deepEqual([winners, decidedBy], referenceWinner(deck, view, scores, draws));
  return [decidedBy, view.cardsLeft === 0 ? 'cards' : 'rules', draws.length > 1 && 'second draw'];
}

test.each([
  ['the standard deck', fc.constant(standardDeck), 60, ['cards', 'rules', 'score']],
  ['random decks', validDeck, 400, ['cards', 'rules', 'tie-rule', 'fewest-rules', 'fewest-cards', 'draw']],
])(
  'with %s, whole games agree with the reference, and events alone tell them',
  (_, decks, numRuns, endings) => {
    const seen = [];
    fc.assert(
      fc.property(casesFor(decks), (given) => void seen.push(...compare(given))),
      { numRuns, endOnFailure: true },
    );
    expect(seen).toEqual(expect.arrayContaining(endings));
  },
);

/** What holds for every state of every game. `traits` knows the few things that differ between the two. */
import assert from 'node:assert/strict';
import { createRandom, createRecord, replay } from '../../src/index.js';
import { pack } from '../reference/voodoo-prince.js';
import { changed, copy, faultOf, freezeAll, objectsIn, range } from './checks.js';
import { PACK } from './decks.js';

const same = assert.deepEqual;

export const voodooTraits = {
  values: () => ({ card: pack(5), color: ['red', 'purple'], type: ['play-card', 'choose-trump', 'pass'] }),
  templates: [
    { type: 'play-card', card: 'red-0' },
    { type: 'choose-trump', color: 'red' },
  ],
  checkParts(game, state) {
    const { players, trick, finishedTricks } = game.view(state, null);
    const plays = [...finishedTricks.flatMap((finished) => finished.plays), ...trick];
    const dealt = range(players).map((seat) => [
      ...game.view(state, seat).hand,
      ...plays.filter(({ player }) => player === seat).map(({ card }) => card),
    ]);
    const size = players === 5 ? 14 : 13;
    assert(dealt.every((hand) => hand.length === size));
    same(pack(players).filter((card) => dealt.flat().includes(card)).length, players * size);
  },
  changeSecrets(state, seat) {
    state.config.seed = 'another';
    state.hands = state.hands.map((hand, holder) => (holder === seat ? hand : hand.map((card) => 79 - card)));
  },
};

export const pokerTraits = {
  values(view) {
    const cards = [...view.openCards, ...view.fields.flat().map(({ card }) => card), ...PACK.slice(0, 3)];
    const rules = [...view.openRules, ...view.rules.flat(), ...view.discardedRules.slice(-1), 'constructor'];
    const coordinates = range(9, -4);
    return {
      ...{ card: cards, ownCard: cards, otherCard: cards, openCard: cards },
      ...{ rule: rules, ownRule: rules, theirRule: rules },
      ...{ row: coordinates, col: coordinates, to: range(8, -1), value: [null, 0, 'As', {}] },
      kind: ['seize-turn', 'draw-rule', 'reveal-cards', 'steal-rule', 'discard-rule'],
      type: ['take-card', 'take-rule', 'use-rule', 'give-rule', 'pass'],
    };
  },
  templates: [
    { type: 'take-card', card: 'As', row: 0, col: 0 },
    { type: 'take-rule', rule: '' },
    { type: 'give-rule', rule: '', to: 0 },
    { type: 'use-rule', rule: '', choice: { kind: 'seize-turn' } },
    { type: 'use-rule', rule: '', choice: { kind: 'draw-rule' } },
    { type: 'pass' },
  ],
  checkParts(game, state) {
    const view = game.view(state, null);
    const placed = view.fields.flat().map(({ card }) => card);
    const cards = [
      ...state.cardDeck,
      ...view.knownBottom,
      ...view.openCards,
      ...view.discardedCards,
      ...placed,
    ];
    same(cards.sort(), PACK.toSorted());
    const rules = [...state.ruleDeck, ...view.openRules, ...view.discardedRules, ...view.rules.flat()];
    same(rules.sort(), game.deck.rules.map(({ id }) => id).sort());
  },
  changeSecrets(state) {
    state.seed = 'another';
    state.cardDeck.reverse();
    state.ruleDeck.reverse();
  },
};

/** Legal actions and actions of other phases, each with one value changed: the seat, a card, a cell, a rule. */
function nearMisses(traits, view, legal, random) {
  const pick = (items) => items[random.int(items.length)];
  const values = { ...traits.values(view), player: range(view.players + 2, -1) };
  const others = traits.templates.map((template) => ({ ...template, player: view.currentPlayer ?? 0 }));
  const uses = legal.filter((action) => action.choice);
  const sources = [legal, legal, uses, others].filter((list) => list.length > 0);
  return range(10).map(() =>
    changed(pick(pick(sources)), (action) => {
      const part = pick([action, action.choice ?? action]);
      const key = pick(Object.keys(part).filter((name) => name in values));
      part[key] = pick(values[key]);
    }),
  );
}

/** Unknown keys do not count, and two cards may be swapped in either order. */
function isListed(legal, action) {
  const { ownCard, otherCard } = action.choice ?? {};
  const swapped = { ...action, choice: { ...action.choice, ownCard: otherCard, otherCard: ownCard } };
  const matches = (listed, given) =>
    Object.entries(listed).every(([key, value]) =>
      key === 'choice'
        ? matches(value, given.choice ?? {})
        : JSON.stringify(value) === JSON.stringify(given[key]),
    );
  return legal.some(
    (listed) => matches(listed, action) || (otherCard !== undefined && matches(listed, swapped)),
  );
}

function checkVerdicts(game, traits, state, random) {
  const legal = game.legalActions(state);
  const view = game.view(state, game.currentPlayer(state));
  same(view.legalActions, legal);
  same(new Set(legal.map((action) => JSON.stringify(action))).size, legal.length);
  const someLegal = legal.filter(() => random.int(legal.length) < 3);
  for (const action of [...someLegal, ...nearMisses(traits, view, legal, random)]) {
    const result = game.step(state, action);
    same(result.ok, isListed(legal, action), JSON.stringify(action));
    same(game.checkAction(view, action), result.error ?? null);
    if (!result.ok)
      same(
        faultOf(() => game.reduce(state, action)),
        copy(result.error),
      );
  }
}

function checkViews(game, traits, state, random) {
  const { players, currentPlayer } = game.view(state, null);
  const seat = [null, ...range(players)][random.int(players + 1)];
  const view = game.view(state, seat);
  same(copy(view), view);
  same([view.seat, view.currentPlayer, view.outcome], [seat, game.currentPlayer(state), game.outcome(state)]);
  same(view.legalActions.length > 0, seat !== null && seat === currentPlayer);
  same(
    game.view(
      changed(state, (other) => traits.changeSecrets(other, seat)),
      seat,
    ),
    view,
  );
  const sampled = game.sample(freezeAll(copy(view)), random);
  same(game.view(game.load(copy(sampled)), seat), view);
  assertApart(view, state);
}

function assertApart(one, other) {
  const theirs = new Set(objectsIn(other));
  assert(
    objectsIn(one).every((part) => Object.isFrozen(part) || !theirs.has(part)),
    'something mutable is shared',
  );
}

function checkTransition(game, state, action, next) {
  const [given, sent] = [copy(state), { ...copy(action), extra: 'ignored' }];
  const result = game.step(given, sent);
  same(result.state, next);
  same(game.reduce(freezeAll(copy(state)), freezeAll(copy(action))), next);
  same([given, sent], [state, { ...action, extra: 'ignored' }]);
  assert(!objectsIn([given, sent]).some(Object.isFrozen), 'an input was frozen');
  assert(result.events.length > 0);
  same(copy(result.events), result.events);
  assertApart(result.events, [result.state, given]);
  assertApart(result.state, sent);
  return result.events;
}

/** Checks every law on every state of a played game, and returns the events of each action. */
export function checkLaws(game, traits, { options, actions, states }) {
  const random = createRandom(options.seed);
  states.forEach((state, ply) => {
    const isOver = ply === actions.length;
    same([game.currentPlayer(state) === null, game.outcome(state) !== null], [isOver, isOver]);
    same([game.legalActions(state).length === 0, game.view(state, null).ply], [isOver, ply]);
    same(game.load(copy(state)), state);
    traits.checkParts(game, state);
    checkVerdicts(game, traits, state, random);
    checkViews(game, traits, state, random);
  });
  same(replay(game, copy(createRecord(game, options, actions))), states);
  return actions.map((action, ply) => checkTransition(game, states[ply], action, states[ply + 1]));
}

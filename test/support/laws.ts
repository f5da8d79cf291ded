/** What holds for every state of every game. `traits` knows the few things that differ between the two. */
import assert from 'node:assert/strict';
import { createRandom, createRecord, replay } from '../../src/index.js';
import { changed, copy, faultOf, freezeAll, objectsIn, range } from './checks.js';

const same = assert.deepEqual;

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
  const early = range(view.players).flatMap((seat) => game.view(state, seat).earlyActions);
  const someOf = (actions) => actions.filter(() => random.int(actions.length) < 3);
  for (const action of [
    ...someOf(legal),
    ...someOf(early),
    ...nearMisses(traits, view, [...legal, ...early], random),
  ]) {
    const result = game.step(state, action);
    same(result.ok, isListed([...legal, ...early], action), JSON.stringify(action));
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

/** Forfeits, predictions and timelines, over random games, decks and house rules. */
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, createRecord, predict, replay, timeline, withForfeits } from '../src/index.js';
import { describeEvent, describeStatus } from '../src/text/index.js';
import { referenceWinner } from './reference/rule-making-poker.js';
import { copy, freezeAll, range } from './support/checks.js';
import { leaks, secretsOf } from './support/secrets.js';
import { pokerTables, voodooTables } from './support/tables.js';
import { meetsRule } from './support/winning-rule.js';

const same = assert.deepEqual;

/** A random game in which seats also act early and, about `forfeits` times, give up. */
function playOnline(game, options, forfeits) {
  const random = createRandom(options.seed);
  const pick = (items) => items[random.int(items.length)];
  const seats = range(options.players);
  const states = [game.setup(options)];
  const actions = [];
  for (let state = states[0]; game.currentPlayer(state) !== null; states.push(state)) {
    const view = game.view(state, pick(seats));
    const legal = [...game.legalActions(state), ...view.earlyActions];
    const type = pick([...new Set(legal.map((action) => action.type))]);
    const givesUp = random.int(30) < forfeits - view.forfeited.length && !view.forfeited.includes(view.seat);
    actions.push(
      givesUp ? { type: 'forfeit', player: view.seat } : pick(legal.filter((one) => one.type === type)),
    );
    state = game.reduce(state, actions.at(-1));
  }
  return { states, actions };
}

/** Whether a step showed something that nobody knew. It reads only what a spectator sees. */
function showsSomethingNew(before, after) {
  if (!before.deck) return after.round > before.round;
  // The last unseen card is known, as the only one that is missing.
  const shrinks = (unseen) => unseen(after) < unseen(before) && unseen(before) > 1;
  return (
    shrinks((view) => view.rulesLeft) ||
    shrinks((view) => view.cardsLeft - view.knownBottom.length) ||
    after.outcome?.draws.length > 0
  );
}

function checkWinner(inner, view) {
  const { scores, winners, decidedBy, draws } = view.outcome;
  const others = range(view.players).filter((seat) => !view.forfeited.includes(seat));
  same(scores, view.scores ?? inner.score(view).map(({ total }) => total));
  if (others.length === 1) return same([winners, decidedBy], [others, inner.deck && 'forfeit']);
  if (inner.deck)
    return same(
      [winners, decidedBy],
      referenceWinner(inner.deck, view, scores, draws, (seat) => meetsRule(inner.deck, view, seat)),
    );
  const best = Math.max(...others.map((seat) => scores[seat]));
  return same(
    winners,
    others.filter((seat) => scores[seat] === best),
  );
}

function checkState(game, state, seat, random) {
  const view = game.view(state, seat);
  same(game.load(copy(state)), state);
  same(copy(view), view);
  same([view.currentPlayer, view.outcome], [game.currentPlayer(state), game.outcome(state)]);
  same(
    [view.phase === 'over', game.legalActions(state).length === 0],
    [view.outcome !== null, view.outcome !== null],
  );
  same(game.view(game.load(copy(game.sample(freezeAll(copy(view)), random))), seat), view);
  assert(describeStatus(view, 'ko'));
  for (const action of [
    { type: 'forfeit', player: seat },
    { type: 'forfeit', player: 9 },
    { type: 'forfeit' },
    { type: 'pass', player: seat },
  ]) {
    same(game.checkAction(view, action), game.step(state, action).error ?? null);
  }
}

function checkGame(inner, options, forfeits, seen) {
  const game = withForfeits(inner);
  const random = createRandom(options.seed);
  const { states, actions } = playOnline(game, options, forfeits);
  const record = copy(createRecord(game, options, actions));
  const watcher = [null, ...range(options.players)][random.int(options.players + 1)];
  const entries = timeline(game, record, watcher);
  same(replay(game, record), states);
  same(entries[0], { action: null, events: [], view: game.view(states[0], watcher) });
  same(entries.length, states.length);

  actions.forEach((action, ply) => {
    const { state, events } = game.step(freezeAll(copy(states[ply])), action);
    const [before, after] = [states[ply], state].map((one) => game.view(one, action.player));
    same([state, after.ply], [states[ply + 1], ply + 1]);
    same(
      events.filter(({ type }) => type === 'game-ended').map(({ outcome }) => outcome),
      after.outcome ? [after.outcome] : [],
    );
    for (const event of events) assert(describeEvent(event, 'ko'));

    const isHidden = showsSomethingNew(before, after);
    same(predict(game, freezeAll(copy(before)), action), isHidden ? null : { view: after, events });
    seen.add(isHidden ? 'hidden' : 'predicted');

    same(entries[ply + 1], { action, events, view: game.view(state, watcher) });
    // A card that ended a round may have been dealt again, and a draw is from a pack of its own.
    const shown = isHidden ? { ...entries[ply + 1].view, outcome: null } : entries[ply + 1];
    same(leaks(JSON.stringify(shown), secretsOf(inner, state, watcher)), []);
    if (ply % 5 === 0 || action.type === 'forfeit' || after.outcome)
      checkState(game, state, action.player, random);
  });

  const end = game.view(states.at(-1), null);
  checkWinner(inner, end);
  same(replay(inner, record), states);
  if (end.forfeited.length === 0) return;
  const { scores, winners } = end.outcome;
  const lostItsWin = end.forfeited.some((seat) => scores[seat] > scores[winners[0]]);
  seen.add(end.stoppedAt ? 'stopped' : 'played out').add(lostItsWin && 'a forfeited seat would have won');
}

describe.each([
  ['Voodoo Prince', voodooTables],
  ['Rule Making Poker', pokerTables],
])('%s', (_, tables) => {
  test('keeps the laws of an online table', () => {
    const seen = new Set();
    const property = fc.property(tables, fc.integer({ min: 0, max: 3 }), ({ game, options }, forfeits) => {
      checkGame(game, { ...options, seed: `secret ${options.seed}` }, forfeits, seen);
    });
    fc.assert(property, { numRuns: 50, endOnFailure: true });
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'hidden',
        'predicted',
        'stopped',
        'played out',
        'a forfeited seat would have won',
      ]),
    );
  });
});

import * as fc from 'fast-check';
import { createDraft, finishDraft } from 'immer';
import { describe, expect, test } from 'vitest';
import {
  createRandom,
  createRecord,
  predict,
  RulesError,
  replay,
  ruleMakingPoker,
  timeline,
  voodooPrince,
  withForfeits,
} from '../../src/index.js';
import { marshmallowTest } from '../../src/voodoo-prince/index.js';
import { changed, copy, faultOf, issueOf, range, set } from '../support/checks.js';
import { damaged } from '../support/damage.js';
import { playGame, playOn, stepAll } from '../support/play.js';
import { card, gameWith, layOut, take } from '../support/poker.js';

const forfeit = (player) => ({ type: 'forfeit', player });
const options = { players: 3, seed: 1 };

describe.each([voodooPrince, ruleMakingPoker])('$id with forfeits', (inner) => {
  const game = withForfeits(inner);
  const start = game.setup(options);
  const one = game.reduce(start, forfeit(2));
  const stopped = game.reduce(one, forfeit(0));
  const finished = playOn(game, one).states.at(-1);

  test('a forfeit is one ply with one event, and the seat goes on deciding', () => {
    const { events, view, state } = stepAll(game, start, [forfeit(0)]);
    expect(events).toEqual([{ type: 'forfeited', player: 0 }]);
    expect(view).toEqual({ ...inner.view(start, null), ply: 1, forfeited: [0] });
    expect(game.legalActions(state)).toEqual(inner.legalActions(start));
  });

  test('the last seat left wins at once', () => {
    expect(game.view(stopped, 0)).toMatchObject({
      ...{ phase: 'over', currentPlayer: null, legalActions: [], forfeited: [0, 2] },
      outcome: { scores: [0, 0, 0], winners: [1] },
    });
  });

  test.each([
    [one, forfeit(2), 'already-forfeited'],
    [one, forfeit(3), 'malformed-action'],
    [one, forfeit('0'), 'malformed-action'],
    [stopped, forfeit(1), 'game-over'],
    [stopped, inner.legalActions(start)[0], 'game-over'],
    [stopped, null, 'malformed-action'],
    [finished, forfeit(1), 'game-over'],
    [playGame(inner, options).states.at(-1), forfeit(1), 'game-over'],
  ])('refuses action %#, from the state and from a view', (state, action, code) => {
    expect(game.step(state, action).error.code).toBe(code);
    expect(game.checkAction(game.view(state, 0), action).code).toBe(code);
  });

  test("keeps the game's own members, and is made once", () => {
    for (const key of ['id', 'deck', 'deckRef', 'houseRules']) expect(game[key]).toBe(inner[key]);
    expect(withForfeits(game)).toBe(game);
    expect([inner.acceptsForfeits, game.acceptsForfeits]).toEqual([false, true]);
    expect(Object.isFrozen(game)).toBe(true);
  });

  test('the plain game opens states and records with forfeits, but accepts no new one', () => {
    const record = createRecord(inner, options, [{ ...forfeit(2), extra: 1 }, forfeit(0)]);
    expect(record.actions).toEqual([forfeit(2), forfeit(0)]);
    expect(replay(inner, record)).toEqual([start, one, stopped]);
    expect(timeline(inner, record, 1)[2].view).toEqual(game.view(inner.load(copy(stopped)), 1));
    expect(playOn(inner, one).states.at(-1)).toEqual(finished);
    expect(inner.step(start, forfeit(1)).error).toMatchObject({ code: 'malformed-action', path: 'type' });
  });

  test('takes an immer draft or a spread of one, and returns nothing that points into it', () => {
    for (const state of [start, one, copy(one)]) {
      for (const action of [forfeit(1), game.legalActions(state)[0]]) {
        for (const pass of [(draft) => draft, (draft) => ({ ...draft })]) {
          const draft = createDraft(state);
          const result = game.step(pass(draft), action);
          finishDraft(draft);
          expect(copy(result)).toEqual(game.step(state, action));
        }
      }
    }
  });

  test.each([
    [one, 'forfeited', [3], 'forfeited[0]'],
    [one, 'forfeited', [1, 1], 'forfeited'],
    [one, 'forfeited', [0, 1, 2], 'forfeited'],
    [one, 'note', 1, 'note'],
    [one, 'ply', 0, 'ply'],
    [finished, 'forfeited', [0, 2], 'forfeited'],
  ])('load refuses damage %#', (state, key, value, path) => {
    expect(faultOf(() => game.load(changed(state, set(key, value))))).toMatchObject({
      code: 'invalid-state',
      path,
    });
  });

  test('whatever load accepts plays to the end', () => {
    const verdicts = new Set();
    const property = fc.property(damaged(fc.constantFrom(one, stopped, finished)), (saved) => {
      try {
        verdicts.add(game.outcome(playOn(game, game.load(saved)).states.at(-1)).winners.length > 0);
      } catch (error) {
        verdicts.add(error instanceof RulesError ? 'refused' : error);
      }
    });
    fc.assert(property, { numRuns: 500 });
    expect(verdicts).toEqual(new Set([true, 'refused']));
  });
});

test("a forfeited seat's flags do nothing, but its score can make a tie", () => {
  const inner = gameWith([{ id: 'low', lowestWins: true }]);
  const game = withForfeits(inner);
  const winnerOf = (rules, ...forfeits) => {
    const state = layOut({
      game: inner,
      players: 3,
      fields: ['2h', '3h', ''],
      rules,
      ruleDeck: ['pair-1'],
      turn: 2,
    });
    const { winners, decidedBy } = stepAll(game, state, [...forfeits, card(2, 'Kc')]).view.outcome;
    return `${winners} by ${decidedBy}`;
  };
  const tied = [['each-hearts'], ['wins-on-tie'], []];
  expect([winnerOf(tied), winnerOf(tied, forfeit(1)), winnerOf(tied, forfeit(2))]).toEqual([
    '1 by tie-rule',
    '0 by score',
    '1 by tie-rule',
  ]);
  const low = [['each-hearts'], ['low'], ['fine']];
  expect([winnerOf(low), winnerOf(low, forfeit(1))]).toEqual(['2 by score', '0 by score']);
});

test('a simulator gives a forfeited seat no chance', () => {
  const game = withForfeits(voodooPrince);
  const simulator = game.hooks.simulate(game.reduce(game.setup(options), forfeit(1)));
  expect(simulator.legalMoves(new Uint8Array(16))).toBe(13);
  simulator.playout(createRandom(1));
  expect([simulator.winChance(1), simulator.winChance(0) + simulator.winChance(2)]).toEqual([
    0,
    expect.closeTo(1),
  ]);
});

test('in Marshmallow Test, only a seat that can win reaches the target', () => {
  const game = withForfeits(marshmallowTest);
  const ends = range(30).map((seed) => {
    const { states } = playOn(game, game.reduce(game.setup({ players: 3, seed }), forfeit(0)), seed);
    for (const state of states.slice(-40)) expect(game.load(copy(state))).toEqual(state);
    return game.outcome(states.at(-1));
  });
  expect(ends.filter(({ scores, winners }) => scores[winners[0]] < 20)).toEqual([]);
  expect(ends.some(({ scores }) => scores[0] > Math.max(scores[1], scores[2]))).toBe(true);
});

test('a game with forfeits refuses what was made under other house rules', () => {
  const [standard, other] = [voodooPrince, marshmallowTest].map(withForfeits);
  const state = other.reduce(other.setup(options), forfeit(1));
  expect(issueOf(() => standard.load(state))).toContain('other-rules');
  expect(standard.checkAction(other.view(state, 0), forfeit(0)).issues[0].reason).toBe('other-rules');
});

test('a game without hooks is refused', () => {
  const { hooks, ...plain } = voodooPrince;
  const view = plain.view(plain.setup(options), 0);
  expect(issueOf(() => withForfeits(plain))).toContain(
    'invalid-argument | game.hooks.withForfeits | missing',
  );
  expect(issueOf(() => predict(plain, view, view.legalActions[0]))).toContain(
    'game.hooks.turnsUpSecret | missing',
  );
});

describe('predict', () => {
  const game = ruleMakingPoker;
  const reveal = { type: 'use-rule', player: 0, rule: 'reveal-cards-1', choice: { kind: 'reveal-cards' } };

  test('knows the cards that were seen going under the deck, and no others', () => {
    const viewWith = (cardDeck) =>
      game.view(layOut({ rules: [['reveal-cards-1']], cardDeck, knownBottom: ['2c', '3c', '4c', '5c'] }), 0);
    expect(predict(game, viewWith([]), reveal).view.openCards.slice(4)).toEqual(['2c', '3c', '4c']);
    expect(predict(game, viewWith(['As', 'Ah']), reveal)).toBeNull();
  });

  test('throws the fault of an illegal action', () => {
    const state = game.setup(options);
    expect(faultOf(() => predict(game, game.view(state, 1), take(1, 'fine')))).toEqual(
      game.step(state, take(1, 'fine')).error,
    );
  });
});

test('a timeline leaves out the unknown keys of stored actions, and refuses a seat that is not there', () => {
  const [action] = voodooPrince.legalActions(voodooPrince.setup(options));
  const record = { ...createRecord(voodooPrince, options, []), actions: [{ ...action, seed: 1 }] };
  expect(timeline(voodooPrince, record, 1)[1].action).toEqual(action);
  expect(issueOf(() => timeline(voodooPrince, record, 3))).toContain('invalid-argument | seat');
});

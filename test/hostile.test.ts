import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { mergeResults, randomBot, runTournament } from '../src/bots/index.js';
import { createRecord, RulesError, replay } from '../src/index.js';
import * as poker from '../src/rule-making-poker/index.js';
import { arbitraryGame, pokerOptions } from '../src/testing/index.js';
import { describeError, describeRule, ruleName } from '../src/text/index.js';
import * as voodoo from '../src/voodoo-prince/index.js';
import { pack } from './reference/voodoo-prince.js';
import { pokerTraits } from './rule-making-poker/traits.js';
import { copy, issueOf, range } from './support/checks.js';
import { damaged, hostile } from './support/damage.js';
import { fieldWith, JOKERS, validRule } from './support/decks.js';
import { checkLaws } from './support/laws.js';
import { playGame, playOn } from './support/play.js';

const prototypes = () => [Object, Array, Function].map(({ prototype }) => Reflect.ownKeys(prototype));
const before = prototypes();
afterEach(() => expect(prototypes()).toEqual(before));

function checkFault(fault) {
  assert.deepEqual(copy(fault), fault);
  assert.match(describeError(fault, 'ko'), /[가-힣]/);
}

/** Each input gives a result, which goes on to `use`, or a RulesError, and is left as it was. Both must occur. */
function survives(inputs, run, { use = () => {}, numRuns = 1000 } = {}) {
  const verdicts = new Set();
  const property = fc.property(inputs, (input) => {
    const text = JSON.stringify(input);
    const results = [];
    try {
      results.push(run(input));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      checkFault(error.fault);
    }
    assert.equal(JSON.stringify(input), text);
    verdicts.add(results.length);
    results.forEach(use);
  });
  fc.assert(property, { numRuns, endOnFailure: true });
  expect(verdicts.size).toBe(2);
}

const anyOf = (items) => fc.noBias(fc.nat(items.length - 1)).map((index) => items[index]);

describe.each([voodoo.voodooPrince, poker.ruleMakingPoker])('$id', (game) => {
  const games = range(4, 2).map((players) => {
    const options = { players, seed: players, firstPlayer: 1 };
    return { options, ...playGame(game, options) };
  });
  const moves = games.flatMap(({ states, actions }) =>
    actions.map((action, ply) => ({ state: states[ply], action })),
  );
  // Scoring runs on the last action, so that one comes up more often.
  const lastMoves = games.map(({ states, actions }) => ({ state: states.at(-2), action: actions.at(-1) }));
  const move = fc.oneof(anyOf(moves), anyOf(moves), anyOf(lastMoves));
  const viewFor = ({ state, action }) => game.view(state, action.player);

  test('step and checkAction give one verdict on any action', () => {
    const cases = move.chain((given) => fc.tuple(fc.constant(given), hostile(fc.constant(given.action))));
    const property = fc.property(cases, ([given, action]) => {
      const { state, error = null } = game.step(given.state, action);
      assert.deepEqual(game.checkAction(viewFor(given), action), error);
      assert.notEqual(error?.code, 'invalid-state');
      if (error) checkFault(error);
      else assert.deepEqual(game.load(copy(state)), state);
    });
    fc.assert(property, { numRuns: 3000 });
  });

  test('step and checkAction answer on any state and view', () => {
    const cases = move.chain((given) =>
      fc.tuple(
        hostile(fc.constant(given.state)),
        hostile(fc.constant(viewFor(given))),
        fc.constant(given.action),
      ),
    );
    const property = fc.property(cases, ([state, view, action]) => {
      for (const fault of [game.step(state, action).error, game.checkAction(view, action)]) {
        if (fault) assert.match(describeError(fault, 'ko'), /[가-힣]/);
      }
    });
    fc.assert(property, { numRuns: 1500 });
  });

  test('step refuses a state in which a list only claims a huge length', () => {
    const huge = { length: 1e9 };
    for (const { state, action } of moves.slice(0, 60)) {
      for (const key of Object.keys(state).filter((name) => Array.isArray(state[name]))) {
        const result = game.step({ ...state, [key]: huge }, action);
        // A list that the action does not read is passed on as it is.
        assert(result.error?.code ?? result.state[key] === huge);
      }
    }
  });

  test('whatever load accepts plays to the end', () => {
    const saves = fc.oneof(
      anyOf(moves.map(({ state }) => state)),
      anyOf(games.map(({ states }) => states.at(-1))),
    );
    const use = (state) => {
      const end = playOn(game, state).states.at(-1);
      assert(game.view(game.load(copy(end)), 0).outcome.winners.length > 0);
    };
    survives(hostile(saves), game.load, { use, numRuns: 3000 });
  });

  test('setup', () => {
    const more = game.deck
      ? { cardOrder: ['As', 'red-joker'], ruleOrder: ['fine'] }
      : { rounds: 2, firstTrump: 'red', deals: [[pack(2).slice(0, 13), pack(2).slice(13, 26)]] };
    survives(hostile(fc.constant({ players: 2, seed: 1, ...more })), game.setup, { use: game.load });
  });

  test('replay', () => {
    const records = games.flatMap(({ options, actions }) =>
      [actions, actions.slice(0, 3)].map((some) => createRecord(game, options, some)),
    );
    survives(hostile(anyOf(records)), (record) => replay(game, record));
  });
});

const rules = fc
  .array(validRule, { minLength: 3, maxLength: 4 })
  .map((some) => some.map((rule, i) => ({ id: `r${i}`, name: { en: 'A' }, ...rule })));

test('whatever parseDeck accepts can be described and played', () => {
  const decks = hostile(fc.record({ id: fc.constant('test'), rules }));
  const use = (deck) => {
    for (const rule of deck.rules) describeRule(rule, 'ko');
    if (deck.rules.length > 2) playGame(poker.createRuleMakingPoker(deck), { players: 2, seed: 1 });
  };
  survives(fc.oneof(decks, decks.map(JSON.stringify)), poker.parseDeck, { use, numRuns: 2000 });
});

test('scoreTable', () => {
  const tables = fc.array(fc.record({ field: fieldWith(JOKERS, 6), rules }), { minLength: 1, maxLength: 2 });
  const use = (results) => assert(results.every(({ total }) => Number.isInteger(total)));
  survives(hostile(tables), poker.scoreTable, { use });
});

test('resolveTrick', () => {
  survives(
    hostile(fc.constant({ cards: ['red-0', 'red-12'], trump: 'blue', players: 4 })),
    voodoo.resolveTrick,
  );
});

test('mergeResults', async () => {
  const part = (from) =>
    runTournament(voodoo.voodooPrince, { bots: [randomBot, randomBot], games: 2, seed: 1, from });
  survives(hostile(fc.constant([await part(0), await part(2)])), mergeResults);
});

test.each([
  ['a card of Voodoo Prince', voodoo.parseCard, ['파란색 12', 'b12']],
  ['a playing card', poker.parseCard, ['◇10', 'black joker']],
  ['a field', poker.parseField, ['Td 10♠ / . 컬러 조커']],
])('reading %s', (_, parse, texts) => {
  const edited = damaged(anyOf(texts.map((text) => [...text]))).map((parts) =>
    Array.isArray(parts) && parts.every((part) => typeof part === 'string') ? parts.join('') : parts,
  );
  survives(fc.oneof(edited, fc.string({ unit: 'binary' }), fc.jsonValue()), parse);
});

test('names that every object has are ordinary ids', () => {
  const ids = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'prototype', 'length', '0'];
  const deck = {
    id: '__proto__',
    rules: ids.map((id, i) => ({ id, score: { kind: 'flat', points: i }, ability: { kind: 'steal-rule' } })),
  };
  const game = poker.createRuleMakingPoker(poker.parseDeck(JSON.stringify(deck)));
  const property = fc.property(
    arbitraryGame(game, pokerOptions({ players: 2 })),
    (played) => void checkLaws(game, pokerTraits, played),
  );
  fc.assert(property, { numRuns: 10 });
  expect(game.deck.rules.map((rule) => ruleName(rule))).toEqual(ids);
});

describe.each([
  ['invalid-state', 20_000, (extra) => voodoo.voodooPrince.load({ game: 'voodoo-prince', format: 1, extra })],
  [
    'invalid-state',
    20_000,
    (extra) => poker.ruleMakingPoker.load({ ...createRecord(poker.ruleMakingPoker, {}, []), extra }),
  ],
  ['invalid-options', 20_000, (extra) => voodoo.voodooPrince.setup({ extra })],
  ['invalid-options', 20_000, (extra) => poker.ruleMakingPoker.setup({ extra })],
  [
    'invalid-record',
    1_000_000,
    (extra) => replay(voodoo.voodooPrince, { game: 'voodoo-prince', format: 1, extra }),
  ],
  ['invalid-deck', 200_000, (extra) => poker.parseDeck({ extra })],
  ['invalid-argument', 200_000, (extra) => poker.scoreTable([extra])],
  ['invalid-argument', 1000, (extra) => voodoo.resolveTrick({ extra })],
])('limits %#', (code, most, run) => {
  test('too many values are refused before any of them is read', () => {
    const unreadable = Object.defineProperty(new Array(most), 0, { get: assert.fail });
    expect(issueOf(() => run(unreadable))).toBe(`${code} |  | too-large | it holds more than ${most} values`);
  });

  test('deep and circular values are refused', () => {
    const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
    const circle = [];
    circle.push(circle);
    for (const extra of [nested(32), nested(100_000), circle]) {
      expect(issueOf(() => run(extra))).toBe(`${code} |  | too-large | it is nested more than 32 deep`);
    }
    expect(issueOf(() => run(nested(31)))).not.toContain('too-large');
  });
});

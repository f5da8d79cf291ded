import { describe, expect, test } from 'vitest';
import { playMatch } from '../../src/bots/index.js';
import { createRecord, RulesError, replay, ruleMakingPoker, voodooPrince } from '../../src/index.js';
import { createRuleMakingPoker } from '../../src/rule-making-poker/index.js';
import { changed, faultOf, issueOf, range, set } from '../support/checks.js';
import { playGame } from '../support/play.js';
import { gameWith } from '../support/poker.js';

const options = { players: 3, seed: 1 };

describe.each([
  [voodooPrince.id, voodooPrince, ruleMakingPoker],
  [ruleMakingPoker.id, ruleMakingPoker, voodooPrince],
])('%s', (id, game, other) => {
  const { states, actions } = playGame(game, options);
  const record = createRecord(game, options, actions);

  test('an illegal action is reported with its index and cause', () => {
    const damaged = changed(record, set('actions.7.player', 9));
    const cause = game.step(states[7], damaged.actions[7]).error;
    expect(faultOf(() => replay(game, damaged))).toMatchObject({
      ...{ code: 'invalid-record', path: 'actions[7]', index: 7, cause },
      message: `Invalid record: actions[7]: ${cause.message}`,
    });
  });

  test('leaves out the unknown keys of actions, however deep, so that what step accepts replays', () => {
    const junk = JSON.parse(`${'['.repeat(20_000)}${']'.repeat(20_000)}`);
    const sent = actions.map((action) => ({ ...action, junk, choice: { ...action.choice, junk } }));
    expect(sent.reduce(game.reduce, states[0])).toEqual(states.at(-1));
    expect(createRecord(game, options, sent)).toEqual({ ...record, actions });
    expect(faultOf(() => createRecord(game, { ...options, junk }, [])).code).toBe('invalid-record');
    for (const action of [null, { ...actions[0], player: '0' }])
      expect(faultOf(() => createRecord(game, options, [action])).code).toBe('malformed-action');
  });

  test.each([
    ['options.players', 9, 'options | inconsistent | Invalid options: players'],
    ['options', [], 'options | invalid-value | expected Object'],
    ['actions', undefined, 'actions | missing'],
    ['actions', range(100_000), 'actions[0] | inconsistent | Malformed action'],
    ['actions', range(100_001), 'actions | too-large | there are more than 100000 actions'],
    ['note', '', 'note | unknown-key'],
  ])('a record with bad %s is refused', (path, value, issue) => {
    expect(issueOf(() => replay(game, changed(record, set(path, value))))).toContain(
      `invalid-record | ${issue}`,
    );
  });

  describe.each([
    ['invalid-state', states[5], (reader, value) => reader.load(value)],
    ['invalid-record', record, replay],
  ])('%s', (code, stored, open) => {
    test('names a newer format', () => {
      expect(faultOf(() => open(game, { ...stored, format: 4, more: 1 }))).toEqual({
        code: 'unsupported-format',
        format: 4,
        message: expect.stringMatching(
          /^Format 4 is newer than this release reads \(\d\)\. Upgrade tablerules/,
        ),
      });
    });

    test('names the other game', () => {
      expect(issueOf(() => open(other, stored))).toBe(
        `${code} | game | other-game | it belongs to the game "${id}", not "${other.id}"`,
      );
    });

    test.each([
      [JSON.stringify(stored), ' | invalid-value | expected Object'],
      [{}, `game | missing | expected "${id}", got undefined`],
      [{ ...stored, format: 0 }, 'format | invalid-value | expected 1'],
      [{ ...stored, format: '2' }, 'format | invalid-value | expected 1'],
    ])('refuses envelope %#', (value, issue) => {
      expect(issueOf(() => open(game, value))).toContain(`${code} | ${issue}`);
    });
  });
});

test('a record of Rule Making Poker names its deck, and another deck refuses it', () => {
  const record = createRecord(ruleMakingPoker, options, []);
  expect(record).toEqual({
    format: 3,
    game: 'rule-making-poker',
    houseRules: ruleMakingPoker.houseRules,
    deck: ruleMakingPoker.deckRef,
    options,
    actions: [],
  });
  expect(issueOf(() => replay(gameWith([]), record))).toBe(
    'invalid-record | deck.id | other-deck | it uses the deck "standard-1", not "test"',
  );
});

test('a record of Voodoo Prince has no deck', () => {
  const record = { ...createRecord(voodooPrince, options, []), deck: 123 };
  expect(issueOf(() => replay(voodooPrince, record))).toContain(
    'invalid-record | deck | invalid-value | expected no deck',
  );
});

describe('the value of a custom choice', () => {
  const offering = (...values) =>
    createRuleMakingPoker(
      {
        id: 'test',
        rules: range(4).map((i) => ({
          id: `r${i}`,
          text: { en: '-' },
          ability: { kind: 'custom', name: 'f' },
        })),
      },
      { abilities: { f: { choices: () => values, effects: () => [] } } },
    );
  const lastUse = ({ legalActions }) => ({
    ...(legalActions.findLast(({ type }) => type === 'use-rule') ??
      legalActions.find(({ type }) => type === 'take-rule')),
    note: 'hello',
  });
  const recordOf = (game) => playMatch(game, { players: 2, seed: 1 }, [lastUse, lastUse]).record;
  const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

  test('is recorded whole, even if a part of it is on offer too', () => {
    const { actions } = recordOf(offering({ n: 1 }, { n: 1, more: true }));
    expect(actions[1].choice).toEqual({ kind: 'custom', value: { n: 1, more: true } });
  });

  test('is on offer only if a record can hold it', () => {
    const game = offering(nested(28));
    expect(game.outcome(replay(game, recordOf(game)).at(-1))).not.toBeNull();
    expect(faultOf(() => recordOf(offering(nested(29)))).code).toBe('invalid-deck');
  });
});

test('a record twenty times the usual length takes one reduce for each action', () => {
  const long = { players: 5, seed: 1, rounds: 100 };
  const { actions } = playGame(voodooPrince, long);
  let calls = 0;
  const counting = {
    ...voodooPrince,
    reduce: (state, action) => ++calls && voodooPrince.reduce(state, action),
  };
  const states = replay(counting, createRecord(voodooPrince, long, actions));
  expect([calls, states.length]).toEqual([actions.length, actions.length + 1]);
});

test('a RulesError carries its fault, and a subclass keeps the ordinary instanceof', () => {
  class Mine extends RulesError {}
  const fault = { code: 'game-over', message: 'Over.' };
  const error = new RulesError(fault);
  expect(error).toMatchObject({ name: 'RulesError', code: 'game-over', message: 'Over.', fault });
  const values = [error, new Mine(fault), new Error(), null, 'text'];
  expect(values.map((value) => value instanceof RulesError)).toEqual([true, true, false, false, false]);
  expect(values.map((value) => value instanceof Mine)).toEqual([false, true, false, false, false]);
});

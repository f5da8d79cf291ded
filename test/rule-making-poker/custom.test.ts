import { describe, expect, test } from 'vitest';
import { createRuleMakingPoker, parseField, scoreTable } from '../../src/rule-making-poker/index.js';
import { faultOf, issueOf, range } from '../support/checks.js';
import { stepAll } from '../support/play.js';
import { card, gameWith, give, layOut, playFrom, take, use } from '../support/poker.js';

const text = { en: 'A test.' };
const scoring = { id: 'mine', text, score: { kind: 'custom', name: 'f' } };
const acting = { id: 'custom', text, ability: { kind: 'custom', name: 'f' } };

test('a function that is missing, or only inherited, is reported with its rule', () => {
  const rules = [scoring, acting, { id: 'two', text, score: [{ kind: 'custom', name: 'constructor' }] }];
  for (const custom of [
    undefined,
    null,
    { scores: { f: 1 }, abilities: { f: { choices() {} } } },
    { abilities: { f: { effects() {} } } },
  ]) {
    expect(faultOf(() => createRuleMakingPoker({ id: 'test', rules }, custom)).issues).toEqual([
      {
        path: 'rules[0].score.name',
        rule: 'mine',
        reason: 'no-function',
        message: 'no custom score "f" was passed',
      },
      {
        path: 'rules[1].ability.name',
        rule: 'custom',
        reason: 'no-function',
        message: 'no custom ability "f" was passed',
      },
      expect.objectContaining({ path: 'rules[2].score[0].name' }),
    ]);
  }
  expect(issueOf(() => scoreTable([{ field: [], rules: [scoring] }]))).toContain(
    'invalid-deck | [0].rules[0].score.name | no-function',
  );
});

describe('a custom score', () => {
  const flat = { id: 'flat', text, score: [{ kind: 'flat', points: 5 }, scoring.score] };
  const table = ['As', 'RJ 2c BJ', 'Ks'].map((field, seat) => ({
    field: parseField(field),
    rules: seat === 1 ? [scoring, flat] : [],
  }));
  const score = (f) => scoreTable(table, { scores: { f } })[1].rules[0];

  test('gets the best faces for both jokers', () => {
    const points = ({ field }) =>
      3 * field.filter(({ card: face, joker }) => joker && ['7h', '2c', '9d'].includes(face)).length;
    expect(score(points).parts).toEqual([
      { points: 6, groups: [], faces: { 'red-joker': '7h', 'black-joker': '2c' } },
    ]);
  });

  test('sees the table, opponents clockwise, and the built-in points of its rules', () => {
    const contexts = [];
    score((context) => contexts.push(context));
    expect(contexts[0]).toMatchObject({
      rule: scoring,
      rules: [scoring, flat],
      opponents: [table[2], table[0]],
    });
    expect(contexts[0].field[1]).toEqual({ card: '2c', row: 0, col: 1, joker: false });
    expect(['flat', 'flat', 'mine', 'unknown'].map(contexts[0].builtInPoints)).toEqual([5, 5, 0, 0]);
    expect(score(() => -1e9).points).toBe(-1e9);
  });

  test.each([
    [() => 0.5, 'it returned 0.5, not an integer within ±1000000000'],
    [() => -1e9 - 1, 'it returned -1000000001'],
    [() => () => 1, 'it returned a function'],
    [({ rules }) => rules.pop(), 'Cannot delete'],
    [({ opponents }) => opponents[0].field.pop(), 'Cannot delete'],
  ])('is blamed for failure %#', (f, cause) => {
    expect(issueOf(() => score(f))).toContain(`invalid-deck | scores.f | custom-failed | ${cause}`);
  });
});

describe('a custom ability', () => {
  const layout = (effects, choices = () => [1]) => ({
    game: gameWith([acting], {
      abilities: { f: { choices, effects: typeof effects === 'function' ? effects : () => effects } },
    }),
    fields: ['2c 3c 4c', '2d'],
    rules: [['custom', 'pair-1'], ['fine'], [], ['rule-tax']],
  });
  const choose = (value = 1) => use(0, 'custom', { value });
  const moveCard = (name, to) => ({ type: 'move-card', card: name, to });
  const moveRule = (rule, to) => ({ type: 'move-rule', rule, to });
  const cell = (player, row, col) => ({ player, row, col });

  test('lists each value once, matches it in any key order, and sees a copy of the table without its rule', () => {
    const calls = [];
    const spy =
      (result) =>
      (table, ...rest) =>
        calls.push([table.rules[0].splice(0), ...rest]) && result;
    const given = layout(spy([]), spy([{ a: [1], b: null }, 'x', 'x', true]));
    const uses = given.game.legalActions(layOut(given)).filter(({ choice }) => choice);
    expect(uses).toEqual([{ a: [1], b: null }, 'x', true].map(choose));
    expect(playFrom(given, choose({ b: null, a: [1] })).view.rules[0]).toEqual(['pair-1']);
    expect(calls.slice(-2)).toEqual([
      [['pair-1'], 0, 'custom'],
      [['pair-1'], 0, { a: [1], b: null }, 'custom'],
    ]);
    for (const value of [
      { a: [1] },
      { a: [1, 2], b: null },
      { a: [1], c: null },
      { a: [2], b: null },
      { a: [1], b: null, c: 0 },
    ]) {
      expect(given.game.step(layOut(given), choose(value)).error.message).toContain(
        'it does not offer that choice',
      );
    }
  });

  test('cannot be used without a choice', () => {
    const given = { ...layout([], () => []), rules: [], openRules: ['custom'] };
    expect(playFrom(given, take(0, 'custom')).view).toMatchObject({ phase: 'turn', currentPlayer: 1 });
  });

  test('moves cards and rules between the row, the players and the discards', () => {
    const { view, events } = playFrom(
      layout([
        ...[
          moveCard('2d', cell(0, 1, 0)),
          moveCard('4c', 'open'),
          moveCard('Kc', 'discard'),
          moveCard('Kd', 'open'),
        ],
        ...[
          moveRule('pair-1', 'open'),
          moveRule('flush', 2),
          moveRule('straight', 'discard'),
          moveRule('fine', 1),
        ],
        { type: 'reveal-cards', count: 1 },
      ]),
      choose(),
    );
    expect(view).toMatchObject({
      fields: [parseField('2c 3c / 2d'), [], [], []],
      rules: [[], ['fine'], ['flush'], ['rule-tax']],
      ...{ openCards: ['Kd', 'Kh', 'Ks', '4c', 'Ac'], openRules: ['each-red', 'each-odd', 'pair-1'] },
      ...{ discardedCards: ['Kc'], discardedRules: ['custom', 'straight'], phase: 'turn', currentPlayer: 1 },
    });
    expect(events.slice(0, 2)).toEqual([
      { type: 'rule-used', player: 0, rule: 'custom', choice: { kind: 'custom', value: 1 }, discarded: true },
      { type: 'card-moved', card: '2d', from: cell(1, 0, 0), to: cell(0, 1, 0) },
    ]);
    expect(events[4]).toEqual({ type: 'rule-moved', rule: 'pair-1', from: 0, to: 'open' });
    expect(events).toHaveLength(9);
  });

  test('sets off gifts clockwise from its user, and then the placement', () => {
    const reveal = { type: 'reveal-cards', count: 1, thenPlace: true };
    const given = {
      ...layout([moveRule('fine', 0), moveRule('rule-tax', 1), reveal]),
      rules: [[], [], ['custom', 'fine'], ['rule-tax']],
      turn: 2,
    };
    const { state } = playFrom(given, { ...choose(), player: 2 });
    const { view } = stepAll(given.game, given.game.load(state), [
      give(0, 'fine', 2),
      give(1, 'rule-tax', 0),
      card(2, 'Ac'),
    ]);
    expect(view).toMatchObject({ rules: [['rule-tax'], [], ['fine'], []], currentPlayer: 3 });
  });

  test('may empty the rule deck, and its gift is still due in a save', () => {
    const given = { ...layout([{ type: 'draw-rule', to: 0 }]), ruleDeck: ['cursed-hearts'] };
    const { state } = playFrom(given, choose());
    expect(given.game.view(given.game.load(state), 0).phase).toBe('give');
  });

  test('may offer a value nested 28 deep, and no deeper', () => {
    const nested = (depth) => range(depth).reduce((value) => [value], 1);
    const uses = (depth) => {
      const given = layout([], () => [nested(depth)]);
      return given.game.legalActions(layOut(given));
    };
    expect(uses(28)).toContainEqual(choose(nested(28)));
    expect(issueOf(() => uses(29))).toContain('abilities.f.choices | custom-failed');
  });

  test('draws and turns up nothing from an empty deck', () => {
    const twice = [
      { type: 'draw-rule', to: 2 },
      { type: 'reveal-cards', count: 2 },
    ].flatMap((effect) => [effect, effect]);
    const { events } = playFrom({ ...layout(twice), ruleDeck: ['pair-2'], cardDeck: ['As'] }, choose());
    expect(events.map(({ type }) => type)).toEqual([
      'rule-used',
      'rule-drawn',
      'cards-revealed',
      'game-ended',
    ]);
  });

  test.each([
    [[moveCard('3c', 'discard')], 'fields[0]: the field is not connected'],
    [[moveCard('Kc', cell(0, 0, 0))], 'fields[0][3]: two cards are in one cell'],
    [
      [moveCard('Kc', cell(0, 0, 3)), moveCard('Kd', cell(0, 0, 4))],
      'fields[0]: the field does not fit in 4×4',
    ],
    [[moveCard('Kc', cell(4, 0, 0))], 'to.player: expected 0..3, got 4'],
    [[moveRule('flush', 5)], 'to: expected 0..3, got 5'],
    [[moveRule('flush', 6)], '[0].to'],
    [[moveRule('custom', 0)], '"custom" is neither open nor with a player'],
    [[moveCard('Kc', 'discard'), moveCard('Kc', 'open')], '"Kc" is neither open nor with a player'],
    [
      [{ type: 'reveal-cards', count: 1 }, moveCard('Ac', 'discard')],
      '"Ac" is neither open nor with a player',
    ],
    [
      [{ type: 'draw-rule', to: 0 }, moveRule('each-clubs', 1)],
      '"each-clubs" is neither open nor with a player',
    ],
    [[{ type: 'shuffle' }], '[0].type: expected "move-rule"'],
    [[{ type: 'skip-turn' }], '[0].seat: it is missing'],
    [[{ type: 'skip-turn', seat: 4 }], 'seat: expected 0..3, got 4'],
    [range(1001).fill(moveCard('Kc', 'open')), 'expected length <=1000'],
    [() => JSON.parse('{'), 'JSON'],
  ])('is blamed for effects %#', (effects, cause) => {
    const given = layout(effects);
    const [issue] = given.game.step(layOut(given), choose()).error.issues;
    expect(issue).toEqual({
      path: 'abilities.f.effects',
      rule: 'custom',
      reason: 'custom-failed',
      message: expect.stringContaining(cause),
    });
    expect(issue.message).not.toContain('Invalid deck');
  });

  test.each([
    [undefined],
    [[Number.NaN]],
    [[new Date()]],
    [[{ a: 1, b: undefined }]],
    [[[1, () => 1]]],
    [range(10_001)],
  ])('is blamed for choices %#', (choices) => {
    const given = layout([], () => choices);
    expect(issueOf(() => given.game.legalActions(layOut(given)))).toContain(
      'invalid-deck | abilities.f.choices | custom-failed',
    );
  });
});

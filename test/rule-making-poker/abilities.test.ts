import { describe, expect, test } from 'vitest';
import { createRandom, createRecord, replay } from '../../src/index.js';
import {
  createRuleMakingPoker,
  formatField,
  freeCells,
  isLegalField,
  parseField,
  scoreTable,
} from '../../src/rule-making-poker/index.js';
import { describeAction, describeError, describeEvent, describeRule } from '../../src/text/index.js';
import { changed, copy, faultOf, issueOf, range, set } from '../support/checks.js';
import { stepAll } from '../support/play.js';
import { card, gameWith, give, layOut, pass, playFrom, take, use } from '../support/poker.js';

const RULES = [
  { id: 'skip-turn-1', ability: { kind: 'skip-turn', reusable: true } },
  { id: 'skip-turn-2', ability: { kind: 'skip-turn' } },
  { id: 'end-game', ability: { kind: 'end-game' } },
  { id: 'steal-rule-3', ability: { kind: 'steal-rule', forced: true } },
  { id: 'shield', protects: true },
  { id: 'lowest', lowestWins: true },
];
const game = gameWith(RULES);
const typesOf = ({ events }) => events.map(({ type }) => type);
const choicesOf = (layout) => layout.game.legalActions(layOut(layout)).flatMap(({ choice }) => choice ?? []);
const skip = (player, seat, copy = 1) => use(player, `skip-turn-${copy}`, { seat });

describe('skip-turn', () => {
  const layout = { game, rules: [['skip-turn-1'], ['skip-turn-2']] };

  test('costs an opponent one turn, however often they are chosen', () => {
    expect(choicesOf({ ...layout, skipped: [2] }).map(({ seat }) => seat)).toEqual([1, 2, 3]);
    expect(playFrom(layout, skip(0, 2)).view.skipped).toEqual([2]);
    const { view, events } = playFrom(layout, skip(0, 2), skip(1, 2, 2));
    expect(events.slice(1)).toEqual([
      { type: 'turn-lost', player: 2 },
      { type: 'turn-started', player: 3 },
    ]);
    expect(view.skipped).toEqual([]);
  });

  test.each([0, 4, -1])('cannot choose the seat %i', (seat) => {
    expect(game.step(layOut(layout), skip(0, seat)).error.reason).toBe('not-an-opponent');
  });

  test('nobody is asked before a lost turn, and a seized turn is not lost', () => {
    const seizer = { game, rules: [['skip-turn-1'], [], [], ['seize-turn-1']] };
    expect(playFrom(seizer, skip(0, 1)).view).toMatchObject({ phase: 'interrupt', turn: 2 });
    const { view } = playFrom(seizer, skip(0, 3), use(3, 'seize-turn-1'));
    expect(view).toMatchObject({ phase: 'turn', turn: 3, skipped: [3] });
  });

  test("a last seat's lost turn ends the round, and the next start player can lose theirs", () => {
    const result = playFrom({ ...layout, turn: 2, skipped: [1, 3] }, card(2, 'Kc'));
    expect(
      typesOf(result)
        .filter((type) => /^(turn|round)/.test(type))
        .join(' '),
    ).toBe('turn-lost round-ended round-started turn-lost turn-started');
    expect(result.view).toMatchObject({ round: 2, startPlayer: 1, turn: 2 });
  });

  test.each([
    [[2, 1], 'skipped | inconsistent'],
    [[1, 1], 'skipped | inconsistent'],
    [[4], 'skipped[0] | invalid-value'],
  ])('a save cannot skip %j', (skipped, issue) => {
    expect(issueOf(() => layOut({ ...layout, skipped }))).toContain(issue);
  });

  test('a save cannot skip without such a rule', () => {
    expect(issueOf(() => layOut({ game, skipped: [1] }))).toContain('no rule can have skipped a seat');
  });
});

test.each(['at-once', 'finish-round'])('end-game ends the game with this turn, under %s', (ending) => {
  const own = gameWith(RULES, {}, { ending });
  const result = playFrom({ game: own, rules: [['end-game']], fields: ['2c'] }, use(0, 'end-game'));
  expect(typesOf(result)).toEqual(['rule-used', 'last-turn-called', 'game-ended']);
  expect(result.view).toMatchObject({ phase: 'over', endsAfterTurn: false });
  expect(own.load(copy(result.state))).toEqual(result.state);
});

describe('a forced ability', () => {
  const layout = { game, openRules: ['steal-rule-3'], rules: [[], ['pair-1']] };

  test('offers no pass', () => {
    const { state } = playFrom(layout, take(0, 'steal-rule-3'));
    expect(game.legalActions(state)).toEqual([use(0, 'steal-rule-3', { theirRule: 'pair-1' })]);
    expect(game.step(state, pass(0)).error).toMatchObject({ code: 'cannot-pass', rule: 'steal-rule-3' });
  });

  test('is kept if it cannot be used', () => {
    const { view } = playFrom({ ...layout, rules: [] }, take(0, 'steal-rule-3'));
    expect(view).toMatchObject({ currentPlayer: 1, rules: [['steal-rule-3'], [], [], []] });
  });

  test('cannot seize', () => {
    const [issue] = faultOf(() =>
      gameWith([{ id: 'x', ability: { kind: 'seize-turn', forced: true } }]),
    ).issues;
    expect(issue).toMatchObject({ rule: 'x', path: 'rules[72].ability.forced' });
  });

  test('is in the fingerprint only where it is set', () => {
    const printOf = (flags) =>
      createRuleMakingPoker({
        id: 'd',
        rules: [{ id: 'x', ability: { kind: 'reveal-cards', count: 2, ...flags } }],
      }).deckRef.fingerprint;
    expect(printOf({ forced: false })).toBe(printOf({}));
    expect(new Set([{}, { forced: true }, { reusable: true }, { count: 3 }].map(printOf)).size).toBe(4);
  });
});

describe('protects', () => {
  const layout = { game, rules: [['steal-rule-1', 'trade-rule'], ['shield', 'pair-1'], ['pair-2']] };

  test("keeps all of its holder's rules from being stolen or traded for", () => {
    expect(new Set(choicesOf(layout).map(({ theirRule }) => theirRule))).toEqual(new Set(['pair-2']));
    for (const action of [
      use(0, 'steal-rule-1', { theirRule: 'shield' }),
      use(0, 'trade-rule', { ownRule: 'steal-rule-1', theirRule: 'pair-1' }),
    ]) {
      expect(game.step(layOut(layout), action).error.reason).toBe('protected');
    }
  });

  test('lets its holder be given rules, and trade', () => {
    const given = playFrom({ ...layout, openRules: ['fine'] }, take(0, 'fine'), give(0, 'fine', 1));
    expect(given.view.rules[1]).toContain('fine');
    expect(choicesOf({ game, rules: [['shield', 'trade-rule'], ['pair-1']] })).toHaveLength(1);
  });
});

test('under lowestWins the lowest score wins, whoever holds it', () => {
  const layout = {
    game,
    players: 3,
    fields: ['2c', '3c 4c'],
    rules: [['each-clubs', 'end-game'], ['each-black', 'each-even'], ['fine']],
  };
  const outcomeOf = (given) => playFrom(given, use(0, 'end-game')).view.outcome;
  expect(outcomeOf(layout)).toMatchObject({ scores: [2, 3, -4], winners: [1] });
  expect(outcomeOf({ ...layout, rules: layout.rules.with(0, ['lowest', ...layout.rules[0]]) })).toMatchObject(
    {
      winners: [2],
      decidedBy: 'score',
    },
  );
});

describe('a custom ability', () => {
  const rule = {
    id: 'custom',
    text: { en: 'A test.' },
    ability: { kind: 'custom', name: 'f', reusable: true },
  };
  /** A game in which each choice is its own list of effects. */
  const offering = (values, houseRules) =>
    gameWith(
      [...RULES, rule],
      { abilities: { f: { choices: () => values, effects: (_t, _s, value) => value } } },
      houseRules,
    );
  const choose = (value, player = 0) => use(player, 'custom', { value });
  const rules = [['custom'], ['shield', 'pair-1'], ['pair-2']];

  test('sees who is protected, and where cards can go in this frame', () => {
    const tables = [];
    const f = { choices: (table) => tables.push(table) && [], effects: () => [] };
    choicesOf({
      game: gameWith([...RULES, rule], { abilities: { f } }, { frame: 'fixed' }),
      rules,
      fields: ['2c'],
    });
    expect(tables[0].protectedSeats).toEqual([1]);
    expect(tables[0].freeCells.map(({ length }) => length)).toEqual([2, 16, 16, 16]);
  });

  test('is not offered a choice that takes from a protected opponent, or leaves a fixed frame', () => {
    const move = (id, to) => ({ type: 'move-rule', rule: id, to });
    const put = (row, col) => ({ type: 'move-card', card: 'Kc', to: { player: 0, row, col } });
    const fine = [
      [move('pair-2', 0)],
      [move('pair-2', 1)],
      [move('pair-1', 1)],
      [put(0, 1)],
      [put(-1, 0), put(1, 0)],
    ];
    const forbidden = [[move('pair-1', 0)], [move('shield', 'discard')], [put(-1, 0)]];
    const layout = { game: offering([...forbidden, ...fine], { frame: 'fixed' }), rules, fields: ['2c'] };
    expect(choicesOf(layout).map(({ value }) => value)).toEqual(fine);
    for (const value of forbidden) {
      expect(layout.game.step(layOut(layout), choose(value)).error.reason).toBe('not-offered');
    }
    const own = choicesOf({ ...layout, rules: [['custom', 'shield', 'pair-1'], ['pair-2']] });
    expect(own.map(({ value }) => value)).toContainEqual(forbidden[1]);
  });

  test('ends the game only once its gifts are made, and saves and samples know that', () => {
    const value = [
      { type: 'end-game' },
      { type: 'move-rule', rule: 'fine', to: 0 },
      { type: 'skip-turn', seat: 2 },
    ];
    const own = offering([value]);
    const { state, view } = playFrom({ game: own, rules, openRules: ['fine'] }, choose(value));
    expect(view).toMatchObject({ phase: 'give', endsAfterTurn: true, skipped: [2] });
    for (const same of [own.load(copy(state)), own.sample(view, createRandom(1))]) {
      expect(stepAll(own, same, [give(0, 'fine', 1)]).view).toMatchObject({ phase: 'over', skipped: [2] });
    }
    expect(issueOf(() => own.load(changed(state, set('pending', { phase: 'turn' }))))).toContain(
      'endsAfterTurn',
    );
  });

  test.each(['at-once', 'finish-round'])(
    'that skips every seat at every turn still ends, under %s',
    (ending) => {
      const value = range(2).map((seat) => ({ type: 'skip-turn', seat }));
      const own = offering([value], { ending });
      let state = layOut({ game: own, players: 2, rules: [['custom']], openRules: [], openCards: [] });
      let uses = 0;
      for (let legal = own.legalActions(state); legal.length > 0; legal = own.legalActions(state)) {
        const action = legal.find(({ choice }) => choice?.kind === 'custom') ?? legal[0];
        uses += Number(action.rule === 'custom');
        state = own.load(own.reduce(state, action));
      }
      expect(uses).toBeGreaterThan(5);
    },
  );

  test('turns up nothing from an empty deck in the last round, so no card is placed', () => {
    const value = [{ type: 'reveal-cards', count: 1, thenPlace: true }];
    const layout = { game: offering([value], { ending: 'finish-round' }), rules };
    expect(playFrom({ ...layout, cardDeck: ['As'] }, choose(value)).view.phase).toBe('place');
    expect(playFrom({ ...layout, cardDeck: [] }, choose(value)).view).toMatchObject({
      phase: 'turn',
      turn: 1,
    });
  });

  test('may make a large choice in every turn, and the game is still recorded and replayed', () => {
    const others = range(70).map((i) => ({ id: `r${i}`, winsOnTie: true }));
    const sized = (length) =>
      createRuleMakingPoker(
        { id: 'large', rules: [rule, ...others] },
        { abilities: { f: { choices: () => [Array(length).fill(0)], effects: () => [] } } },
      );
    const own = sized(32_767);
    const options = { players: 2, seed: 1, ruleOrder: ['custom'] };
    const actions = [take(0, 'custom')];
    let state = own.reduce(own.setup(options), actions[0]);
    for (let legal = own.legalActions(state); legal.length > 0; legal = own.legalActions(state)) {
      actions.push(legal.find(({ choice }) => choice?.kind === 'custom') ?? legal[0]);
      state = own.reduce(state, actions.at(-1));
    }
    expect(actions.filter(({ choice }) => choice?.value).length * 32_767).toBeGreaterThan(1_000_000);
    expect(replay(own, createRecord(own, options, actions)).at(-1)).toEqual(state);
    const largest = sized(999_996);
    const [use] = largest.legalActions(largest.reduce(own.setup(options), actions[0]));
    expect(replay(largest, createRecord(largest, options, [actions[0], use]))).toHaveLength(3);
    expect(issueOf(() => sized(1_000_000).reduce(own.setup(options), actions[0]))).toContain(
      'abilities.f.choices | custom-failed | it holds more than 1000000 values',
    );
  });
});

test('the field that a custom score is given can be formatted and measured, but not saved', () => {
  const seen = [];
  const f = ({ field }) => seen.push([formatField(field), freeCells(field).length, isLegalField(field)]);
  const rule = { id: 'mine', text: { en: 'A test.' }, score: { kind: 'custom', name: 'f' } };
  scoreTable([{ field: parseField('2c RJ'), rules: [rule] }], { scores: { f } });
  expect(seen).toContainEqual(['2c 7h', 6, true]);
  const state = layOut({ game, fields: ['2c'] });
  expect(issueOf(() => game.load(changed(state, set('fields.0.0.joker', false))))).toContain('unknown-key');
});

test.each([
  [
    'en',
    [
      'Discard this to make an opponent lose their next turn.',
      'Discard this to end the game after this turn.',
      'Use “skip-turn-1” to make Seat 2 lose a turn',
      'Seat 2 will lose the next turn.',
      'Seat 2 lost a turn.',
      'Seat 2 made this turn the last of the game.',
      'You must use “steal-rule-3” at once, so you may not pass.',
    ],
  ],
  [
    'ko',
    [
      '이 카드를 버리고 상대 1명이 다음 차례를 쉬게 합니다.',
      '이 카드를 버리고 이번 차례를 마지막으로 게임을 끝냅니다.',
      '“skip-turn-1” 사용: 2번 플레이어님의 다음 차례 건너뛰기',
      '2번 플레이어님이 다음 차례를 쉬게 되었습니다.',
      '2번 플레이어님이 차례를 쉬었습니다.',
      '2번 플레이어님의 이번 차례를 마지막으로 게임이 끝납니다.',
      '“steal-rule-3” 룰 카드는 바로 사용해야 하므로 패스할 수 없습니다.',
    ],
  ],
])('the added abilities are described in %s', (language, expected) => {
  const options = { deck: game.deck };
  const { state } = playFrom(
    { game, openRules: ['steal-rule-3'], rules: [[], ['pair-1']] },
    take(0, 'steal-rule-3'),
  );
  expect([
    describeRule(RULES[1], language),
    describeRule(RULES[2], language),
    describeAction(skip(0, 2), language, options),
    ...['seat-skipped', 'turn-lost', 'last-turn-called'].map((type) =>
      describeEvent({ type, player: 2 }, language, options),
    ),
    describeError(game.step(state, pass(0)).error, language, options),
  ]).toEqual(expected);
});

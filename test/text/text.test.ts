import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playMatch, randomBot } from '../../src/bots/index.js';
import { createRecord, RulesError, replay } from '../../src/index.js';
import * as poker from '../../src/rule-making-poker/index.js';
import {
  describeAction,
  describeCard,
  describeColor,
  describeError,
  describeEvent,
  describeRule,
  ruleName,
} from '../../src/text/index.js';
import * as voodoo from '../../src/voodoo-prince/index.js';
import { pack } from '../reference/voodoo-prince.js';
import { faultOf, issueOf, range } from '../support/checks.js';
import { PACK, validRule } from '../support/decks.js';
import { playGame } from '../support/play.js';

const { ruleMakingPoker, standardDeck } = poker;
const { voodooPrince } = voodoo;
const NAMES = { en: ['Ana', 'Ben', 'Cho'], ko: ['민수', '지우', '서연'] };

/** What happens in random games of three: the first of each kind of action and event. */
function firstOfEachKind() {
  const [actions, events] = [new Map(), new Map()];
  const keep = (kinds, item) => {
    const { type, choice, doll, tricks, phase, outcome, from, to } = item;
    const places = [from, to].map((place) => (typeof place === 'string' ? place : typeof place));
    const kind = `${[type, choice?.kind, doll, tricks, phase, outcome?.winners.length, outcome?.decidedBy, places]}`;
    if (!kinds.has(kind)) kinds.set(kind, item);
  };
  const rules = [...standardDeck.rules.slice(0, 3), ...standardDeck.rules.slice(55)].map(({ id }) => id);
  for (const seed of range(40)) {
    for (const [game, options] of [
      [voodooPrince, {}],
      [ruleMakingPoker, { ruleOrder: seed % 2 ? rules : rules.toReversed() }],
    ]) {
      const played = playGame(game, { players: 3, seed, ...options });
      played.actions.forEach((action, ply) => {
        keep(actions, action);
        for (const event of game.step(played.states[ply], action).events) keep(events, event);
      });
    }
  }
  return [actions, events].map((kinds) => [...kinds].sort().map(([, item]) => item));
}

const [actions, events] = firstOfEachKind();
const ending = (decidedBy) => ({
  type: 'game-ended',
  outcome: { scores: [4, 4, -1], winners: [1], decidedBy, draws: [] },
});

const thrown = [
  () => voodooPrince.setup({ players: 9, seed: 1 }),
  () => voodooPrince.setup({ players: 2, seed: 1, deals: [[[], []]] }),
  () =>
    poker
      .createRuleMakingPoker({ id: 'x', rules: standardDeck.rules.slice(0, 3) })
      .setup({ players: 3, seed: 1 }),
  () => voodooPrince.load({ game: 'rule-making-poker' }),
  () => voodooPrince.load({ game: 'voodoo-prince', format: 9 }),
  () => voodooPrince.reduce(voodooPrince.setup({ players: 2, seed: 1 }), { type: 'play-card' }),
  () =>
    replay(
      voodooPrince,
      createRecord(voodooPrince, { players: 2, seed: 1 }, [{ type: 'play-card', player: 1, card: 'red-0' }]),
    ),
  () =>
    poker.parseDeck({
      id: 'x',
      rules: [{ id: 'a', colour: 1, score: { kind: 'groups', size: 3, shape: 'square', points: 1 } }],
    }),
  () => poker.parseCard('joker'),
  () => poker.formatCard('x'),
  () => playMatch(voodooPrince, { players: 2, seed: 1 }, [randomBot, () => null]),
  () => playMatch(voodooPrince, { players: 2, seed: 1 }, [randomBot, JSON.parse]),
].map(faultOf);

const each = (key, values, rest) => values.split(' ').map((value) => ({ [key]: value, ...rest }));
const faults = [
  ...thrown,
  { code: 'not-your-turn', player: 0, currentPlayer: 1 },
  { code: 'not-your-turn', player: 1, currentPlayer: 1 },
  { code: 'bot-failed', player: 1, timeLimitMs: 50 },
  { code: 'no-secure-random', message: 'There is no Web Crypto.' },
  { code: 'card-not-in-hand', card: 'blue-12' },
  { code: 'must-follow-color', color: 'blue' },
  { code: 'game-over', message: 'The game is over.' },
  { code: 'cannot-pass', message: 'A player who can take a card or a rule may not pass.' },
  { code: 'wrong-phase', phase: 'turn', action: 'seize-turn' },
  ...each('phase', 'choose-trump play turn use-now give place interrupt', { code: 'wrong-phase' }),
  ...each('reason', 'card-not-open rule-not-open rule-not-held', {
    code: 'not-available',
    card: 'Td',
    rule: 'flush',
  }),
  ...each('reason', 'first-card occupied detached too-large', {
    code: 'illegal-placement',
    row: -1,
    col: 2,
    message: 'No card can go there.',
  }),
  ...each(
    'reason',
    'no-ability other-ability not-the-new-rule not-own-rule not-their-rule not-own-card same-card not-offered not-the-gift not-an-opponent',
    { code: 'illegal-choice', rule: 'trade-rule' },
  ),
];

const beyondStandard = [
  {
    score: {
      kind: 'groups',
      size: 3,
      pattern: 'run',
      sum: { min: 9, max: 20 },
      cards: { suits: ['c', 'h'] },
      points: 1,
    },
  },
  {
    score: [
      { kind: 'groups', size: 1, sum: { max: 4 }, points: -1 },
      { kind: 'count', min: 1, points: 2 },
      { kind: 'count', points: 3 },
    ],
  },
  { ability: { kind: 'reveal-cards', count: 1, reusable: true }, winsOnTie: true, giveAway: true },
  {
    score: [
      { kind: 'flat', points: 1 },
      { kind: 'custom', name: 'f' },
    ],
    text: { en: 'And more.' },
  },
].map((rule, i) => ({ id: `extra-${i}`, ...rule }));

describe.each(['en', 'ko'])('in %s', (language) => {
  const options = { names: NAMES[language] };

  test('every kind of action, event, fault and rule reads as in the stored text', async () => {
    const lines = [
      ...[
        ...actions,
        { type: 'use-rule', player: 0, rule: 'mine', choice: { kind: 'custom', value: [1] } },
      ].map((action) => describeAction(action, language, options)),
      ...[
        ...events,
        ...['winning-rule', 'tie-rule', 'fewest-rules', 'fewest-cards', 'draw'].map(ending),
        { ...ending('score'), targetScore: 4 },
      ].map((event) => describeEvent(event, language, options)),
      ...faults.map((fault) => describeError(fault, language, options)),
      ...[...standardDeck.rules, ...beyondStandard].map(
        (rule) => `${ruleName(rule, language)}: ${describeRule(rule, language)}`,
      ),
    ];
    const text = `${[...new Set(lines)].join('\n')}\n`;
    expect(new Set(events.map(({ type }) => type)).size).toBe(23);
    expect(text).not.toMatch(/undefined\b(?<!got undefined)|\[object|NaN/);
    await expect(text).toMatchFileSnapshot(`${language}.txt`);
  });

  test("a rule's text has its own points, and differs whenever its size does", () => {
    const property = fc.property(validRule, (rule) => {
      const text = describeRule({ ...rule, winsWhen: undefined, giveAway: true }, language);
      const parts = [rule.score ?? []]
        .flat()
        .flatMap((part) => part.parts ?? part)
        .filter(({ kind }) => kind !== 'multiply');
      const stated = (text.match(/[+−]\d+(?= point|점)/g) ?? []).map((points) =>
        Number(points.replace('−', '-')),
      );
      expect(stated.sort()).toEqual(parts.map(({ points }) => points).sort());
      expect(text).not.toMatch(/undefined|null|false/);
      // With `members`, the size is their number.
      if (!rule.score?.size || rule.score.members) return;
      expect(
        describeRule({ ...rule, score: { ...rule.score, size: rule.score.size + 1 } }, language),
      ).not.toBe(describeRule(rule, language));
    });
    fc.assert(property, { numRuns: 500 });
  });

  test('an event or action that lacks a value is refused, and never described in part', () => {
    const cases = [
      ...events.map((item) => [describeEvent, item]),
      ...actions.map((item) => [describeAction, item]),
    ];
    let refused = 0;
    for (const [tell, item] of cases) {
      for (const key of Object.keys(item)) {
        try {
          expect(tell({ ...item, [key]: undefined }, language)).not.toMatch(/undefined|NaN/);
        } catch (error) {
          if (error.code !== 'invalid-argument') throw error;
          refused++;
        }
      }
    }
    expect(refused).toBeGreaterThan(2 * cases.length);
  });

  test('parseCard reads every card name back', () => {
    expect(pack(5).map((card) => voodoo.parseCard(describeCard(card, language)))).toEqual(pack(5));
    expect(PACK.map((card) => poker.parseCard(describeCard(card, language)))).toEqual(PACK);
  });

  test('names stay as they were given', () => {
    const name = "<b>$& {0} %s '__proto__'</b>";
    const deck = { id: 'x', rules: [{ id: 'mine', name: { ko: name }, winsOnTie: true }] };
    const line = describeEvent({ type: 'rule-taken', player: 0, rule: 'mine' }, language, {
      names: [name],
      deck,
    });
    expect(line.split(name)).toHaveLength(3);
  });

  test('a RulesError reads as its fault, and an unknown fault as its message', () => {
    expect(describeError(new RulesError(thrown[0]), language)).toBe(describeError(thrown[0], language));
    const codes = 'new wrong-phase not-available illegal-placement illegal-choice invalid-deck';
    const details = { reason: 'new', phase: 'new', rule: 'flush', issues: [{ path: '', reason: 'new' }] };
    for (const fault of each('code', codes, { ...details, message: 'Hello.' }))
      expect(describeError(fault, language)).toBe('Hello.');
  });

  test.each([
    { score: { kind: 'new', points: 1 } },
    { score: { kind: 'groups', size: 2, pattern: 'new', points: 1 } },
    { score: { kind: 'groups', size: 2, shape: 'new', points: 1 } },
    { ability: { kind: 'new' } },
    { score: { kind: 'flat' } },
    { score: { kind: 'groups', points: 1 } },
    { score: { kind: 'most', points: '7' } },
    { ability: { kind: 'reveal-cards' } },
  ])('the rule %j is refused, not described in part', (rule) => {
    expect(faultOf(() => describeRule({ id: 'a', ...rule }, language)).code).toBe('invalid-argument');
  });

  test("a built-in rule's own text cannot contradict its data", () => {
    const [rule] = standardDeck.rules;
    expect(describeRule({ ...rule, text: { [language]: '+99' } }, language)).toBe(
      describeRule(rule, language),
    );
  });
});

test('the default is English, with seats called by number', () => {
  const event = { type: 'passed', player: 2, phase: 'turn' };
  expect([describeEvent(event), describeEvent(event, 'ko')]).toEqual([
    'Seat 2 passed.',
    '2번 플레이어님이 패스했습니다.',
  ]);
  expect([describeColor('red'), describeColor('red', 'ko')]).toEqual(['Red', '빨간색']);
});

test.each([
  [() => describeCard('As', 'French'), 'language'],
  [() => describeCard('constructor'), 'card'],
  [() => describeColor('constructor'), 'color'],
  [() => describeEvent({ type: 'nothing' }), 'event'],
  [() => describeAction(null), 'action'],
  [() => describeAction({ type: 'use-rule', player: 0, rule: 'a', choice: { kind: 'new' } }), 'action'],
  [() => describeRule({ id: 'empty' }), 'rule'],
  [() => describeError(new Error().stack), 'fault'],
])('what cannot be described is refused: %#', (run, path) => {
  expect(issueOf(run)).toContain(`invalid-argument | ${path} | invalid-value`);
});

describe('a fault in data', () => {
  const at = (code, issue, cause) => ({ code, path: issue.path, issues: [issue], message: 'Wrong.', cause });
  const place = { path: 'actions[4]', reason: 'inconsistent', line: 7, column: 3, message: 'it is wrong' };
  const notInHand = { code: 'card-not-in-hand', card: 'blue-12' };
  const unreadable = faultOf(() => voodoo.parseCard('blue 16'));

  test.each([
    [
      at('invalid-record', place, notInHand),
      'Invalid record: line 7, column 3, actions[4]: Blue 12 is not in your hand.',
      '게임 기록이 올바르지 않습니다. 7번째 줄 3번째 글자 actions[4]: 파란색 12 카드는 손에 없습니다.',
    ],
    [
      at('invalid-text', { ...place, path: '' }, unreadable),
      'Invalid text: line 7, column 3: "blue 16" has a rank above 15',
      '입력을 읽을 수 없습니다. 7번째 줄 3번째 글자 "blue 16": 알아볼 수 없는 표기입니다 (허용: 0..15).',
    ],
    [
      at('invalid-deck', { path: '', reason: 'not-utf8', line: 2, message: 'it is not UTF-8' }),
      'Invalid deck: line 2: it is not UTF-8',
      '덱이 올바르지 않습니다. 2번째 줄: UTF-8로 저장된 파일이 아닙니다. 인코딩을 UTF-8로 바꿔 다시 저장해 주세요.',
    ],
    [
      faultOf(() => poker.parseDeck('{\n')),
      'Invalid deck: it is not JSON (line 2, column 1: the text ends too early)',
      '덱이 올바르지 않습니다. 2번째 줄 1번째 글자: JSON 형식이 아닙니다.',
    ],
  ])('has its place once, and its cause: %#', (fault, english, korean) => {
    expect([describeError(fault), describeError(fault, 'ko')]).toEqual([english, korean]);
  });
});

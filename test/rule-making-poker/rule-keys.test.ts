import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createRuleMakingPoker,
  parseDeck,
  ruleColor,
  scoreTable,
} from '../../src/rule-making-poker/index.js';
import { dressings, isGroup } from '../reference/scoring.js';
import { between, kind, some } from '../support/arbitraries.js';
import { faultOf, issueOf, objectsIn, range, subsets } from '../support/checks.js';
import { JOKERS, PATTERNS, SUITS } from '../support/decks.js';

const deckOf = (...rules) => ({ id: 'test', rules: rules.map((rule, i) => ({ id: `r${i}`, ...rule })) });
const groups = (size, more) => ({ kind: 'groups', size, points: 1, ...more });
const exclusive = (...parts) => ({ kind: 'exclusive', parts });
const text = { ja: '歌う' };
const line = { pattern: 'run', shape: 'line' };
const fingerprint = (...rules) => createRuleMakingPoker(deckOf(...rules)).deckRef.fingerprint;

test.each([
  [
    { score: exclusive(groups(1), groups(2, { points: -1 })) },
    'score.parts[1].points | invalid-value | expected >=1',
  ],
  [{ score: exclusive(groups(1), groups(2, { points: 0 })) }, 'score.parts[1].points | invalid-value'],
  [{ score: exclusive(groups(1)) }, 'score.parts | invalid-value | expected length >=2'],
  [{ score: exclusive(...range(9).fill(groups(1))) }, 'score.parts | too-large'],
  [{ score: exclusive(groups(1), { kind: 'flat', points: 1 }) }, 'score.parts[1].kind | invalid-value'],
  [{ score: [exclusive(groups(1), groups(2, { sum: 27 }))] }, 'score[0].parts[1].sum | never-scores'],
  [{ score: { kind: 'multiply', of: 'total', factor: 11 } }, 'score.factor | invalid-value'],
  [{ score: { kind: 'multiply', of: 'total', factor: 1.2 } }, 'score.factor | invalid-value'],
  [{ score: { kind: 'multiply', factor: 2 } }, 'score.of | missing'],
  [{ score: groups(3, { pattern: 'run', inOrder: true }) }, 'score.inOrder | invalid-value'],
  [{ score: groups(3, { shape: 'line', inOrder: true }) }, 'score.inOrder | invalid-value'],
  [{ score: groups(3, { cards: { jokers: 'only' } }) }, 'score.cards | never-scores'],
  [{ score: groups(5, { pattern: 'same-rank', cards: { jokers: 'never' } }) }, 'score.cards | never-scores'],
  [
    { score: { kind: 'count', points: 1, min: 2, cards: { jokers: 'only', suits: ['h'] } } },
    'score.min | never-scores',
  ],
  [{ ability: { kind: 'draw-rule', forced: true }, giveAway: true }, 'ability.forced | inconsistent'],
  [{ textOnly: true }, 'text | missing | a textOnly rule needs a text'],
  [{ textOnly: true, text, score: groups(1) }, 'score | inconsistent'],
  [{ textOnly: true, text, protects: true }, 'protects | inconsistent'],
  [{ protects: false, lowestWins: false, textOnly: false }, 'score | missing'],
  [{ protects: true, name: { English: 'x' } }, 'name.English | unknown-key'],
  [{ protects: true, name: { constructor: 'x' } }, 'name.constructor | unknown-key'],
  [{ protects: true, name: { 'pt-BR': 1 } }, 'name["pt-BR"] | invalid-value'],
  [{ protects: true, meta: { made: new Date(0) } }, 'meta | invalid-value | expected JSON'],
  [{ protects: true, copies: 0 }, 'copies | invalid-value'],
  [{ protects: true, copies: 10, id: 'x'.repeat(98) }, 'id | too-large'],
])('rule %# is refused with its id and the path', (rule, issue) => {
  const deck = deckOf(rule);
  expect(issueOf(() => parseDeck(deck))).toContain(`invalid-deck | rules[0].${issue}`);
  expect(faultOf(() => parseDeck(deck)).issues[0].rule).toBe(deck.rules[0].id);
});

test('scoreTable refuses an order where there is none', () => {
  const rules = deckOf({ score: groups(3, { inOrder: true }) }).rules;
  expect(issueOf(() => scoreTable([{ field: [], rules }]))).toContain(
    '[0].rules[0].score.inOrder | invalid-value',
  );
});

test('a group with a filter for jokers is said never to score exactly when no cards form it', () => {
  const cards = fc.record({
    suits: fc.subarray(SUITS, { minLength: 1 }),
    ranks: fc.subarray([...'A2K'], { minLength: 1, maxLength: 2 }),
    jokers: kind('only', 'never'),
  });
  const scores = some({ size: between(1, 4), cards }, { pattern: kind(...PATTERNS), sum: between(2, 5) });
  const verdicts = new Set();
  const property = fc.property(scores, (score) => {
    const { suits, ranks, jokers } = score.cards;
    const pack = jokers === 'only' ? JOKERS : ranks.flatMap((rank) => suits.map((suit) => rank + suit));
    const sets = subsets(
      pack.map((card) => ({ card })),
      score.size,
    );
    const canScore = sets.some((set) => dressings(set).some((group) => isGroup(group, score)));
    const parse = () => parseDeck(deckOf({ score: groups(score.size, score) }));
    if (canScore) parse();
    else expect(issueOf(parse)).toContain('never-scores');
    verdicts.add(canScore);
  });
  fc.assert(property, { numRuns: 200 });
  expect(verdicts.size).toBe(2);
});

describe('copies', () => {
  test('become rules of their own, as if they had been written out', () => {
    const deck = parseDeck(deckOf({ protects: true, copies: 2 }, { lowestWins: true, copies: 1 }));
    expect(deck.rules).toEqual([
      { id: 'r0-1', protects: true },
      { id: 'r0-2', protects: true },
      { id: 'r1-1', lowestWins: true },
    ]);
    expect(fingerprint({ protects: true, copies: 2 }, { lowestWins: true, copies: 1 })).toBe(
      fingerprint(...deck.rules),
    );
    expect(parseDeck(deckOf({ protects: true, copies: 1000 })).rules).toHaveLength(1000);
  });

  const copied = (copies, more) => ({ id: 'a', protects: true, copies, ...more });

  test.each([
    [[copied(2), { id: 'a-2', protects: true }], 'rules[1].id | duplicate | an earlier rule has this id'],
    [
      [{ id: 'a-2', protects: true }, copied(2)],
      'rules[1].id | duplicate | an earlier rule has the id of its copy "a-2"',
    ],
    [
      [copied(1000), { protects: true }],
      'rules | too-large | with their copies, there are more than 1000 rules',
    ],
    [
      [copied(667, { score: range(3).fill(groups(1)) })],
      'rules | too-large | there are more than 2000 score parts',
    ],
    [[copied(1000, { meta: 'x'.repeat(8001) })], 'rules | too-large | their meta is longer'],
    [[copied(1000, { meta: range(200) })], ' | too-large | it holds more than 200000 values'],
  ])('are refused in deck %#', (rules, issue) => {
    expect(issueOf(() => parseDeck(deckOf(...rules)))).toContain(`invalid-deck | ${issue}`);
  });
});

test('a name with very many keys gets a short message', () => {
  const name = Object.fromEntries(range(20_000).map((i) => [`en${i % 2 ? '-' : '$'}${i}`, 'x']));
  const { message, issues } = faultOf(() => parseDeck(deckOf({ protects: true, name })));
  expect([issues.length, message.length < 2000]).toEqual([10_000, true]);
});

test('meta and names in any language are kept, as a frozen copy', () => {
  const meta = JSON.parse('{ "__proto__": [1, null], "picture": "a.png" }');
  const deck = deckOf(
    { textOnly: true, text, name: { 'zh-Hant-TW': '唱' }, meta },
    { protects: true, meta: null },
  );
  const { rules } = parseDeck(deck);
  expect(rules).toEqual(deck.rules);
  expect(JSON.stringify(rules[0].meta)).toBe(JSON.stringify(meta));
  expect([objectsIn(rules).every(Object.isFrozen), Object.isFrozen(meta)]).toEqual([true, false]);
});

describe('the fingerprint', () => {
  const rules = [
    ...['winsOnTie', 'protects', 'lowestWins', 'textOnly'].map((flag) => ({ [flag]: true, text })),
    ...[
      groups(2, line),
      groups(2, { ...line, inOrder: true }),
      groups(2, { ...line, cards: { jokers: 'only' } }),
      groups(2, { ...line, cards: { jokers: 'never' } }),
      [groups(1), groups(2)],
      exclusive(groups(1), groups(2)),
      exclusive(groups(1), groups(2, { points: 2 })),
      { kind: 'multiply', of: 'total', factor: 2 },
      { kind: 'multiply', of: 'total', factor: 3 },
      { kind: 'multiply', of: 'best-rule', factor: 2 },
    ].map((score) => ({ score })),
  ];

  test('tells the flags and the scores apart, and is pinned', () => {
    expect(new Set(rules.map((rule) => fingerprint(rule))).size).toBe(rules.length);
    expect(fingerprint(...rules)).toMatchInlineSnapshot(`"5bea8ea40fbf9f126b3436c6ac60c2df"`);
  });

  test('ignores meta, and flags that are false', () => {
    const flags = { protects: false, lowestWins: false, textOnly: false };
    expect(fingerprint({ score: groups(2, { inOrder: false }), meta: 1, ...flags })).toBe(
      fingerprint({ score: groups(2) }),
    );
  });
});

test.each([
  [{ protects: true }, 'blue'],
  [{ lowestWins: true, score: groups(1) }, 'blue'],
  [{ textOnly: true, text }, 'blue'],
  [{ textOnly: true, text, giveAway: true }, 'red'],
  [{ protects: false, score: groups(1) }, 'black'],
])('%j is %s', (rule, color) => {
  expect(ruleColor({ id: 'r', ...rule })).toBe(color);
});

test.each([
  ['fine', 'rule'],
  [null, 'rule'],
  [{ id: 'fine' }, 'rule'],
  [{ id: 'fine', score: 4 }, 'rule.score'],
  [{ id: 'fine', giveAway: 'no' }, 'rule.giveAway'],
])('ruleColor refuses %j', (rule, path) => {
  expect(issueOf(() => ruleColor(rule))).toContain(`invalid-argument | ${path} | `);
});

/** The words that the standard deck does without: places, members, tallies, `whose` and `when`. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createRuleMakingPoker,
  judgeTable,
  parseDeck,
  parseField,
  ruleMakingPoker,
  scoreTable,
} from '../../src/rule-making-poker/index.js';
import { holdersOf } from '../../src/rule-making-poker/scoring/score.js';
import { createScorer } from '../../src/rule-making-poker/scoring/scorer.js';
import { describeRule } from '../../src/text/index.js';
import { dressings, isGroup, referencePoints, withPlaces } from '../reference/scoring.js';
import { between, kind, some } from '../support/arbitraries.js';
import { faultOf, issueOf } from '../support/checks.js';
import {
  anyExclusive,
  anyScore,
  fieldWith,
  JOKERS,
  judgedGroups,
  tableOf,
  wordyScore,
} from '../support/decks.js';

const each = (cards, points = 1, more = {}) => ({ kind: 'groups', size: 1, cards, points, ...more });
const groups = (size, more) => ({ kind: 'groups', size, points: 1, ...more });
const members = (filters, more) => ({ kind: 'groups', members: filters, points: 1, ...more });
const ranks = (text) => ({ ranks: [...text] });
const suits = (text) => ({ suits: [...text] });
const pair = groups(2, { pattern: 'same-rank' });
const deckOf = (rule) => ({ id: 'test', rules: [{ id: 'rule', ...rule }] });

/** The first field is the holder's. */
function resultOf(score, fields) {
  const players = fields.map((field, seat) => ({ field, rules: seat === 0 ? [{ id: 'rule', score }] : [] }));
  return scoreTable(players)[0].rules[0];
}
const typed = (score, table) => resultOf(score, table.split(' | ').map(parseField));

const NINE = 'Kc 2d Qh / 3c Js 4d / 5c 6d Kh';
const unlessQueen = { when: { cards: ranks('Q'), max: 0 } };

const EXAMPLES = [
  [each({ ...ranks('JQK'), at: 'corner' }, 3), NINE, 9],
  [each({ at: 'edge' }), NINE, 8],
  [each({ at: 'inner' }), NINE, 1],
  [each({ at: 'corner' }), '2c 3c 4c', 2],
  [each({ at: 'corner' }), '. 2c . / 3c 4c 5c / . 6c .', 0],
  [members([ranks('K'), ranks('Q')], { shape: 'connected', points: 6 }), 'Kc Qd Kh / Ks 2c RJ', 12],
  [members([suits('h'), suits('dh')], { sum: 3 }), 'Ad 2h 2d', 1],
  [members([{ at: 'inner' }, { jokers: 'only' }], { points: -1 }), NINE.replace('5c', 'BJ'), -1],
  [groups(3, { shape: 'diagonal' }), NINE, 1],
  [groups(3, { shape: 'diagonal', pattern: 'run', inOrder: true }), 'Ac 2c 3c / 4c RJ 9c / 5d 8c Kd', 1],
  [groups(3, { pattern: 'different-ranks' }), '2c 2d 2h RJ / 3c 3d', 1],
  [{ kind: 'count', sum: { min: 26 }, points: -10 }, 'Kc Qd RJ', -10],
  [{ kind: 'count', cards: suits('cd'), min: 1, sum: { min: 26 }, points: -10 }, 'Kc Qd RJ', 0],
  [{ kind: 'distinct', of: 'rank', points: 1 }, '2c 2d 3c RJ', 3],
  [{ kind: 'distinct', of: 'suit', points: -1 }, '2c 3c BJ RJ', -2],
  [each(suits('d'), -1, { whose: 'left' }), '2d | 3d RJ | 4d 5d 6d', -2],
  [each(suits('d'), 1, { whose: 'right' }), '2d | 3d | 4d 5d RJ', 2],
  [{ ...pair, whose: 'opponents' }, '2d 2c | 3d 3c RJ 9s | 4d 4c 5d 5c', 3],
  [{ kind: 'count', cards: ranks('A'), max: 0, points: 2, whose: 'opponents' }, '2d | 3d | 4d | RJ', 4],
  [{ kind: 'per-empty-cell', points: 1, whose: 'left' }, '2d', 0],
  [{ kind: 'exclusive', parts: [pair, each(suits('d'))], whose: 'left' }, '2d | 3c RJ', 0],
  [each(suits('h'), -3, unlessQueen), '2h 3h', -6],
  [each(suits('h'), -3, unlessQueen), '2h 3h BJ', 0],
  [each(ranks('A'), 3, { when: { cards: ranks('Q'), min: 1 } }), 'BJ', 3],
  [[each(suits('h'), 2), each(ranks('K'), -1)], 'Kh', 1],
  [[each(suits('h')), each(ranks('K'), 2, { when: { min: 1 } })], 'Kh', 3],
  [Array.from({ length: 16 }, (_, i) => each({}, i + 1)), 'Kh 2c', 32],
];

test.each(EXAMPLES)('%j on %s scores %i', (score, table, points) => {
  expect(typed(parseDeck(deckOf({ score })).rules[0].score, table).points).toBe(points);
});

// A search gives up on this one, and the table decides. Release 1.1.0 finds the same points, by its search alone.
test('an exclusive with thousands of groups to choose from', () => {
  const prices = [
    [5, 28, 15, 20],
    [4, 20, 13, 17],
    [3, 15, 11, 14],
    [5, 28, 18, 23],
    [4, 23, 16, 20],
    [3, 17, 14, 17],
    [5, 26, 21, 26],
    [4, 25, 19, 23],
  ];
  const parts = prices.map(([size, points, min, max]) => groups(size, { points, sum: { min, max } }));
  const { points, groups: shown } = typed(
    { kind: 'exclusive', parts },
    'BJ RJ Ac Ad / Ah As 2c 2d / 2h 2s 6h 3s / Qd Td Kd 3d',
  );
  expect(points).toBe(100);
  expect(new Set(shown.flat()).size).toBe(shown.flat().length);
});

test('per-rule can count the red rules alone', () => {
  const score = { kind: 'per-rule', giveAway: true, points: 5 };
  const rules = [
    { id: 'a', score },
    { id: 'b', score, giveAway: true },
    { id: 'c', winsOnTie: true },
  ];
  expect(scoreTable([{ field: [], rules }])[0].rules.map(({ points }) => points)).toEqual([5, 5, 0]);
});

test('each part of a list shows its own share of the cards', () => {
  const { parts } = typed(
    [{ ...pair, points: 2 }, each(suits('s'), -1), { ...pair, size: 3, points: 5 }],
    'Kc Kd Kh 4s / 4c',
  );
  expect(parts.map(({ points, groups }) => [points, groups])).toEqual([
    [2, [['4s', '4c']]],
    [-1, [['4s']]],
    [5, [['Kc', 'Kd', 'Kh']]],
  ]);
});

test("with `whose`, the cards and faces shown are the other seat's", () => {
  expect(typed(each(suits('d'), -1, { whose: 'left' }), '2d | Ad RJ').parts).toEqual([
    { points: -2, groups: [['Ad'], ['red-joker']], faces: { 'red-joker': '2d' } },
  ]);
});

test('brute force agrees on whole tables', () => {
  const paid = new Set();
  const property = fc.property(wordyScore, tableOf(5, 3), (score, [own, ...others]) => {
    const { points } = resultOf(score, [own, ...others]);
    expect(points).toBe(referencePoints(score, own, others));
    if (points !== 0) for (const key of Object.keys(score)) paid.add(key);
  });
  fc.assert(property, { numRuns: 250 });
  expect([...paid]).toEqual(expect.arrayContaining(['members', 'sum', 'of', 'parts', 'whose', 'when']));
});

const dressed = (field, faces) =>
  field.map((placement) =>
    placement.card in faces ? { ...placement, card: faces[placement.card], joker: true } : placement,
  );

test.each([
  [[], 12, 250],
  [['black-joker'], 9, 80],
  [JOKERS, 6, 25],
])('brute force agrees on members and different ranks with the jokers %j', (jokers, most, numRuns) => {
  let shown = 0;
  const property = fc.property(judgedGroups, fieldWith(jokers, most), (score, field) => {
    const [{ points, groups, faces }] = resultOf(score, [field]).parts;
    expect([points, groups.length * score.points + 0]).toEqual(Array(2).fill(referencePoints(score, field)));
    for (const cards of groups) {
      const group = withPlaces(field).filter(({ card }) => cards.includes(card));
      expect(isGroup(dressed(group, faces), score)).toBe(true);
      shown++;
    }
  });
  fc.assert(property, { numRuns });
  expect(shown).toBeGreaterThan(numRuns / 5);
});

describe("a joker's face", () => {
  test.each([
    ['9c 9d RJ', { ...pair, size: 3 }, /9h/],
    ['9c 9d 9h 5c / RJ', pair, /5[dh]/],
    ['9d 9h RJ', { ...pair, size: 3 }, /9[dh]/],
    ['Ah 2h RJ', each(suits('h')), /3h/],
  ])('in %s', (field, score, face) => {
    expect(typed(score, field).parts[0].faces['red-joker']).toMatch(face);
  });

  test('copies as few cards as any that score the same, and does score the same', () => {
    const scores = fc
      .oneof(anyScore, anyExclusive, wordyScore)
      .filter((score) => !score.when && !score.kind.match(/per-|flat/));
    const crowded = fc.shuffledSubarray(
      [...'A23'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit)),
      { maxLength: 8 },
    );
    const copies = (field) => field.length - new Set(field.map(({ card }) => card)).size;
    let unavoidable = 0;
    const property = fc.property(
      scores,
      crowded,
      kind(JOKERS, ...Array(6).fill(['red-joker'])),
      (score, cards, jokers) => {
        const field = [...jokers, ...cards].map((card, i) => ({ card, row: i >> 2, col: i & 3 }));
        const partOf = (own) => resultOf(score, score.whose ? [[], own] : [own]).parts[0];
        const { points, faces } = partOf(field);
        const shown = dressed(field, faces);
        expect(partOf(shown).points).toBe(points);
        const fresher = dressings(field).filter((other) => copies(other) < copies(shown));
        expect(fresher.filter((other) => partOf(other).points === points)).toEqual([]);
        unavoidable += copies(shown);
      },
    );
    fc.assert(property, { numRuns: 300 });
    expect(unavoidable).toBeGreaterThan(0);
  });

  test('of a custom score is no copy either', () => {
    const rules = [{ id: 'rule', score: { kind: 'custom', name: 'f' } }];
    const [result] = scoreTable([{ field: parseField('Ad Ah RJ'), rules }], { scores: { f: () => 1 } });
    expect(result.rules[0].parts[0].faces).toEqual({ 'red-joker': '2d' });
  });
});

test('the worst faces in a large field are the worst of all 676, each scored by itself', () => {
  const part = some(
    { kind: kind('groups'), size: between(1, 4), points: between(1, 9), sum: between(6, 20) },
    { pattern: kind('same-color', 'different-ranks') },
  );
  const fields = fieldWith(JOKERS, 12).filter((field) => field.length > 8);
  const property = fc.property(fc.tuple(part, part, part), fields, (parts, field) => {
    const score = { kind: 'exclusive', parts, whose: 'left' };
    const scorer = createScorer([{ id: 'rule', score }], undefined);
    const pointsOf = (other) =>
      scorer.total(holdersOf(scorer, { fields: [[], other], rules: [['rule'], []] }), 0);
    const least = Math.min(...dressings(field).map(pointsOf));
    expect(pointsOf(field)).toBe(least);

    // The groups that are shown share no card, and pay just that with the faces that are shown.
    const [{ groups, faces }] = resultOf(score, [[], field]).parts;
    const pointsShown = groups.map((cards) => {
      const group = withPlaces(field).filter(({ card }) => cards.includes(card));
      const fitting = parts.filter(
        (each) => each.size === cards.length && isGroup(dressed(group, faces), each),
      );
      return Math.max(...fitting.map(({ points }) => points));
    });
    expect(new Set(groups.flat()).size).toBe(groups.flat().length);
    expect(pointsShown.reduce((total, points) => total + points, 0)).toBe(least);
  });
  fc.assert(property, { numRuns: 30 });
});

describe('a deck', () => {
  const fingerprint = (rule) => createRuleMakingPoker(deckOf(rule)).deckRef.fingerprint;

  test('may write ranks and suits as people do', () => {
    const written = { ranks: [10, '10', 7, 'k', 'Queens', 'ace', 'Ｊ'], suits: ['♥', '♦️', 'Clubs', 'S'] };
    const plain = { ...ranks('TT7KQAJ'), ...suits('hdcs') };
    const rule = (cards) => ({ score: [each(cards), members([cards], { when: { cards, min: 1 } })] });
    expect(parseDeck(deckOf(rule(written)))).toEqual(deckOf(rule(plain)));
    expect(describeRule({ id: 'a', ...rule(written) })).toBe(describeRule({ id: 'a', ...rule(plain) }));
  });

  test('has a fingerprint for each meaning, and one for all ways to write it', () => {
    const rules = [
      ...EXAMPLES.map(([score]) => ({ score })),
      ...[true, false].map((giveAway) => ({ score: { kind: 'per-rule', points: 1, giveAway } })),
      ...[{}, { reuseCards: true }, { passesLeft: true }, { winsWhen: pair }].map((keys) => ({
        score: pair,
        ...keys,
      })),
    ];
    expect(new Set(rules.map(fingerprint)).size).toBe(
      new Set(rules.map((rule) => JSON.stringify(rule))).size,
    );
    expect(fingerprint({ score: members([ranks('K'), ranks('Q')]) })).toBe(
      fingerprint({ score: members([ranks('Q'), ranks('K')], { size: 2 }), reuseCards: false }),
    );
    const all = { id: 'all', rules: rules.map((rule, i) => ({ id: `r${i}`, ...rule })) };
    expect(createRuleMakingPoker(all).deckRef.fingerprint).toMatchInlineSnapshot(
      `"82aff8ba21e9f259ab4c2f702af4b21b"`,
    );
  });

  const corner = { at: 'corner' };
  const aceOfHearts = { ...ranks('A'), ...suits('h') };

  test.each([
    [each({ ranks: [14] }), 'cards.ranks[0] invalid-value'],
    [each({ suits: ['red'] }), 'cards.suits[0] invalid-value'],
    [{ kind: 'groups', points: 1 }, 'size missing'],
    [members([{}, {}], { size: 3 }), 'size invalid-value'],
    [members([aceOfHearts, aceOfHearts, aceOfHearts]), 'members never-scores'],
    [members([ranks('K'), ranks('Q')], { pattern: 'same-rank' }), 'members never-scores'],
    [members([ranks('K'), ranks('Q')], { sum: 24 }), 'sum never-scores'],
    [members([corner, { at: 'inner' }], { shape: 'connected' }), 'members never-scores'],
    [groups(5, { cards: corner }), 'cards never-scores'],
    [groups(3, { cards: corner, shape: 'line' }), 'cards never-scores'],
    [groups(5, { shape: 'diagonal' }), 'shape never-scores'],
    [groups(3, { pattern: 'different-ranks', cards: ranks('AK') }), 'cards never-scores'],
    [groups(3, { pattern: 'different-ranks', sum: 5 }), 'sum never-scores'],
    [{ kind: 'count', points: 1, cards: corner, min: 5 }, 'min never-scores'],
    [{ kind: 'count', points: 1, max: 2, sum: { min: 27 } }, 'sum never-scores'],
    [{ ...pair, when: { cards: ranks('A'), min: 7 } }, 'when.min never-scores'],
    [{ kind: 'exclusive', parts: [pair, pair], when: { min: 2, max: 1 } }, 'when.min never-scores'],
    [{ ...pair, when: { cards: ranks('A') } }, 'when.min missing'],
    [{ kind: 'most', points: 1, whose: 'left' }, 'whose unknown-key'],
    [{ kind: 'exclusive', parts: [pair, { ...pair, whose: 'left' }] }, 'parts[1].whose unknown-key'],
    [{ kind: 'multiply', of: 'total', factor: 2, when: { min: 1 } }, 'when unknown-key'],
    [{ kind: 'multiply', of: 'total', factor: 0.25 }, 'factor invalid-value'],
  ])('with the score %j is refused', (score, issue) => {
    const { issues } = faultOf(() => parseDeck(deckOf({ score })));
    expect(issues.map(({ path, reason }) => `${path} ${reason}`)).toEqual([`rules[0].score.${issue}`]);
  });

  test.each([
    [{ winsWhen: { ...pair, points: -1 } }, 'winsWhen.points | never-scores'],
    [{ winsWhen: groups(5, { shape: 'square' }) }, 'winsWhen.shape | never-scores'],
    [{ winsWhen: { kind: 'multiply', of: 'total', factor: 2 } }, 'winsWhen.kind | inconsistent'],
    [{ winsWhen: { kind: 'custom', name: 'f' }, text: { en: 'Win.' } }, 'winsWhen.name | no-function'],
    [{ winsOnTie: true, reuseCards: true }, 'reuseCards | inconsistent'],
  ])('with the rule %j is refused', (rule, issue) => {
    expect(issueOf(() => createRuleMakingPoker(deckOf(rule)))).toContain(`rules[0].${issue}`);
  });

  test('is never refused for a score that pays in some field', () => {
    const scores = wordyScore.filter(({ kind, when, whose }) => /groups|count/.test(kind) && !when && !whose);
    const property = fc.property(scores, fieldWith(JOKERS, 16), (score, field) => {
      const bonus = { ...score, points: 1 };
      if (resultOf(bonus, [field]).points > 0)
        expect(parseDeck(deckOf({ score: bonus })).rules).toHaveLength(1);
    });
    fc.assert(property, { numRuns: 100 });
  });
});

describe('a typed table', () => {
  const rule = { id: 'pair-1', score: pair };
  const seat = (field, ...rules) => ({ field: parseField(field), rules });
  const gameScore = (players) =>
    ruleMakingPoker.score({
      fields: players.map(({ field }) => field),
      rules: players.map(({ rules }) => rules.map(({ id }) => id)),
    });

  test.each([
    [scoreTable, [seat('2c'), seat('3c 2c')], '[1].field[1] | duplicate'],
    [scoreTable, [seat('RJ'), seat('RJ')], '[1].field[0] | duplicate'],
    [gameScore, [seat('2c'), seat('2c')], 'fields[1][0] | duplicate'],
    [gameScore, [seat('2c', rule, rule)], 'rules[0][1] | duplicate'],
    [gameScore, [seat('2c', rule), seat('3c', rule)], 'rules[1][0] | duplicate'],
    [judgeTable, [seat('2c'), seat('2c')], '[1].field[0] | duplicate'],
    [judgeTable, [seat('2c', rule), seat('3c', rule)], '[1].rules[0] | duplicate'],
    [judgeTable, [seat('2c', rule, rule), seat('3c')], '[0].rules[1] | duplicate'],
    [judgeTable, [seat('2c'), seat('3c . 4c')], '[1].field | inconsistent'],
    [judgeTable, [seat('2c', undefined), seat('3c')], '[0].rules[0] | missing'],
  ])('is refused if no game can come to it (%#)', (call, players, issue) => {
    expect(issueOf(() => call(players))).toContain(`invalid-argument | ${issue}`);
  });

  test('may have as many of a rule as it has copies', () => {
    const two = { ...rule, copies: 2 };
    expect(judgeTable([seat('2c 2d', two), seat('3c', two)]).scores).toEqual([1, 0]);
  });

  test('is won by a winning rule, before the tie rule', () => {
    const aces = { id: 'aces', winsWhen: { kind: 'count', cards: ranks('A'), min: 2, points: 1 } };
    const other = seat('3c', { id: 'tie', winsOnTie: true });
    expect(judgeTable([other, seat('Ac RJ', aces)])).toEqual({
      scores: [0, 0],
      winners: [1],
      decidedBy: 'winning-rule',
    });
    expect(judgeTable([other, seat('Ac 2c', aces)]).decidedBy).toBe('tie-rule');
  });
});

test.each(['en', 'ko'])('the phrases in %s', async (language) => {
  const scores = [
    ...EXAMPLES.slice(0, -1).map(([score]) => score),
    ...['total', 'best-rule', 'penalties'].map((of, i) => ({
      kind: 'multiply',
      of,
      factor: [0.5, -1, 0][i],
    })),
    each({ jokers: 'only' }),
    each({ jokers: 'only', ...suits('h') }),
    each({ jokers: 'never', ...ranks('K') }),
    each({}, 1, { sum: { min: 10 } }),
    { kind: 'most', points: 1, cards: { jokers: 'never' } },
    { kind: 'per-rule', points: 5, giveAway: true },
    { kind: 'largest', points: 1, whose: 'opponents' },
    { kind: 'flat', points: 1, when: { min: 2, max: 4 } },
  ];
  const wins = [{ kind: 'count', cards: ranks('A'), min: 4, points: 1 }, pair];
  const rules = [...scores.map((score) => ({ score })), ...wins.map((winsWhen) => ({ winsWhen }))];
  const lines = new Set(rules.map((rule) => `${describeRule({ id: 'rule', ...rule }, language)}\n`));
  await expect([...lines].join('')).toMatchFileSnapshot(`score-words.${language}.txt`);
});

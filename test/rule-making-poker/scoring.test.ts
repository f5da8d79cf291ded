import * as fc from 'fast-check';
import pokersolver from 'pokersolver';
import { describe, expect, test } from 'vitest';
import { parseField, ruleMakingPoker, scoreTable, standardDeck } from '../../src/rule-making-poker/index.js';
import { isGroup, referencePoints, withPlaces } from '../reference/scoring.js';
import { copy, issueOf, objectsIn } from '../support/checks.js';
import { anyScore, FACES, fieldWith, JOKERS, jokerScore, tableOf } from '../support/decks.js';
import { FULL_FIELD } from '../support/poker.js';

const { Hand } = pokersolver;

const groups = (size, pattern, more) => ({ kind: 'groups', size, pattern, points: 1, ...more });
const each = (suits, points = 1) => groups(1, undefined, { cards: { suits: [...suits] }, points });
const connected = { shape: 'connected' };
const pair = groups(2, 'same-rank');

function results(field, scores, opponents = []) {
  const rules = scores.map((score, i) => ({ id: `r${i}`, score }));
  return scoreTable([{ field, rules }, ...opponents.map((other) => ({ field: other, rules: [] }))])[0];
}

test.each([
  ['Td Ts Th', [pair], [1]],
  ['Td Ts Th', [pair, groups(3, 'same-rank')], [1, 1]],
  ['5c . / 5d . / 5h 5s', [groups(2, 'same-rank', connected)], [2]],
  ['8c 2d / 3h 8s', [groups(2, 'same-rank', connected)], [0]],
  ['2h 9h . / . Jh . / . 4h Kh', [groups(5, 'same-suit', connected)], [1]],
  ['2h 9h . / . BJ . / . 4h Kh', [groups(5, 'same-suit', connected)], [0]],
  ['2h 9h . / . RJ . / . 4h Kh', [groups(5, 'same-suit', connected)], [1]],
  ['Ac 2d 3h 4s / 5c . . .', [groups(5, 'run')], [1]],
  ['Tc Jd Qh Ks / Ac . . .', [groups(5, 'run')], [1]],
  ['Qc Kd Ah 2s', [groups(4, 'run')], [0]],
  ['Qc Kd Ah 2s', [groups(3, 'run')], [1]],
  ['3c 4d 5h 6s / 2c . . 7d', [groups(3, 'run')], [2]],
  ['9c RJ 4s', [pair], [1]],
  ['Ah RJ', [each('h'), each('d')], [2, 1]],
  ['Ah RJ', [each('h', -2)], [1]],
  ['Ah RJ', [each('dh', -1)], [2]],
  ['Qc Qd Qh Qs', [groups(4, 'two-pair'), pair], [0, 2]],
])('worked example %#: %s', (field, scores, counts) => {
  const { rules } = results(parseField(field), scores);
  expect(rules.map((rule) => rule.groups.length)).toEqual(counts);
  expect(rules.map((rule) => rule.points)).toEqual(counts.map((count, i) => count * scores[i].points));
});

test('with reuseCards the parts add up, and each shows its own groups and faces', () => {
  const parts = [each('h', 2), each('d', 3), { kind: 'flat', points: -1 }];
  const rules = [{ id: 'r0', score: parts, reuseCards: true }];
  expect(scoreTable([{ field: parseField('Ah RJ'), rules }])[0]).toEqual({
    total: 6,
    rules: [
      {
        rule: 'r0',
        points: 6,
        groups: [['Ah'], ['red-joker'], ['red-joker']],
        parts: [
          {
            points: 4,
            groups: [['Ah'], ['red-joker']],
            faces: { 'red-joker': expect.stringMatching(/^.h$/) },
          },
          { points: 3, groups: [['red-joker']], faces: { 'red-joker': expect.stringMatching(/^.d$/) } },
          { points: -1, groups: [], faces: {} },
        ],
      },
    ],
  });
});

test.each([
  [{ kind: 'largest', cards: { suits: ['h'] } }, [['3h', '4h']]],
  [{ kind: 'largest', cards: { suits: ['s'] } }, []],
  [{ kind: 'count', cards: { suits: ['h'] }, min: 3 }, [['2h', '3h', '4h']]],
  [{ kind: 'count', cards: { suits: ['h'] }, min: 4 }, []],
  [{ kind: 'count', cards: { suits: ['s'] }, max: 0 }, []],
  [{ kind: 'most', cards: { suits: ['c'] } }, [['2c']]],
])('%j shows the cards that earned it', (score, cards) => {
  expect(results(parseField('2h 2c 3h 4h'), [{ ...score, points: 1 }]).rules[0].groups).toEqual(cards);
});

/** The points are the best that there are, and the groups shown really are groups under the faces shown. */
function checkScore(score, field, opponents = []) {
  const [part] = results(field, [score], opponents).rules[0].parts;
  expect(part.points).toBe(referencePoints(score, field, opponents));
  expect(results(field.toReversed(), [score], opponents).rules[0].parts).toEqual([part]);
  const dress = (placement) =>
    placement.card in part.faces
      ? { ...placement, card: part.faces[placement.card], joker: true }
      : placement;
  expect(referencePoints(score, field.map(dress), opponents)).toBe(part.points);
  if (score.kind !== 'groups') return part.points;
  expect(new Set(part.groups.flat()).size * score.points + 0).toBe(part.points * score.size);
  for (const cards of part.groups) {
    expect(
      isGroup(
        withPlaces(field)
          .filter(({ card }) => cards.includes(card))
          .map(dress),
        score,
      ),
    ).toBe(true);
  }
  return part.points;
}

describe.each([
  ['no joker', [], 14, 1200],
  ['the black joker', ['black-joker'], 9, 400],
  ['the red joker', ['red-joker'], 9, 400],
  ['both jokers', JOKERS, 7, 200],
])('brute force agrees with %s', (_, jokers, most, numRuns) => {
  const standardScores = standardDeck.rules.flatMap(({ score }) =>
    score ? [score, { ...score, points: -score.points }] : [],
  );

  test.each([
    ['random scores', anyScore],
    ["the standard deck's scores, as bonuses and as penalties", fc.constantFrom(...standardScores)],
  ])('on %s', (_name, scores) => {
    let paid = 0;
    const property = fc.property(scores, fieldWith(jokers, most), (score, field) => {
      paid += Number(checkScore(score, field) !== 0 && score.size > 1);
    });
    fc.assert(property, { numRuns });
    expect(paid).toBeGreaterThan(numRuns / 40);
  });
});

test("brute force agrees on filters for jokers, with anyone's jokers", () => {
  const paid = new Set();
  const property = fc.property(jokerScore, tableOf(5, 2), (score, [own, ...others]) => {
    if (checkScore(score, own, others) !== 0) paid.add(score.cards.jokers);
  });
  fc.assert(property, { numRuns: 150 });
  expect(paid.size).toBe(2);
});

test('brute force agrees on a full field with both jokers', () => {
  const field = parseField('5c 6d 5h 7s / 6c BJ 7d 5s / 8c 6h RJ 7h / 4c 8d 9h 6s');
  const scores = [pair, groups(3, 'run', connected), groups(3, 'same-rank')];
  const points = scores.flatMap((score) =>
    [1, -1].map((sign) => checkScore({ ...score, points: sign }, field)),
  );
  expect(points.every((value) => Math.abs(value) >= 2)).toBe(true);
});

test("brute force agrees on `most` and `fewest`, with anyone's jokers", () => {
  const scores = anyScore.filter(({ kind }) => kind === 'most' || kind === 'fewest');
  const property = fc.property(scores, tableOf(4, 4), fc.nat(), (score, fields, turn) => {
    const seat = turn % fields.length;
    checkScore(score, fields[seat], fields.toSpliced(seat, 1));
  });
  fc.assert(property, { numRuns: 300 });
});

test('pokersolver agrees on the five-card hands', () => {
  const ladder = [
    ['Straight Flush', groups(5, 'same-suit-run')],
    ['Four of a Kind', groups(4, 'same-rank')],
    ['Full House', groups(5, 'full-house')],
    ['Flush', groups(5, 'same-suit')],
    ['Straight', groups(5, 'run')],
    ['Three of a Kind', groups(3, 'same-rank')],
    ['Two Pair', groups(4, 'two-pair')],
    ['Pair', pair],
    ['High Card', groups(1)],
  ];
  const pools = [
    FACES,
    ...[/[AK2]./, /[A2-6]./, /[ATJQK2][hs]/, /[A2-7]c/].map((kind) =>
      FACES.filter((face) => kind.test(face)),
    ),
  ];
  const hands = fc
    .constantFrom(...pools)
    .chain((pool) => fc.shuffledSubarray(pool, { minLength: 5, maxLength: 7 }));
  const seen = new Set();
  const property = fc.property(hands, (cards) => {
    const field = cards.map((card, i) => ({ card, row: i >> 2, col: i & 3 }));
    const { rules } = results(
      field,
      ladder.map(([, score]) => score),
    );
    const [name] = ladder[rules.findIndex(({ points }) => points > 0)];
    expect(name).toBe(Hand.solve(cards).name);
    seen.add(name);
  });
  fc.assert(property, { numRuns: 1500 });
  expect(seen.size).toBe(ladder.length);
});

test('a game scores a table as scoreTable does, which leaves its input alone', () => {
  const fields = [parseField(FULL_FIELD), parseField('RJ Ac')];
  const held = [standardDeck.rules.slice(0, 50), standardDeck.rules.slice(50)];
  const holdings = copy(fields.map((field, seat) => ({ field, rules: held[seat] })));
  expect(ruleMakingPoker.score({ fields, rules: held.map((rules) => rules.map(({ id }) => id)) })).toEqual(
    scoreTable(holdings),
  );
  expect(objectsIn(holdings).some(Object.isFrozen)).toBe(false);
  expect(results([], [{ kind: 'per-rule', points: 2 }, pair, pair]).total).toBe(6);
});

const at = (card, row, col) => ({ card, row, col });

test.each([
  [[at('Ac', 0, 0), at('Ac', 0, 1)], 'invalid-argument | [0].field[1] | duplicate | Ac is there twice'],
  [
    [at('Ac', 0, 0), at('2c', 0, 0)],
    'invalid-argument | [0].field[1] | duplicate | two cards are in one cell',
  ],
  [
    [at('Ac', 0, 0), at('2c', 4, 0)],
    'invalid-argument | [0].field | too-large | the field does not fit in 4×4',
  ],
  [[at('1c', 0, 0)], 'invalid-argument | [0].field[0].card | invalid-value | expected "Ac".."Ks"'],
])('scoreTable refuses the field %j', (field, issue) => {
  expect(issueOf(() => results(field, [pair]))).toContain(issue);
});

test.each([
  [{ fields: [[]], rules: [['nothing']] }, 'other-deck | the deck has no rule "nothing"'],
  [{ fields: [[], []], rules: [[]] }, 'invalid-argument | rules[1] | missing | expected RuleId[]'],
  [
    { fields: [[at('As', 0, 0), at('10d', 0, 1)]], rules: [[]] },
    'invalid-argument | fields[0] | invalid-value | expected Placement[]',
  ],
  [{ fields: [[at('As', 0, 0.5)]], rules: [[]] }, 'invalid-argument | fields[0] | invalid-value'],
  [{ fields: [[at('Ac', 0, 0), at('2c', 4, 0)]], rules: [[]] }, 'invalid-argument | fields[0] | too-large'],
  [null, 'invalid-argument |  | invalid-value'],
])("a game's score refuses the table %j", (table, issue) => {
  expect(issueOf(() => ruleMakingPoker.score(table))).toContain(issue);
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRuleMakingPoker, parseField, scoreTable } from '../../src/rule-making-poker/index.js';
import { CARDS } from '../../src/rule-making-poker/model/cards.js';
import { Grid, gridOf } from '../../src/rule-making-poker/scoring/grid.js';
import { holdersOf } from '../../src/rule-making-poker/scoring/score.js';
import { createScorer } from '../../src/rule-making-poker/scoring/scorer.js';
import { isGroup, referencePoints, referenceRulePoints, withPlaces } from '../reference/scoring.js';
import { between, kind, some } from '../support/arbitraries.js';
import { issueOf, objectsIn } from '../support/checks.js';
import {
  anyExclusive,
  FACES,
  fieldWith,
  JOKERS,
  multiply,
  runInOrder,
  tableOf,
  validRule,
  validScore,
} from '../support/decks.js';

const groups = (size, pattern, points, more) => ({ kind: 'groups', size, pattern, points, ...more });
const each = (cards, points = 1) => ({ kind: 'groups', size: 1, cards, points });
const flat = (points) => ({ kind: 'flat', points });
const times = (of, factor) => ({ kind: 'multiply', of, factor });
const custom = (name) => ({ kind: 'custom', name });

function results(field, scores, functions) {
  const rules = scores.map((score, i) => ({ id: `r${i}`, ...(score ? { score } : { winsOnTie: true }) }));
  const cards = typeof field === 'string' ? parseField(field) : field;
  return scoreTable([{ field: cards, rules }], { scores: functions })[0].rules;
}
const pointsOf = (...given) => results(...given).map(({ points }) => points);

const dressed = (field, faces) =>
  field.map((placement) =>
    placement.card in faces ? { ...placement, card: faces[placement.card], joker: true } : placement,
  );

describe('exclusive', () => {
  test.each([
    ['Kc Kd Kh', [groups(2, 'same-rank', 2), groups(3, 'same-rank', 5)], 5, 7],
    ['Kc Kd Kh Ks', [groups(2, 'same-rank', 3), groups(3, 'same-rank', 5)], 6, 11],
    ['RJ', [each({ suits: ['h'] }), each({ suits: ['d'] })], 1, 2],
    [
      '2h 3h 4h 5h / 6h',
      [groups(5, 'run', 4), groups(5, 'same-suit-run', 9), groups(5, 'same-suit', 6)],
      9,
      19,
    ],
  ])('%s scores the same as a list, and more with reuseCards', (field, parts, once, reused) => {
    expect(pointsOf(field, [{ kind: 'exclusive', parts }, parts])).toEqual([once, once]);
    const rules = [{ id: 'again', score: parts, reuseCards: true }];
    expect(scoreTable([{ field: parseField(field), rules }])[0].total).toBe(reused);
  });

  test.each([
    [[], 11, 250],
    [['red-joker'], 8, 60],
    [JOKERS, 6, 25],
  ])(
    'brute force agrees with the jokers %j, and the groups shown earn the points',
    (jokers, most, numRuns) => {
      let mixed = 0;
      const property = fc.property(anyExclusive, fieldWith(jokers, most), (score, field) => {
        const [part] = results(field, [score])[0].parts;
        expect(part.points).toBe(referencePoints(score, field));
        expect(new Set(part.groups.flat()).size).toBe(part.groups.flat().length);
        const worth = part.groups.map((cards) => {
          const group = dressed(
            withPlaces(field).filter(({ card }) => cards.includes(card)),
            part.faces,
          );
          return Math.max(...score.parts.filter((kind) => isGroup(group, kind)).map(({ points }) => points));
        });
        expect(worth.reduce((a, b) => a + b, 0)).toBe(part.points);
        mixed += Number(new Set(worth).size > 1);
      });
      fc.assert(property, { numRuns });
      if (jokers.length === 0) expect(mixed).toBeGreaterThan(10);
    },
  );
});

test('brute force agrees where there are many groups to choose from', () => {
  const sum = some({}, { min: between(0, 24), max: between(12, 40) });
  const wide = some(
    { kind: kind('groups'), size: between(2, 4), points: between(1, 12), sum },
    { pattern: kind('same-color') },
  );
  const field = fc.shuffledSubarray(FACES, { minLength: 11, maxLength: 11 });
  const property = fc.property(wide, wide, field, (first, second, cards) => {
    const placed = cards.map((card, i) => ({ card, row: i >> 2, col: i & 3 }));
    const score = { kind: 'exclusive', parts: [first, second] };
    expect(pointsOf(placed, [score, first])).toEqual([
      referencePoints(score, placed),
      referencePoints(first, placed),
    ]);
  });
  fc.assert(property, { numRuns: 40 });
});

// The points are those that the first release gives, by a search that shares no code with this one.
test.each([
  ['9c 2c 4h Ah / 3h 2d 2h Kd / Kc Ad RJ BJ / 3s 2s Ac Kh', 4, { max: 24 }, -3],
  ['BJ 4d Ac Ad / 9s As Kd 2d / 3d 2s 3c 2h / 5d 6s 4c RJ', 5, { max: 40 }, -3],
  ['BJ Ad Ac 2c / 3c 4c 5c 6c / 4h 8c 9c Tc / Jc Qc 8d RJ', 4, { min: 11, max: 25 }, -3],
  ['Qc Jc 4c 3c / 5c RJ 2c Tc / 7h 8c Ac Ah / 5d BJ Kc Ad', 5, { min: 21, max: 32 }, -3],
  ['Td 7h Js 3h / Kh Ah Jh Ks / 5h Kd RJ Ac / BJ 2s Th Qc', 3, 21, -3],
])('the penalty on %s for %i cards with the sum %j is %i', (field, size, sum, points) => {
  expect(pointsOf(field, [groups(size, undefined, -1, { sum })])).toEqual([points]);
});

describe('multiply', () => {
  test.each([
    [[times('total', 2)], [0]],
    [
      [times('best-rule', 3), flat(-4), flat(-2)],
      [-4, -4, -2],
    ],
    [
      [times('best-rule', 3), flat(-4), null],
      [0, -4, 0],
    ],
    [
      [flat(5), times('total', 0), flat(2)],
      [5, -7, 2],
    ],
    [
      [flat(5), times('total', 2), times('total', -1)],
      [5, 5, -20],
    ],
    [
      [flat(5), [flat(1), times('total', 2)], times('total', 2)],
      [5, 6, 11],
    ],
    [
      [flat(5), times('total', 2), times('total', 2)],
      [5, 5, 10],
    ],
    [
      [flat(5), times('total', 0), times('total', 0)],
      [5, -5, 0],
    ],
    [
      [flat(5), flat(3), times('best-rule', 3), times('total', 2)],
      [5, 3, 10, 18],
    ],
    [
      [flat(5), flat(3), times('best-rule', 0), times('best-rule', 2)],
      [5, 3, -5, 0],
    ],
    [
      [flat(5), flat(-3), flat(-1), times('penalties', 0)],
      [5, -3, -1, 4],
    ],
    [
      [flat(5), times('total', 0.5), times('total', 2)],
      [5, -3, 3],
    ],
    [
      [flat(3), flat(3), times('total', 0.5)],
      [3, 3, -3],
    ],
    [
      [flat(-5), times('total', 0.5)],
      [-5, 2],
    ],
    [
      [flat(1e6), Array(16).fill(times('total', -10))],
      [1e6, 1e12 - 1e6],
    ],
    [
      [times('total', 2), custom('seven')],
      [7, 7],
    ],
    [
      [[flat(3), times('total', 10)], custom('first')],
      [30, 3],
    ],
  ])('%j scores %j', (scores, points) => {
    const functions = { seven: () => 7, first: ({ builtInPoints }) => builtInPoints('r0') };
    expect(pointsOf('As', scores, functions)).toEqual(points);
  });

  test("takes the jokers' best faces for the other rules, even if its factor is negative", () => {
    expect(pointsOf('RJ', [each({ suits: ['h'] }), times('total', -2)])).toEqual([1, -3]);
  });
});

test.each([
  ['RJ BJ Ah', each({ jokers: 'only' }), 2],
  ['RJ BJ Ah', each({ jokers: 'only' }, -1), -2],
  ['RJ BJ Ah', each({ jokers: 'only', suits: ['h'] }), 1],
  ['RJ BJ Ah', each({ jokers: 'only', suits: ['h'] }, -1), 0],
  ['RJ BJ Ah', each({ jokers: 'never' }), 1],
  ['RJ Ah', groups(2, 'same-rank', 1, { cards: { jokers: 'never' } }), 0],
  ['RJ BJ', groups(2, undefined, -1, { cards: { jokers: 'only' }, shape: 'connected' }), -1],
  ['RJ Ah', { kind: 'count', cards: { jokers: 'only' }, max: 0, points: 5 }, 0],
  ...Object.entries({
    '3c 4d 5h': 1,
    '5h / 4d / 3c': 1,
    '3c 5h 4d': 0,
    'Qc Kd Ah': 1,
    'Kd Ah 2c': 0,
    '3c RJ 5h': 1,
    'RJ 3c 5h': 0,
  }).map(([field, points]) => [field, groups(3, 'run', 1, { shape: 'line', inOrder: true }), points]),
])('%s with %j scores %i', (field, score, points) => {
  expect(pointsOf(field, [score])).toEqual([points]);
});

test('brute force agrees on runs in order', () => {
  let differs = 0;
  const fields = fc
    .constantFrom([], [], ['black-joker'], ['red-joker'])
    .chain((jokers) => fieldWith(jokers, 12));
  const property = fc.property(runInOrder, fields, (score, field) => {
    const [ordered, any] = pointsOf(field, [score, { ...score, inOrder: false }]);
    expect(ordered).toBe(referencePoints(score, field));
    differs += Number(ordered !== any);
  });
  fc.assert(property, { numRuns: 500 });
  expect(differs).toBeGreaterThan(0);
});

test('brute force agrees on penalties for sums, with both jokers', () => {
  const sum = fc.oneof(between(4, 30), some({}, { min: between(4, 24), max: between(8, 36) }));
  const scores = some(
    { kind: kind('groups'), points: kind(-1), size: between(2, 4), sum },
    { pattern: kind('same-suit', 'same-color', 'different-suits') },
  );
  const property = fc.property(scores, fieldWith(JOKERS, 7), (score, field) => {
    expect(pointsOf(field, [score])).toEqual([referencePoints(score, field)]);
  });
  fc.assert(property, { numRuns: 50 });
});

test('totals, single rules, winning rules and explanations agree with each other and with brute force', () => {
  const rule = fc.oneof(validRule, some({ score: fc.oneof(multiply, fc.tuple(multiply, validScore)) }, {}));
  const hands = fc.array(fc.array(rule, { maxLength: 5 }), { minLength: 3, maxLength: 3 });
  const property = fc.property(tableOf(5, 3), hands, (fields, someHands) => {
    const held = fields.map((_, seat) => someHands[seat].map((rule, i) => ({ id: `${seat}-${i}`, ...rule })));
    const scorer = createScorer(held.flat(), undefined);
    const ids = held.map((rules) => rules.map(({ id }) => id));
    const holders = holdersOf(scorer, { fields, rules: ids });
    held.forEach((rules, seat) => {
      const opponents = [...fields.slice(seat + 1), ...fields.slice(0, seat)];
      const points = referenceRulePoints(rules, fields[seat], opponents);
      const { total, rules: explained } = scorer.explain(holders, seat);
      expect(explained.map((rule) => rule.points)).toEqual(points);
      expect([total, scorer.total(holders, seat)]).toEqual(Array(2).fill(points.reduce((a, b) => a + b, 0)));
      expect(ids[seat].map((id) => scorer.rulePoints(holders, seat, scorer.indexOf(id)))).toEqual(points);
      expect(scorer.winsByRule(holders, seat)).toBe(
        rules.some(
          ({ winsWhen }) => winsWhen && referencePoints(winsWhen, fields[seat], opponents, rules) > 0,
        ),
      );
      if (rules.length === 0) return;
      const withoutLast = holdersOf(scorer, { fields, rules: ids.with(seat, ids[seat].slice(0, -1)) });
      expect(scorer.rulePoints(withoutLast, seat, scorer.indexOf(ids[seat].at(-1)))).toBe(points.at(-1));
    });
  });
  fc.assert(property, { numRuns: 100 });
});

test('a grid that is changed in place equals one that is built afresh', () => {
  const build = (text, by) => {
    const grid = new Grid();
    for (const { card, row, col } of parseField(text)) grid.put(4 * row + col + by, CARDS.indexOf(card));
    return grid;
  };
  const seen = (grid) => ({ ...grid, cards: grid.cards.filter((_, cell) => grid.cells & (1 << cell)) });
  const grid = gridOf(parseField('As RJ / BJ 9d'));
  grid.shift(2, 1);
  expect(seen(grid)).toEqual(seen(build('As RJ / BJ 9d', 9)));
  grid.shift(-1, 1);
  grid.remove(10);
  const copy = gridOf(parseField('2c'));
  copy.copyFrom(grid);
  expect(seen(copy)).toEqual(seen(build('As RJ / . 9d', 6)));
  grid.clear();
  expect(seen(grid)).toEqual(seen(new Grid()));
});

describe('a custom score', () => {
  const part = (field, f) => results(field, [custom('f')], { f })[0].parts[0];

  test.each([
    ['by their faces', (field) => field.map(({ card }) => card)],
    ['by their entries', (field) => field],
    ['by their own names', () => ['red-joker', 'Kh']],
  ])('may show its groups %s, even if a joker copies a card', (_, name) => {
    const kings = ({ field }) => {
      const found = field.filter(({ card }) => card === 'Kh');
      return { points: found.length, groups: [[], name(found)] };
    };
    expect(part('RJ 2c Kh', kings)).toEqual({
      points: 2,
      groups: [['red-joker', 'Kh']],
      faces: { 'red-joker': 'Kh' },
    });
  });

  test.each([
    [{ points: 0.5, groups: [] }, 'it returned 0.5'],
    [{ groups: [] }, 'it returned an object'],
    [{ points: 1 }, 'its groups are undefined'],
    [{ points: 1, groups: Array(1001).fill([]) }, 'its groups are an array, not a list of at most 1000'],
    [{ points: 1, groups: ['As'] }, 'a group is "As"'],
    [{ points: 1, groups: [['Ks']] }, 'a group holds "Ks"'],
    [{ points: 1, groups: [[{ row: 1, col: 0 }]] }, 'a group holds an object'],
  ])('is blamed for result %#', (result, cause) => {
    expect(issueOf(() => part('As', () => result))).toContain(
      `invalid-deck | scores.f | custom-failed | ${cause}`,
    );
  });

  test('can pass its field to scoreTable, where its jokers are jokers that keep their faces', () => {
    const inner = [
      each({ suits: ['h'], ranks: ['K'] }, 3),
      each({ suits: ['d'] }),
      { kind: 'largest', cards: { jokers: 'only' }, points: 10 },
    ];
    const f = ({ field }) => results(field, [inner])[0];
    expect(part('Kh RJ', f)).toMatchObject({ points: 16, faces: { 'red-joker': 'Kh' } });
  });

  test("can call its own game's score, and is called once for a multiplier too", () => {
    let calls = 0;
    const f = ({ field }) => {
      calls++;
      return game.score({ fields: [field], rules: [['hearts']] })[0].total;
    };
    const rules = [
      { id: 'double', score: times('total', 2) },
      { id: 'mine', text: { en: 'Hearts.' }, score: custom('f') },
      { id: 'hearts', score: each({ suits: ['h'] }) },
    ];
    const game = createRuleMakingPoker({ id: 'test', rules }, { scores: { f } });
    expect(game.score({ fields: [parseField('Kh 2h')], rules: [['double', 'mine']] })[0].total).toBe(4);
    expect(calls).toBe(1);
  });
});

test("scoreTable leaves a rule's meta alone", () => {
  const rule = { id: 'a', score: flat(1), meta: { pictures: ['a.png'] } };
  expect(scoreTable([{ field: [], rules: [rule] }], { scores: {} })[0].total).toBe(1);
  expect(objectsIn(rule).some(Object.isFrozen)).toBe(false);
});

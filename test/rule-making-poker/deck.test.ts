import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createRuleMakingPoker,
  parseDeck,
  ruleColor,
  standardDeck,
} from '../../src/rule-making-poker/index.js';
import { dressings, isGroup } from '../reference/scoring.js';
import { changed, copy, faultOf, issueOf, objectsIn, range, set, subsets } from '../support/checks.js';
import { FACES, JOKERS, PATTERNS, RANKS, SUITS } from '../support/decks.js';

const deckOf = (...rules) => ({ id: 'test', rules: rules.map((rule, i) => ({ id: `r${i}`, ...rule })) });
const groups = (more) => ({ score: { kind: 'groups', points: 1, ...more } });

test('the standard deck is 46 black, 10 red and 16 blue rules, named in both languages, and frozen', () => {
  const { id, rules } = parseDeck(standardDeck);
  expect({ id, rules }).toEqual(standardDeck);
  expect(rules.map(ruleColor)).toEqual(
    Object.entries({ black: 46, red: 10, blue: 16 }).flatMap(([c, n]) => range(n).fill(c)),
  );
  expect(rules.every(({ name }) => /^[A-Z]/.test(name.en) && /[가-힣]/.test(name.ko))).toBe(true);
  expect(objectsIn([rules, standardDeck]).slice(1).every(Object.isFrozen)).toBe(true);
});

test('parseDeck reads text with a byte-order mark, CRLF and $schema, and leaves a parsed deck alone', () => {
  const text = JSON.stringify({ $schema: './deck.schema.json', ...standardDeck }, null, 2);
  expect(parseDeck(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(standardDeck);
  const mine = copy(standardDeck);
  const game = createRuleMakingPoker(mine);
  mine.rules[0].score.points = 99;
  expect(game.deck).toEqual(standardDeck);
});

test('parseDeck reports all faults at once, each with its rule and field', () => {
  const deck = deckOf(
    groups({ size: 3, shape: 'square' }),
    {
      score: [
        { kind: 'flat', points: 1.5 },
        { kind: 'count', points: 1, min: 17 },
      ],
      colour: 'red',
      note: '',
    },
    { id: 'r0', giveAway: true },
    { id: 5, ability: { kind: 'custom', name: 'x' } },
  );
  expect(
    faultOf(() => parseDeck({ ...deck, id: '', rules: [...deck.rules, null] })).message,
  ).toMatchInlineSnapshot(`
    "Invalid deck:
      id: expected length >=1, got 0
      rules[0].score.shape (rule "r0"): it can never score: "square" cannot have a size of 3
      rules[1].score[0].points (rule "r1"): expected integer, got 1.5
      rules[1].colour (rule "r1"): unknown key, the nearest known one is "copies" (expected id | name | text | score | reuseCards | ability | winsWhen | winsOnTie | giveAway | protects | lowestWins | passesLeft | textOnly | copies | meta)
      rules[1].note (rule "r1"): unknown key, the nearest known one is "name" (expected id | name | text | score | reuseCards | ability | winsWhen | winsOnTie | giveAway | protects | lowestWins | passesLeft | textOnly | copies | meta)
      rules[1].score[1].min (rule "r1"): it can never score: no more than 16 cards can count
      rules[2].score (rule "r0"): a rule needs a score, an ability or winsOnTie (or winsWhen, protects, lowestWins, passesLeft or textOnly)
      rules[2].id (rule "r0"): an earlier rule has this id
      rules[3].id: expected string, got 5
      rules[3].text: a custom rule needs a text
      rules[4]: expected Object, got null"
  `);
});

test('a repeated id is a duplicate, wherever it stands in the deck', () => {
  const rules = range(12).map((i) => ({ id: `r${i % 11}`, winsOnTie: true }));
  expect(faultOf(() => parseDeck({ id: 'test', rules })).issues).toMatchObject([
    { path: 'rules[11].id', rule: 'r0', reason: 'duplicate' },
  ]);
});

test.each([
  [{ size: 3, shape: 'square', points: 1.5 }, 'points shape'],
  [{ size: 3, shape: 'square', 'my key': 1, pattern: 'pair' }, 'pattern ["my key"] shape'],
  [{ size: 2, sum: 27, cards: { suits: ['x'] } }, 'cards.suits[0] sum'],
  [{ kind: 'count', min: 3, max: 2, size: 1 }, 'size min'],
  [{ size: '3', shape: 'square' }, 'size'],
])('a part that can never score is reported beside its other faults: %j', (score, paths) => {
  const { issues } = faultOf(() => parseDeck(deckOf(groups(score))));
  expect(issues.map(({ path }) => path.replace(/^rules\[0\]\.score\.?/, '')).join(' ')).toBe(paths);
});

test.each([
  [
    groups({ size: 5, shape: 'line' }),
    'score.shape | never-scores | it can never score: "line" cannot have a size of 5',
  ],
  [groups({ size: 5, pattern: 'two-pair' }), 'score.pattern | never-scores'],
  [groups({ size: 4, pattern: 'full-house' }), 'score.pattern | never-scores'],
  [groups({ size: 5, pattern: 'different-suits' }), 'score.pattern | never-scores'],
  [groups({ size: 2, sum: 27 }), 'score.sum | never-scores | it can never score: no such group has this sum'],
  [groups({ size: 2, pattern: 'same-rank', sum: 7 }), 'score.sum | never-scores'],
  [groups({ size: 2, sum: { min: 9, max: 8 } }), 'score.sum | never-scores'],
  [
    groups({ size: 3, pattern: 'run', sum: 9, cards: { ranks: ['2', '4'] } }),
    'score.cards | never-scores | it can never score: the cards that pass',
  ],
  [groups({ size: 6 }), 'score.size | invalid-value | expected <=5, got 6'],
  [groups({ size: 1, cards: [] }), 'score.cards | invalid-value | expected Object, got an array'],
  [
    groups({ size: 1, cards: { ranks: ['14'] } }),
    'score.cards.ranks[0] | invalid-value | expected "A" | "2"',
  ],
  [groups({ size: 1, sum: { min: '1' } }), 'score.sum.min | invalid-value | expected number, got "1"'],
  [
    { score: { kind: 'count', points: 1, min: 3, max: 2 } },
    'score.min | never-scores | it can never score: no more than 2',
  ],
  [
    { score: { kind: 'count', points: 1, min: 4, cards: { ranks: ['A'], suits: ['d', 'h'] } } },
    'score.min | never-scores | it can never score: no more than 3',
  ],
  [{ score: { kind: 'flat', points: -1_000_001 } }, 'score.points | invalid-value | expected >=-1000000'],
  [{ score: { kind: 'flat' } }, 'score.points | missing'],
  [{ score: { kind: 'corners', points: 1 } }, 'score.kind | invalid-value'],
  [{ score: [] }, 'score | invalid-value | expected length >=1'],
  [{ score: { kind: 'custom', name: 'x' }, text: {} }, 'text | missing | a custom rule needs a text'],
  [{ ability: { kind: 'seize-turn', reusable: true } }, 'ability.reusable | invalid-value'],
  [{ ability: { kind: 'reveal-cards', count: 0 } }, 'ability.count | invalid-value'],
  [{ winsOnTie: false }, 'score | missing | a rule needs a score, an ability or winsOnTie'],
  [
    { winsOnTie: true, name: { en: 'x'.repeat(201) } },
    'name.en | too-large | expected length <=200, got 201',
  ],
])('parseDeck refuses rule %#', (rule, issue) => {
  expect(issueOf(() => parseDeck(deckOf(rule)))).toContain(`invalid-deck | rules[0].${issue}`);
});

test.each([
  [groups({ size: 5, pattern: 'same-rank' })],
  [groups({ size: 4, shape: 'line', pattern: 'different-suits', sum: { max: 4 } })],
  [{ score: { kind: 'count', points: 1, min: 16, max: 16 } }],
  [{ score: { kind: 'custom', name: 'x' }, text: { ko: '글' } }],
  [{ ability: { kind: 'seize-turn', reusable: false } }],
])('parseDeck accepts %j', (rule) => {
  expect(parseDeck(deckOf(rule))).toEqual(deckOf(rule));
});

test('a group is said never to score exactly when no cards of the pack form it', () => {
  const scores = fc.record({
    size: fc.integer({ min: 1, max: 4 }),
    cards: fc.record({
      suits: fc.subarray(SUITS, { minLength: 1, maxLength: 3 }),
      ranks: fc.subarray(RANKS.slice(0, 5), { minLength: 1, maxLength: 3 }),
    }),
    pattern: fc.constantFrom(undefined, ...PATTERNS),
    sum: fc.option(fc.integer({ min: 2, max: 12 }), { nil: undefined, freq: 2 }),
  });
  const verdicts = new Set();
  const property = fc.property(scores, (score) => {
    const passing = FACES.filter(
      ([rank, suit]) => score.cards.ranks.includes(rank) && score.cards.suits.includes(suit),
    );
    const sets = subsets(
      [...passing, ...JOKERS].map((card) => ({ card })),
      score.size,
    );
    const canScore = sets.some((cards) => dressings(cards).some((group) => isGroup(group, score)));
    const parse = () => parseDeck(deckOf(groups(score)));
    if (canScore) parse();
    else expect(issueOf(parse)).toContain('never-scores');
    verdicts.add(canScore);
  });
  fc.assert(property, { numRuns: 300 });
  expect(verdicts.size).toBe(2);
});

describe('limits', () => {
  const many = (count) => deckOf(...range(count).fill({ winsOnTie: true }));

  const parts = (count) => ({ score: range(count).fill({ kind: 'flat', points: 1 }) });

  test('1,000 rules with 2,000 parts play', () => {
    const game = createRuleMakingPoker(deckOf(...range(998).fill(parts(2)), parts(4), { winsOnTie: true }));
    expect(game.view(game.load(game.setup({ players: 6, seed: 1 })), 0).rulesLeft).toBe(994);
  });

  test.each([
    [many(1001), 'rules | too-large | there are more than 1000 rules'],
    [deckOf(...range(667).fill(parts(3))), 'rules | too-large | there are more than 2000 score parts'],
    [' '.repeat(8_000_001), ' | too-large | it is longer than 8000000 characters'],
    [{ extra: range(200_001) }, ' | too-large | it holds more than 200000 values'],
    ['{ "id": ', ' | not-json | it is not JSON ('],
  ])('parseDeck refuses input %#', (input, issue) => {
    expect(issueOf(() => parseDeck(input))).toContain(`invalid-deck | ${issue}`);
  });

  test('a message lists 20 issues, and the fault all of them', () => {
    const { message, issues } = faultOf(() => parseDeck(deckOf(...range(25).fill({}))));
    expect([issues.length, message.split('\n').length, message.split('\n').at(-1)]).toEqual([
      25,
      22,
      '  and 5 more',
    ]);
  });
});

describe('the fingerprint', () => {
  const deck = deckOf(
    groups({ size: 2 }),
    { score: { kind: 'count', points: 1 }, ability: { kind: 'reveal-cards', count: 1 } },
    {
      score: [
        { kind: 'custom', name: 'a' },
        { kind: 'flat', points: 1 },
      ],
      ability: { kind: 'custom', name: 'a' },
      text: { en: 'x' },
    },
    { score: { kind: 'most', points: 1 } },
  );
  const ability = { choices: () => [], effects: () => [] };
  const custom = { scores: { a: () => 0, b: () => 0 }, abilities: { a: ability, b: ability } };
  const fingerprint = (change) =>
    createRuleMakingPoker(
      changed(deck, ({ rules }) => change(rules)),
      custom,
    ).deckRef.fingerprint;
  const fingerprints = (changes) =>
    Object.entries(changes).map(([path, value]) => fingerprint(set(path, value)));

  test('is pinned', () => {
    expect(fingerprint(Object)).toMatchInlineSnapshot(`"af4e025ef18d0ccf117522a9869c9441"`);
  });

  test('changes with everything that affects play', () => {
    const all = fingerprints({
      ...{ '0.id': 'x', '0.giveAway': true, '0.winsOnTie': true, '0.score.points': 2, '0.score.size': 3 },
      ...{
        '0.score.pattern': 'run',
        '0.score.shape': 'line',
        '0.score.sum': 9,
        '0.score.cards': { suits: ['c'] },
      },
      ...{ '1.score.min': 1, '1.score.max': 1, '1.score.cards': { ranks: ['A'] }, '1.ability.count': 2 },
      ...{ '1.ability.reusable': true, '2.score.0.name': 'b', '2.ability.name': 'b', '2.score.1.points': 2 },
      ...{ '2.score.1.kind': 'per-rule', '3.score.kind': 'fewest', '3.score.cards': { suits: ['c'] } },
    });
    expect(new Set([...all, fingerprint(Object), fingerprint((rules) => rules.reverse())]).size).toBe(
      all.length + 2,
    );
  });

  test('ignores names, text and defaults that are spelled out', () => {
    const all = fingerprints({
      ...{
        '0.name': { en: 'x' },
        '2.text.en': 'y',
        '0.giveAway': false,
        '0.winsOnTie': false,
        '0.score.sum': {},
      },
      ...{ '0.score.shape': 'anywhere', '0.score.cards': { suits: SUITS.toReversed() }, '1.score.min': 0 },
      ...{ '1.ability.reusable': false, '3.score': [deck.rules[3].score] },
    });
    expect(new Set(all)).toEqual(new Set([fingerprint(Object)]));
  });
});

/** Random rule cards, decks and fields. */
import * as fc from 'fast-check';
import { parseDeck } from '../../src/rule-making-poker/index.js';
import { anyAbility } from './abilities.js';
import { between, kind, some } from './arbitraries.js';

export const SUITS = [...'cdhs'];
export const RANKS = [...'A23456789TJQK'];
export const FACES = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
export const JOKERS = ['black-joker', 'red-joker'];
export const PACK = [...FACES, ...JOKERS];

function isValid(rule) {
  try {
    parseDeck({ id: 'test', rules: [{ id: 'rule', ...rule }] });
    return true;
  } catch {
    return false;
  }
}

const points = fc.constantFrom(-3, -1, 1, 2);
const cards = some(
  {},
  { suits: fc.subarray(SUITS, { minLength: 1 }), ranks: fc.subarray(RANKS, { minLength: 1 }) },
);
export const PATTERNS = [
  'same-rank',
  'same-suit',
  'same-color',
  'different-suits',
  'run',
  'same-suit-run',
  'two-pair',
  'full-house',
  'different-ranks',
];
const pattern = kind(...PATTERNS);
const shape = kind('anywhere', 'connected', 'line', 'diagonal', 'square');
const sum = fc.oneof(between(2, 30), some({}, { min: between(0, 30), max: between(5, 50) }));
const groups = { kind: kind('groups'), points, size: between(1, 5) };

const groupScores = [
  some({ ...groups, pattern }, { shape }),
  some({ ...groups, pattern }, { shape, cards }),
  some(groups, { pattern, shape, cards, sum }),
];

export const runInOrder = some(
  {
    ...groups,
    size: between(1, 4),
    pattern: kind('run', 'same-suit-run'),
    shape: kind('line', 'line', 'diagonal'),
    inOrder: kind(true),
  },
  { cards },
);

const withJokerFilter = (scores) =>
  fc
    .tuple(scores, kind('only', 'never'))
    .map(([score, jokers]) => ({ ...score, cards: { ...score.cards, jokers } }));

/** Small groups occur on small fields, and so compete for their cards. */
const smallGroups = some({ ...groups, size: between(1, 3) }, { pattern: kind(...PATTERNS.slice(0, 5)), sum });

const at = kind('corner', 'edge', 'inner');
/** Most cards pass it, so that several such filters can be met together. */
const wideFilter = fc.oneof(
  some({}, { suits: fc.subarray(SUITS, { minLength: 2 }), ranks: fc.subarray(RANKS, { minLength: 6 }) }),
  some({}, { suits: fc.subarray(SUITS, { minLength: 2 }), at }),
  some({}, { jokers: kind('only', 'never', 'never') }),
);
const members = fc.array(wideFilter, { minLength: 1, maxLength: 5 });
const fewMembers = fc.array(wideFilter, { minLength: 1, maxLength: 3 });
const withMembers = (more) =>
  some({ kind: kind('groups'), points, members: fc.oneof(members, fewMembers) }, more);

/** Groups that no recipe alone can find. */
export const judgedGroups = fc.oneof(
  withMembers({ shape }),
  withMembers({ pattern, sum, cards: wideFilter }),
  fc
    .tuple(runInOrder, wideFilter)
    .map(([run, one]) => ({ ...run, members: [one, ...Array(run.size - 1).fill({})] })),
  some({ ...groups, pattern: kind('different-ranks') }, { shape, sum, cards: wideFilter }),
);

const exclusivePart = fc
  .tuple(
    fc.oneof(...groupScores, runInOrder, withJokerFilter(smallGroups), judgedGroups, {
      weight: 5,
      arbitrary: smallGroups,
    }),
    between(1, 9),
  )
  .map(([part, points]) => ({ ...part, points }));
const exclusiveOf = (part) =>
  some({ kind: kind('exclusive'), parts: fc.array(part, { minLength: 2, maxLength: 4 }) }, {});
export const anyExclusive = exclusiveOf(exclusivePart);

export const multiply = some(
  {
    kind: kind('multiply'),
    of: kind('total', 'best-rule', 'penalties'),
    factor: fc.oneof(between(-10, 10), kind(0.5, 1.5, -0.5)),
  },
  {},
);

/** Any score that has `points`, those that can never pay included. */
export const anyScore = fc.oneof(
  ...groupScores,
  some({ kind: kind('largest', 'most', 'fewest'), points }, { cards }),
  some({ kind: kind('count'), points }, { cards, min: between(0, 4), max: between(0, 6) }),
  some({ kind: kind('per-rule', 'per-empty-cell', 'flat'), points }, {}),
);

export const jokerScore = withJokerFilter(
  fc.oneof(
    smallGroups,
    anyScore.filter((score) => 'cards' in score),
  ),
);

const fieldScore = fc.oneof(
  judgedGroups,
  judgedGroups,
  some({ ...groups, cards: some({ at }, {}) }, { pattern, shape }),
  some({ kind: kind('distinct'), of: kind('rank', 'suit'), points }, { cards: wideFilter }),
  some({ kind: kind('count'), points, sum }, { cards: wideFilter, min: between(0, 3), max: between(2, 6) }),
  some({ kind: kind('largest', 'count'), points, cards: wideFilter }, {}),
);
const bounds = fc.oneof(
  some({ min: between(1, 3) }, { max: between(2, 4) }),
  some({ max: between(0, 2) }, {}),
);
const when = fc.tuple(bounds, fc.oneof(cards, wideFilter)).map(([range, cards]) => ({ ...range, cards }));
const whose = kind('left', 'right', 'opponents');
const readsOneField = ({ kind }) => !['most', 'fewest', 'per-rule', 'flat'].includes(kind);
const merged = (scores, more) => fc.tuple(scores, more).map(([score, keys]) => ({ ...score, ...keys }));

/** Scores with the words that the standard deck does without, those that can never pay included. */
export const wordyScore = fc.oneof(
  { weight: 3, arbitrary: fieldScore },
  {
    weight: 3,
    arbitrary: merged(
      fc.oneof(fieldScore, anyScore.filter(readsOneField), anyExclusive),
      some({ whose }, { when }),
    ),
  },
  { weight: 2, arbitrary: merged(fc.oneof(fieldScore, anyScore), some({ when }, {})) },
  fc.oneof(
    some({ kind: kind('most', 'fewest'), points, cards: wideFilter }, {}),
    some({ kind: kind('per-rule'), points, giveAway: fc.boolean() }, {}),
  ),
);

const canScore = (score) => isValid({ score });

/** Any built-in score that a deck may have. */
export const validScore = fc.oneof(
  { weight: 12, arbitrary: anyScore.filter(canScore) },
  runInOrder.filter(canScore),
  jokerScore.filter(canScore),
  exclusiveOf(exclusivePart.filter(canScore)),
  multiply,
  { weight: 5, arbitrary: wordyScore.filter(canScore) },
);

const giveAway = fc.boolean();
const yes = kind(true);
const text = kind({ en: 'Sing a song.', ko: '노래를 한 곡 부릅니다.' });
const meta = fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.parse(JSON.stringify(value)));

/** Any rule without custom parts, but for its `id`. */
export const validRule = fc
  .oneof(
    {
      weight: 12,
      arbitrary: some({ score: fc.oneof(validScore, fc.tuple(validScore, validScore)) }, { giveAway }),
    },
    { weight: 18, arbitrary: some({ ability: anyAbility }, { giveAway }) },
    { weight: 3, arbitrary: some({ ability: anyAbility, score: validScore }, { giveAway }) },
    { weight: 3, arbitrary: some({ winsOnTie: yes }, { giveAway }) },
    some(
      { score: fc.array(exclusivePart.filter(canScore), { minLength: 2, maxLength: 3 }) },
      { reuseCards: fc.boolean() },
    ),
    some(
      { winsWhen: validScore.filter((winsWhen) => isValid({ winsWhen })) },
      { giveAway, score: validScore },
    ),
    some({ passesLeft: yes }, { giveAway, score: validScore, protects: fc.boolean() }),
    some({ protects: yes }, { giveAway, score: validScore }),
    some({ lowestWins: yes }, { giveAway, protects: fc.boolean() }),
    some({ textOnly: yes, text }, { giveAway, meta }),
  )
  .filter((rule) => !(rule.giveAway && rule.ability?.forced));

/** Small decks end early, on low scores, so they reach the last steps of the winner ladder. */
export const validDeck = fc
  .oneof(
    fc.array(validRule, { minLength: 7, maxLength: 12 }),
    fc.array(validRule, { minLength: 25, maxLength: 60, size: 'max' }),
  )
  .map((rules) => ({ id: 'random', rules: rules.map((rule, i) => ({ id: `r${i}`, ...rule })) }));

const rarely = (arbitrary) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, arbitrary);
const flag = rarely(fc.boolean());
const custom = kind({ kind: 'custom', name: 'f' });
const looseScore = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(anyScore, flag).map(([score, inOrder]) => ({ ...score, inOrder })) },
  ...[runInOrder, jokerScore, anyExclusive, multiply, custom, wordyScore],
);
const words = fc.dictionary(
  kind('en', 'ko', 'ja', 'pt-BR', 'x-elvish', 'en_US', 'English', 'constructor'),
  kind('a', '😀'),
  { maxKeys: 2 },
);

/** Decks whose rules have any mix of keys, each of which is well formed on its own. Many cannot work. */
export const anyDeck = fc
  .record({
    id: kind('rule', 'x'.repeat(97), '😀'.repeat(98)),
    text: fc.option(words, { nil: undefined, freq: 2 }),
    score: fc.option(fc.oneof(looseScore, fc.tuple(looseScore, looseScore)), { nil: undefined, freq: 2 }),
    ability: rarely(fc.oneof(anyAbility, custom, kind({ kind: 'seize-turn', forced: true }))),
    ...{ winsOnTie: flag, giveAway: fc.boolean(), protects: flag, lowestWins: flag, textOnly: flag },
    ...{ reuseCards: flag, passesLeft: flag, winsWhen: rarely(looseScore) },
    copies: rarely(kind(1, 9, 10, 100)),
    meta: rarely(meta),
  })
  .map((rule) => JSON.parse(JSON.stringify({ id: 'any', rules: [rule] })));

const CELLS = [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].map((col) => ({ row, col })));

/** Fields with exactly these jokers. Half draw on few ranks, so that patterns do occur. */
export function fieldWith(jokers, most) {
  const pools = fc.constantFrom(FACES, FACES.slice(0, 20), [...FACES.slice(0, 8), ...FACES.slice(-12)]);
  return fc.tuple(pools, between(jokers.length, most), between(-3, 3)).chain(([pool, size, shift]) => {
    const exactly = (items, length) => fc.shuffledSubarray(items, { minLength: length, maxLength: length });
    const cells = size <= 9 ? CELLS.filter(({ row, col }) => row < 3 && col < 4 - Number(size < 6)) : CELLS;
    return fc.tuple(exactly(pool, size - jokers.length), exactly(cells, size)).map(([faces, places]) =>
      [...faces, ...jokers].map((card, i) => ({
        card,
        row: places[i].row + shift,
        col: places[i].col - shift,
      })),
    );
  });
}

/** Fields that can lie on one table: no card is in two of them. */
export function tableOf(most, maxLength) {
  const field = fc.subarray(JOKERS).chain((jokers) => fieldWith(jokers, most));
  return fc.array(field, { minLength: 1, maxLength }).map((fields) =>
    fields.map((own, seat) =>
      own.filter(
        ({ card }) =>
          !fields
            .slice(0, seat)
            .flat()
            .some((other) => other.card === card),
      ),
    ),
  );
}

/** Random rule cards, decks and fields. */
import * as fc from 'fast-check';
import { parseDeck } from '../../src/rule-making-poker/index.js';
import { ability } from './abilities.js';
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
];
const pattern = kind(...PATTERNS);
const shape = kind('anywhere', 'connected', 'line', 'square');
const sum = fc.oneof(between(2, 30), some({}, { min: between(0, 30), max: between(5, 50) }));
const groups = { kind: kind('groups'), points, size: between(1, 5) };

/** Any built-in score, those that can never pay included. */
export const anyScore = fc.oneof(
  some({ ...groups, pattern }, { shape }),
  some({ ...groups, pattern }, { shape, cards }),
  some(groups, { pattern, shape, cards, sum }),
  some({ kind: kind('largest', 'most', 'fewest'), points }, { cards }),
  some({ kind: kind('count'), points }, { cards, min: between(0, 4), max: between(0, 6) }),
  some({ kind: kind('per-rule', 'per-empty-cell', 'flat'), points }, {}),
);

export const validScore = anyScore.filter((score) => isValid({ score }));

const giveAway = fc.boolean();

export const validRule = fc.oneof(
  {
    weight: 4,
    arbitrary: some({ score: fc.oneof(validScore, fc.tuple(validScore, validScore)) }, { giveAway }),
  },
  { weight: 6, arbitrary: some({ ability }, { giveAway }) },
  some({ ability, score: validScore }, { giveAway }),
  some({ winsOnTie: fc.constant(true) }, { giveAway }),
);

/** Small decks end early, on low scores, so they reach the last steps of the winner ladder. */
export const validDeck = fc
  .oneof(
    fc.array(validRule, { minLength: 7, maxLength: 12 }),
    fc.array(validRule, { minLength: 25, maxLength: 60, size: 'max' }),
  )
  .map((rules) => ({ id: 'random', rules: rules.map((rule, i) => ({ id: `r${i}`, ...rule })) }));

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

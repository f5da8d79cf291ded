/**
 * Climbs towards the full field with both jokers, and the rule, that are slowest to score.
 * Argument: seconds for each row.
 */
import { createRandom } from 'tablerules';
import { formatField, scoreTable, standardDeck } from 'tablerules/rule-making-poker';
import { machine, printTable } from './report.js';

const seconds = Number(process.argv[2] ?? 10);
const random = createRandom('scoring');
const pick = (items) => items[random.int(items.length)];

const FACES = [...'A23456789TJQK'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
const swap = (pack, i, j) => pack.with(i, pack[j]).with(j, pack[i]);

/** The first 16 cards of a pack make the field. Climbs start from few ranks, from few suits, and from a shuffle. */
const STARTS = [
  FACES,
  FACES.toSorted((a, b) => a[1].localeCompare(b[1])),
  FACES.reduce((pack, _, i) => swap(pack, i, random.int(i + 1)), FACES),
].map((faces) => ['black-joker', 'red-joker', ...faces]);
const fieldOf = (pack) => pack.slice(0, 16).map((card, i) => ({ card, row: i >> 2, col: i & 3 }));

function changePack(pack) {
  const next = swap(pack, random.int(16), random.int(pack.length));
  return next.slice(16).some((card) => card.endsWith('joker')) ? pack : next;
}

const groups = (size, points, more) => ({ kind: 'groups', size, points, ...more });
const PATTERNS = ['same-rank', 'same-suit', 'same-color', 'different-suits', 'run', 'two-pair', 'full-house'];

/** Changes one condition of a `groups` score. It keeps the sign of the points. */
function changeGroups(score) {
  const { min = 0, max = 13 * score.size } = score.sum ?? {};
  const near = (bound) => Math.max(0, bound + random.int(9) - 4);
  const anyBound = () => random.int(13 * score.size);
  return {
    ...score,
    ...pick([
      { size: 1 + random.int(5) },
      { points: Math.sign(score.points) * (1 + random.int(30)) },
      { pattern: pick([undefined, pick(PATTERNS)]) },
      { shape: pick([undefined, 'connected']) },
      { sum: { min: near(min), max } },
      { sum: { min, max: near(max) } },
      { sum: pick([undefined, { min: anyBound() }, { max: anyBound() }, { min: anyBound(), max }]) },
    ]),
  };
}

function changeExclusive({ kind, parts }) {
  const index = random.int(parts.length);
  return { kind, parts: parts.with(index, changeGroups(parts[index])) };
}

/** Milliseconds of CPU time, which other programs disturb less than they do the clock. */
function times({ pack, scores }, count) {
  const table = [{ field: fieldOf(pack), rules: scores.map((score, i) => ({ id: `r${i}`, score })) }];
  return Array.from({ length: count }, () => {
    const start = process.cpuUsage();
    scoreTable(table);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  }).sort((a, b) => a - b);
}

const cost = (position) => times(position, 2)[0];

function climb(start, changeScore, end) {
  let position = start;
  while (performance.now() < end) {
    const next =
      changeScore && random.int(2) === 0
        ? { ...position, scores: position.scores.map(changeScore) }
        : { ...position, pack: changePack(position.pack) };
    if (cost(next) > cost(position)) position = next;
  }
  return position;
}

const LADDER = [
  groups(2, 2, { pattern: 'same-rank' }),
  groups(3, 5, { pattern: 'same-rank' }),
  groups(5, 9, { pattern: 'run' }),
  groups(5, 11, { pattern: 'same-suit' }),
];
const FIVE_CARD_HANDS = ['run', 'same-suit', 'full-house', 'same-suit-run'].map((pattern, i) =>
  groups(5, 7 + 3 * i, { pattern }),
);
const WIDE_PARTS = [2, 3, 4, 5].map((size) => groups(size, size * size, { sum: { max: 6 * size } }));

/** A name, the scores to start from, and how the climb may change them. */
const ROWS = [
  ['All scores of the standard deck', standardDeck.rules.flatMap(({ score }) => score ?? [])],
  ['`exclusive`: pair, three of a kind, straight, flush', [{ kind: 'exclusive', parts: LADDER }]],
  [
    '`exclusive`: straight, flush, full house, straight flush',
    [{ kind: 'exclusive', parts: FIVE_CARD_HANDS }],
  ],
  ['A penalty for 4 cards with a sum up to 24', [groups(4, -1, { sum: { max: 24 } })]],
  ['A penalty for 5 cards with a sum up to 40', [groups(5, -1, { sum: { max: 40 } })]],
  ['Any bonus', [groups(4, 1, { sum: { max: 24 } })], changeGroups],
  ['Any penalty, from size 4', [groups(4, -1, { sum: { min: 16, max: 26 } })], changeGroups],
  ['Any penalty, from size 5', [groups(5, -1, { sum: { min: 20, max: 32 } })], changeGroups],
  ['Any `exclusive` of four parts', [{ kind: 'exclusive', parts: WIDE_PARTS }], changeExclusive],
];

console.log(machine);
printTable(
  ROWS.map(([name, scores, changeScore]) => {
    const found = STARTS.map((pack) =>
      climb({ pack, scores }, changeScore, performance.now() + (1000 * seconds) / STARTS.length),
    );
    const [slowest] = found.sort((a, b) => cost(b) - cost(a));
    return {
      Rules: name,
      'Slowest field found': `\`${formatField(fieldOf(slowest.pack))}\``,
      'Slowest rule found': changeScore ? `\`${JSON.stringify(slowest.scores[0])}\`` : '',
      Median: `${times(slowest, 51)[25].toFixed(2)} ms`,
    };
  }),
);

/**
 * Climbs towards the full field with both jokers, and the rule, that are slowest to score.
 * Arguments: seconds for each row, and a word that picks the rows.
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
const PATTERNS = [
  'same-rank',
  'same-suit',
  'same-color',
  'different-suits',
  'different-ranks',
  'run',
  'two-pair',
  'full-house',
];

const allBut = (text) => [...text].toSpliced(random.int(text.length), 1);
const wideFilter = () =>
  pick([{}, { suits: allBut('cdhs') }, { ranks: allBut('A23456789TJQK') }, { at: 'edge' }]);
const membersFor = (size) => Array.from({ length: size }, wideFilter);

/** Changes one condition of a `groups` score. It keeps the sign of the points. */
function changeGroups(score) {
  const { min = 0, max = 13 * score.size } = score.sum ?? {};
  const near = (bound) => Math.max(0, bound + random.int(9) - 4);
  const anyBound = () => random.int(13 * score.size);
  const size = 1 + random.int(5);
  return {
    ...score,
    ...pick([
      { size, members: score.members && membersFor(size) },
      { members: pick([undefined, membersFor(score.size)]) },
      { cards: wideFilter() },
      { points: Math.sign(score.points) * (1 + random.int(30)) },
      { pattern: pick([undefined, pick(PATTERNS)]) },
      { shape: pick([undefined, 'connected']) },
      { sum: { min: near(min), max } },
      { sum: { min, max: near(max) } },
      { sum: pick([undefined, { min: anyBound() }, { max: anyBound() }, { min: anyBound(), max }]) },
    ]),
  };
}

function changeList(parts) {
  const index = random.int(parts.length);
  return parts.with(index, changeGroups(parts[index]));
}

const changeExclusive = (score) => ({ ...score, parts: changeList(score.parts) });

/** Milliseconds of CPU time, which other programs disturb less than they do the clock. */
function times({ pack, scores }, count) {
  const rules = scores.map((score, i) => ({ id: `r${i}`, score }));
  const field = fieldOf(pack);
  const table = scores[0].whose
    ? [
        { field: [], rules },
        { field, rules: [] },
      ]
    : [{ field, rules }];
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
const wideParts = (count) =>
  Array.from({ length: count }, (_, i) => {
    const size = 5 - (i % 3);
    return groups(size, 5 * size + random.int(6), { sum: { min: 3 * size + i, max: 4 * size + i } });
  });
const withMembers = (score) => ({ ...score, members: membersFor(score.size) });
const exclusive = (parts, more) => ({ kind: 'exclusive', parts, ...more });
const widePenalty = groups(5, -1, { sum: { min: 20, max: 32 } });

/** A name, the scores to start from, and how the climb may change them. */
const ROWS = [
  ['All scores of the standard deck', standardDeck.rules.flatMap(({ score }) => score ?? [])],
  ['A list: pair, three of a kind, straight, flush', [LADDER]],
  ['Any bonus', [groups(4, 1, { sum: { max: 24 } })], changeGroups],
  ['Any penalty', [widePenalty], changeGroups],
  ['Any penalty with `members`', [withMembers(widePenalty)], changeGroups],
  ['Any `exclusive` of 8 parts', [exclusive(wideParts(8))], changeExclusive],
  ['Any `exclusive` of 8 parts with `whose`', [exclusive(wideParts(8), { whose: 'left' })], changeExclusive],
  ['Any list of 16 parts', [wideParts(16)], changeList],
  ['Any list of 16 parts with `members`', [wideParts(16).map(withMembers)], changeList],
].filter(([name]) => name.includes(process.argv[3] ?? ''));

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

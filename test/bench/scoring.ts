/** Searches for the full field, with both jokers, that is slowest to score. Argument: seconds for each search. */
import { createRandom } from 'tablerules';
import { formatField, scoreTable, standardDeck } from 'tablerules/rule-making-poker';
import { Bench } from 'tinybench';
import { machine, printTable } from './report.js';

const seconds = Number(process.argv[2] ?? 10);
const random = createRandom('scoring');
const FACES = [...'A23456789TJQK'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));

/** The first 16 cards of a pack make the field. Searches start from many ranks in few suits, and the other way round. */
const STARTS = [FACES, FACES.toSorted((a, b) => a[1].localeCompare(b[1]))].map((faces) => [
  'black-joker',
  'red-joker',
  ...faces,
]);
const fieldOf = (pack) => pack.slice(0, 16).map((card, i) => ({ card, row: i >> 2, col: i & 3 }));

function slowestPack(score) {
  const time = (pack) =>
    Math.min(
      ...[1, 2, 3].map(() => {
        const start = performance.now();
        score(pack);
        return performance.now() - start;
      }),
    );
  const found = STARTS.map((start) => {
    let pack = start;
    for (const end = performance.now() + (1000 * seconds) / STARTS.length; performance.now() < end; ) {
      const [i, j] = [random.int(16), random.int(pack.length)];
      const next = pack.with(i, pack[j]).with(j, pack[i]);
      if (!next.slice(16).some((card) => card.endsWith('joker')) && time(next) > time(pack)) pack = next;
    }
    return pack;
  });
  return found.sort((a, b) => time(b) - time(a))[0];
}

const widest = { id: 'widest', score: { kind: 'groups', size: 5, sum: { max: 40 }, points: -1 } };
console.log(machine);
printTable(
  Object.entries({
    'All 72 standard rules': standardDeck.rules,
    'A penalty for any 5 cards with a sum up to 40': [widest],
  }).map(([name, rules]) => {
    const score = (pack) => scoreTable([{ field: fieldOf(pack), rules }]);
    const pack = slowestPack(score);
    const [{ result }] = new Bench({ time: 2000, throws: true }).add(name, () => score(pack)).runSync();
    const [median, slow] = [result.latency.p50, result.latency.p99].map((ms) => `${ms.toFixed(1)} ms`);
    return {
      Rules: name,
      'Slowest field found': `\`${formatField(fieldOf(pack))}\``,
      Median: median,
      '99th percentile': slow,
    };
  }),
);

import { countBits, lowestBit } from '../../core/bits.js';
import { allBest, sorted, sum } from '../../core/lists.js';
import { FACES, JOKER_FACES } from '../cards.js';
import { type Custom, customPoints, type ScoreContext } from '../custom/functions.js';
import { partsOf } from '../deck/rule-card.js';
import type { Filter, RuleCard, Score } from '../deck/types.js';
import { firstComponent } from '../field/cell-set.js';
import { CELLS } from '../field/placement.js';
import { cardsIn, combinations, type Faces, type Grid, passingCells, toGrid } from './grid.js';
import { bestGrouping } from './groups.js';
import { isWithin } from './patterns.js';
import type { Holding, PartResult, PlayerResult, RuleResult } from './types.js';

interface Scorer extends Holding {
  readonly grid: Grid;
}

/** The holder of a rule, and everyone else, clockwise from them. */
interface Seats {
  readonly holder: Scorer;
  readonly opponents: readonly Scorer[];
}

type BuiltIn = Exclude<Score, { kind: 'custom' }>;

/** What a part comes to for one choice of faces. */
interface Reading {
  readonly points: number;
  readonly groups: readonly number[];
  readonly faces: Faces;
}

function largestComponent(cells: number): number {
  if (cells === 0) return 0;
  const first = firstComponent(cells);
  const other = largestComponent(cells ^ first);
  return countBits(other) > countBits(first) ? other : first;
}

/** Tries the jokers in and out of a filter. `count` says how often the points are due, and for which cells. */
function bestReading(
  grid: Grid,
  { cards, points }: { readonly cards?: Filter; readonly points: number },
  count: (cells: number) => readonly [times: number, cells: number],
): Reading {
  const readings = passingCells(grid, cards).map(({ faces, cells }) => {
    const [times, used] = count(cells);
    return { points: points * times, groups: times > 0 && used !== 0 ? [used] : [], faces };
  });
  return allBest(readings, (reading) => reading.points)[0];
}

/** Opponents' jokers work against the holder: they spoil a bonus if they can, and bring on a penalty if they can. */
function compare({ holder, opponents }: Seats, score: BuiltIn & { kind: 'most' | 'fewest' }): Reading {
  const rivals = opponents.map(({ grid }) =>
    passingCells(grid, score.cards).map(({ cells }) => countBits(cells)),
  );
  return bestReading(holder.grid, score, (cells) => {
    const own = countBits(cells);
    const holds = (theirs: number): boolean => (score.kind === 'most' ? theirs <= own : theirs >= own);
    const leads = rivals.every((counts) => (score.points < 0 ? counts.some(holds) : counts.every(holds)));
    return [Number(leads && (own > 0 || score.kind === 'fewest')), cells];
  });
}

function readBuiltIn(seats: Seats, score: BuiltIn): Reading {
  const { grid, field, rules } = seats.holder;
  const each = (times: number): Reading => ({ points: score.points * times, groups: [], faces: [] });
  switch (score.kind) {
    case 'groups': {
      const { groups, faces } = bestGrouping(grid, score);
      return { points: score.points * groups.length, groups, faces };
    }
    case 'largest':
      return bestReading(grid, score, (cells) => {
        const largest = largestComponent(cells);
        return [countBits(largest), largest];
      });
    case 'count':
      return bestReading(grid, score, (cells) => [Number(isWithin(countBits(cells), score)), cells]);
    case 'most':
    case 'fewest':
      return compare(seats, score);
    case 'per-rule':
      return each(rules.length);
    case 'per-empty-cell':
      return each(CELLS - field.length);
    case 'flat':
      return each(1);
  }
}

function frozenHolding({ field, rules }: Holding): Holding {
  return Object.freeze({
    field: Object.freeze(field.map((placement) => Object.freeze({ ...placement }))),
    rules: Object.freeze([...rules]),
  });
}

function readCustom(seats: Seats, rule: RuleCard, name: string, custom: Custom): Reading {
  const { field, rules } = frozenHolding(seats.holder);
  const { jokers } = seats.holder.grid;
  const opponents = Object.freeze(seats.opponents.map(frozenHolding));
  const known = new Map<string, number>();
  const builtInPoints: ScoreContext['builtInPoints'] = (id) => {
    const parts = rules.filter((held) => held.id === id).flatMap(partsOf);
    const points =
      known.get(id) ??
      sum(parts.map((part) => (part.kind === 'custom' ? 0 : readBuiltIn(seats, part).points)));
    known.set(id, points);
    return points;
  };
  const readings = combinations(jokers.map(({ joker }) => JOKER_FACES[joker])).map((faces) => {
    const dressed = field.map(({ card, row, col }) => {
      const index = jokers.findIndex(({ joker }) => joker === card);
      // Every card that is not a joker is a face.
      return {
        card: index < 0 ? (card as ScoreContext['field'][0]['card']) : FACES[faces[index]],
        row,
        col,
        joker: index >= 0,
      };
    });
    return {
      points: customPoints(custom, name, { field: dressed, rule, rules, opponents, builtInPoints }),
      groups: [],
      faces,
    };
  });
  return allBest(readings, (reading) => reading.points)[0];
}

function scoreRule(seats: Seats, rule: RuleCard, custom: Custom): RuleResult {
  const { grid } = seats.holder;
  const parts = partsOf(rule).map((score): PartResult => {
    const { points, groups, faces } =
      score.kind === 'custom' ? readCustom(seats, rule, score.name, custom) : readBuiltIn(seats, score);
    return {
      points: points + 0, // a penalty times 0 is -0, which JSON does not have
      groups: sorted(groups, (a, b) => lowestBit(a) - lowestBit(b)).map((cells) => cardsIn(grid, cells)),
      faces: Object.fromEntries(faces.map((face, i) => [grid.jokers[i].joker, FACES[face]])),
    };
  });
  const groups = parts.length === 1 ? parts[0].groups : parts.flatMap((part) => part.groups);
  return { rule: rule.id, points: sum(parts.map((part) => part.points)), groups, parts };
}

/** Scores holdings that are known to be sound. */
export function scoreHoldings(holdings: readonly Holding[], custom: Custom): PlayerResult[] {
  const scorers = holdings.map(({ field, rules }) => ({ field, rules, grid: toGrid(field) }));
  return scorers.map((holder, seat) => {
    const seats = { holder, opponents: [...scorers.slice(seat + 1), ...scorers.slice(0, seat)] };
    const rules = holder.rules.map((rule) => scoreRule(seats, rule, custom));
    return { total: sum(rules.map((rule) => rule.points)), rules };
  });
}

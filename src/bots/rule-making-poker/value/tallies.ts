/** The chance that a rule which counts cards pays at the end, if each field grows by random cards. */
import { countBits } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import type {
  CardTest,
  CountScore,
  FewestScore,
  Grid,
  Holder,
  MostScore,
} from '../../../rule-making-poker/internal.js';
import { CELLS } from '../../../rule-making-poker/internal.js';
import { type CardSet, countCommon, type Supply } from './card-set.js';

export interface Tally {
  readonly score: CountScore | MostScore | FewestScore;
  readonly test: CardTest;
  /** The faces that it counts. */
  readonly faces: CardSet;
}

/** For each number, the chance that a field gets at most so many more cards that count. It is Poisson's law. */
export function growthOf({ faces }: Tally, supply: Supply): number[] {
  const mean = (supply.cardsToTake * countCommon(faces, supply.cards)) / supply.cardCount;
  let exactly = Math.exp(-mean);
  let atMost = 0;
  return times(CELLS + 1, (count) => {
    atMost += exactly;
    exactly *= mean / (count + 1);
    return atMost;
  });
}

/** The chance that a field gets at most `more` cards that count. */
function getsAtMost(growth: readonly number[], grid: Grid, more: number): number {
  if (more < 0) return 0;
  return more >= CELLS - countBits(grid.cells) ? 1 : growth[more];
}

/** Past this, the larger counts are too unlikely to matter. */
const NEARLY_ALL = 0.99;

export function chanceToPay(
  { score, test }: Tally,
  growth: readonly number[],
  seats: readonly Holder[],
  seat: Seat,
): number {
  const { grid } = seats[seat];
  const counts = seats.map((holder) => countBits(test.passing(holder.grid)));
  if (score.kind === 'count') {
    const { min = 0, max = CELLS } = score;
    const withoutJokers = countBits(test.passing(grid) & ~test.canFail(grid));
    return getsAtMost(growth, grid, max - withoutJokers) - getsAtMost(growth, grid, min - 1 - counts[seat]);
  }
  const isMost = score.kind === 'most';
  let chance = 0;
  let below = 0;
  for (let count = counts[seat]; below < NEARLY_ALL; count++) {
    const atMost = getsAtMost(growth, grid, count - counts[seat]);
    let pays = isMost && count === 0 ? 0 : atMost - below;
    below = atMost;
    for (let other = 0; other < seats.length && pays > 0; other++) {
      if (other === seat) continue;
      const fewer = getsAtMost(growth, seats[other].grid, (isMost ? count : count - 1) - counts[other]);
      pays *= isMost ? fewer : 1 - fewer;
    }
    chance += pays;
  }
  return chance / below;
}

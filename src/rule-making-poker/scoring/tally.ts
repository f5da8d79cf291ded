/** What the scores share that fold the faces of the passing cards into one number. */
import { lowestBit } from '../../core/bits.js';
import { type FaceId, JOKER_FACES, JOKERS } from '../model/cards.js';
import type { Filter } from '../model/scores.js';
import { facesIn, settleJokers } from './faces.js';
import { CardTest } from './filter.js';
import { BLACK, type Grid, RED } from './grid.js';
import { due, type Part } from './part.js';

export interface Tally {
  /** What one passing card brings. A card that does not pass brings 0. */
  markOf(face: FaceId): number;
  add(total: number, mark: number): number;
  timesDue(total: number): number;
  /** Turns the cells that passed into the groups of the explanation. */
  show(cells: number, grid: Grid): number[];
}

const NO_JOKER: readonly number[] = [0];

/** Tries every mark that each joker can bring, and keeps what is best for the holder. */
export function tallyPart(
  { points, cards }: { readonly points: number; readonly cards?: Filter },
  { markOf, add, timesDue, show }: Tally,
): Part {
  const test = new CardTest(cards);
  const [blackMarks, redMarks] = JOKERS.map((joker) => [
    ...new Set(JOKER_FACES[joker].map((face) => (test.passes(face, true) ? markOf(face) : 0))),
  ]);

  const totalOf = (grid: Grid, cells: number): number => {
    let total = 0;
    for (let rest = cells; rest !== 0; rest &= rest - 1)
      total = add(total, markOf(grid.cards[lowestBit(rest)]));
    return total;
  };

  const pointsOf = (grid: Grid): number => {
    const passing = test.passing(grid);
    const total = totalOf(grid, passing & ~grid.wild);
    const jokers = passing & grid.wild;
    let most = -Infinity;
    for (const black of (jokers & grid.suits[BLACK]) === 0 ? NO_JOKER : blackMarks) {
      for (const red of (jokers & grid.suits[RED]) === 0 ? NO_JOKER : redMarks) {
        most = Math.max(most, due(points, timesDue(add(add(total, black), red))));
      }
    }
    return most;
  };

  return {
    points: ({ grid }) => pointsOf(grid),
    explain({ grid }) {
      const settled = settleJokers(grid, pointsOf);
      const cells = test.passing(settled);
      const times = timesDue(totalOf(settled, cells));
      const groups = times > 0 && cells !== 0 ? show(cells, settled) : [];
      return { points: due(points, times), groups, faces: facesIn(settled, grid) };
    },
  };
}

/** Where in a field a group with a shape could come to lie. */
import { countBits, highestBit } from '../../../core/bits.js';
import { SIDE } from '../../../rule-making-poker/internal.js';
import { MOST_MISSING } from './starts.js';

/** For the taken cells of a field: each set of them that is a whole shape, or can be made one by a few more cards. */
export type Sites = (cells: number) => readonly number[];

const MOST_KNOWN = 6000;

/** How far a field that lies in the top left corner can be moved within the square, as shifts of its cells. */
function shiftsOf(cells: number): number[] {
  const lastRow = Math.floor(highestBit(cells | 1) / SIDE);
  const lastColumn = highestBit((cells | (cells >> 4) | (cells >> 8) | (cells >> 12) | 1) & 0b1111);
  const shifts: number[] = [];
  for (let down = 0; down + lastRow < SIDE; down++) {
    for (let right = 0; right + lastColumn < SIDE; right++) shifts.push(down * SIDE + right);
  }
  return shifts;
}

/** Puts sets side by side that start with the same cells. */
function byFirstCells(one: number, other: number): number {
  const differing = one ^ other;
  return (differing & -differing & one) !== 0 ? -1 : 1;
}

/** `shapes` are the sets of cells that a group can have in the square. */
export function createSites(shapes: readonly number[], floats: boolean): Sites {
  const known = new Map<number, readonly number[]>();
  const find = (cells: number): number[] => {
    const sites = new Set<number>();
    for (const shift of floats ? shiftsOf(cells) : [0]) {
      const moved = cells << shift;
      for (const shape of shapes) {
        if (countBits(shape & ~moved) <= MOST_MISSING) sites.add((shape & moved) >> shift);
      }
    }
    return [...sites].sort(byFirstCells);
  };
  return (cells) => {
    let sites = known.get(cells);
    if (sites === undefined) {
      if (known.size === MOST_KNOWN) known.clear();
      sites = find(cells);
      known.set(cells, sites);
    }
    return sites;
  };
}

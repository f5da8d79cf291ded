import { countBits } from '../../core/bits.js';

/** Anything that takes up a set of cells. */
interface Piece {
  readonly cells: number;
}

/**
 * The most disjoint pieces among some that all have `size` cells, or `enough` of them if there are that many.
 * The search is exact: the first cell left either goes to one of its pieces, or stays unused.
 */
export function mostDisjoint<T extends Piece>(
  pieces: readonly T[],
  size: number,
  enough: number = Infinity,
): T[] {
  /** For the cells that the remaining pieces cover, the least number that they are known not to reach. */
  const unreachable = new Map<number, number>();

  const find = (left: readonly T[], wanted: number): T[] | null => {
    if (wanted === 0) return [];
    let covered = 0;
    for (const { cells } of left) covered |= cells;
    if (countBits(covered) < wanted * size || wanted >= (unreachable.get(covered) ?? Infinity)) return null;
    const cell = covered & -covered;
    const others = left.filter(({ cells }) => (cells & cell) === 0);
    for (const piece of left) {
      if ((piece.cells & cell) === 0) continue;
      const rest = find(
        others.filter(({ cells }) => (cells & piece.cells) === 0),
        wanted - 1,
      );
      if (rest) return [piece, ...rest];
    }
    const found = find(others, wanted);
    if (!found) unreachable.set(covered, wanted);
    return found;
  };

  if (size === 1) return pieces.slice(0, enough);
  let best: T[] = [];
  while (best.length < enough) {
    const more = find(pieces, best.length + 1);
    if (!more) break;
    best = more;
  }
  return best;
}

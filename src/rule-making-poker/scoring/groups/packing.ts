/** The exact search for the disjoint pieces that are worth the most: depth first, with bounds and a memory. */
import { countBits } from '../../../core/bits.js';
import { CELLS } from '../../field/placement.js';
import { PART_SHIFT, PIECES } from './pieces.js';
import { ALL_CELLS } from './shapes.js';

/** What a group of one part takes and pays. */
export interface Price {
  readonly size: number;
  readonly points: number;
}

/** Every size divides it, so that a cell's share of a group's points is an integer. */
const SHARES_IN_A_POINT = 60;

/** With fewer pieces than this, searching again is quicker than remembering. */
const WORTH_REMEMBERING = 16;

export function sharePerCell({ size, points }: Price): number {
  return (points * SHARES_IN_A_POINT) / size;
}

export class Packer {
  private readonly points: readonly number[];
  private readonly shares: readonly number[];
  /** For each number of cells, the most that they could pay if every group existed. */
  private readonly ceilings: number[] = [0];

  // The search that is under way.
  private best = 0;
  private enough = 0;
  private readonly path: number[] = [];
  private readonly bestPath: number[] = [];
  private bestLength = 0;
  /** For a set of free cells, the most points with which the search has come to it. */
  private readonly visited: Map<number, number> = new Map();

  /** The parts, and their pieces, must come in falling order of `sharePerCell`. */
  constructor(prices: readonly Price[]) {
    this.points = prices.map(({ points }) => points);
    this.shares = prices.map(sharePerCell);
    for (let cells = 1; cells <= CELLS; cells++) {
      let most = 0;
      for (const { size, points } of prices) {
        if (size <= cells) most = Math.max(most, points + this.ceilings[cells - size]);
      }
      this.ceilings.push(most);
    }
  }

  /** The most points that disjoint `PIECES` pay. It stops early if it finds `enough`. */
  pack(enough: number = this.ceilings[CELLS]): number {
    this.best = 0;
    this.bestLength = 0;
    this.enough = enough;
    if (PIECES.count > 0) this.extend(0, PIECES.count, ALL_CELLS, 0, 0);
    if (this.visited.size > 0) this.visited.clear();
    return this.best;
  }

  /** The pieces of the last packing. */
  chosen(): number[] {
    return this.bestPath.slice(0, this.bestLength);
  }

  /** Adds to a path of `depth` pieces, from those at `from` to `to` of the list that lie within `free`. */
  private extend(from: number, to: number, free: number, gained: number, depth: number): void {
    if (gained + this.ceilings[countBits(free)] <= this.best) return;
    if (to - from >= WORTH_REMEMBERING) {
      if ((this.visited.get(free) ?? -1) >= gained) return;
      this.visited.set(free, gained);
    }

    const { list } = PIECES;
    const taken = ALL_CELLS ^ free;
    let end = to;
    let covered = 0;
    let shares = 0;
    for (let index = from; index < to; index++) {
      const piece = list[index];
      if ((piece & taken) !== 0) continue;
      list[end++] = piece;
      // The first piece to cover a cell is the one that pays most for it.
      const fresh = piece & free & ~covered;
      if (fresh === 0) continue;
      shares += countBits(fresh) * this.shares[piece >> PART_SHIFT];
      covered |= fresh;
    }
    const more = Math.min(this.ceilings[countBits(covered)], Math.floor(shares / SHARES_IN_A_POINT));
    const goal = Math.min(gained + more, this.enough);

    // The first cell left either goes to one of its pieces, or stays unused.
    const cell = covered & -covered;
    for (let index = to; index < end && this.best < goal; index++) {
      const piece = list[index];
      if ((piece & cell) === 0) continue;
      const points = gained + this.points[piece >> PART_SHIFT];
      this.path[depth] = piece;
      if (points > this.best) this.keepPath(points, depth + 1);
      if (this.best < goal) this.extend(to, end, covered & ~piece, points, depth + 1);
    }
    if (this.best < goal) this.extend(to, end, covered ^ cell, gained, depth);
  }

  private keepPath(points: number, length: number): void {
    this.best = points;
    this.bestLength = length;
    for (let index = 0; index < length; index++) this.bestPath[index] = this.path[index];
  }
}

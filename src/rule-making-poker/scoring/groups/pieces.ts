/** The working memory of the searches. All share it: each ends before the next begins, and none calls a user's function. */
import { ALL_CELLS } from './shapes.js';

/** There are 6,884 sets of up to five cells. Each level of a packing lists those among fewer cells than the last. */
const ROOM = 1 << 15;

/** A piece is a group's cells, and above them the index of the part that it would score for. */
export const PART_SHIFT = 16;

/** The groups that a packing chooses from, each set of cells once. */
class Pieces {
  /** The pieces come first. The packing uses the rest as its stack. */
  readonly list: Int32Array = new Int32Array(ROOM);
  count = 0;
  /** One bit for each set of cells. */
  private readonly listed: Int32Array = new Int32Array((ALL_CELLS + 1) / 32);

  clear(): void {
    for (let i = 0; i < this.count; i++) this.listed[(this.list[i] & ALL_CELLS) >> 5] = 0;
    this.count = 0;
  }

  has(cells: number): boolean {
    return (this.listed[cells >> 5] & (1 << (cells & 31))) !== 0;
  }

  /** The first part to claim a set of cells keeps it. */
  add(cells: number, part: number): void {
    if (this.has(cells)) return;
    this.listed[cells >> 5] |= 1 << (cells & 31);
    this.list[this.count++] = cells | (part << PART_SHIFT);
  }
}

/** For each set of free cells, the most points with which a search has come to it. */
class Visits {
  /** One more than the points, so that 0 means no visit. */
  private readonly points: Int32Array = new Int32Array(ALL_CELLS + 1);
  private readonly visited: Uint16Array = new Uint16Array(ALL_CELLS + 1);
  private count = 0;

  clear(): void {
    while (this.count > 0) this.points[this.visited[--this.count]] = 0;
  }

  /** Notes a visit, and tells whether it has more points than every earlier one. */
  isBestVisit(free: number, points: number): boolean {
    if (this.points[free] > points) return false;
    if (this.points[free] === 0) this.visited[this.count++] = free;
    this.points[free] = points + 1;
    return true;
  }
}

export const VISITS: Visits = /* @__PURE__ */ new Visits();
export const PIECES: Pieces = /* @__PURE__ */ new Pieces();

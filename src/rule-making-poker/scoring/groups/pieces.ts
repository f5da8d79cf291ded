import { ALL_CELLS } from './shapes.js';

/** There are 6,884 sets of up to five cells. Each level of a packing lists those among fewer cells than the last. */
const ROOM = 1 << 15;

/** A piece is a group's cells, and above them the index of the part that it would score for. */
export const PART_SHIFT = 16;

/** The groups that a packing chooses from, each set of cells once. */
export class Pieces {
  /** The pieces come first. The packing uses the rest as its stack. */
  readonly list: Int32Array = new Int32Array(ROOM);
  count = 0;
  /** One bit for each set of cells. */
  private readonly listed: Int32Array = new Int32Array((ALL_CELLS + 1) / 32);

  clear(): void {
    for (let i = 0; i < this.count; i++) this.listed[(this.list[i] & ALL_CELLS) >> 5] = 0;
    this.count = 0;
  }

  /** The first part to claim a set of cells keeps it. */
  add(cells: number, part: number): void {
    const bit = 1 << (cells & 31);
    if ((this.listed[cells >> 5] & bit) !== 0) return;
    this.listed[cells >> 5] |= bit;
    this.list[this.count++] = cells | (part << PART_SHIFT);
  }
}

/** One list serves all searches: each ends before the next begins, and none calls a user's function. */
export const PIECES: Pieces = /* @__PURE__ */ new Pieces();

import { listBits, lowestBit } from '../../../core/bits.js';
import { range, sorted } from '../../../core/lists.js';
import { neighboursOf, SIDE } from '../../model/field/cell-set.js';
import { CELLS } from '../../model/field/placement.js';
import type { Shape } from '../../model/scores.js';

export const ALL_CELLS = 0xffff;

/** The sets of `size` cells that come from adding, again and again, one of the cells that `next` offers. */
function grownSets(size: number, next: (cells: number) => number): number[] {
  if (size === 1) return range(CELLS).map((cell) => 1 << cell);
  const grown = grownSets(size - 1, next).flatMap((cells) =>
    listBits(next(cells) & (ALL_CELLS ^ cells)).map((cell) => cells | (1 << cell)),
  );
  return [...new Set(grown)];
}

function diagonals(size: number): number[] {
  const starts = range(SIDE + 1 - size);
  const stretch = (first: number, step: number): number =>
    range(size).reduce((cells, index) => cells | (1 << (first + index * step)), 0);
  const all = starts.flatMap((row) =>
    starts.flatMap((col) => [
      stretch(row * SIDE + col, SIDE + 1),
      stretch(row * SIDE + col + size - 1, SIDE - 1),
    ]),
  );
  return [...new Set(all)];
}

function isLine(cells: number): boolean {
  const first = lowestBit(cells);
  const row = 0b1111 << (first - (first % SIDE));
  const column = 0x1111 << (first % SIDE);
  return (cells & ~row) === 0 || (cells & ~column) === 0;
}

interface ShapeKind {
  /** Every set of so many cells that has the shape. */
  sets(size: number): number[];
  /** For a shape that is always connected: whether some connected cells have it. */
  readonly ifConnected: ((cells: number) => boolean) | null;
}

function connectedShape(ifConnected: (cells: number) => boolean): ShapeKind {
  return { sets: (size) => grownSets(size, neighboursOf).filter(ifConnected), ifConnected };
}

export const SHAPES: Readonly<Record<Shape, ShapeKind>> = {
  // Only cells below the lowest are added, so that each set is made once.
  anywhere: { sets: (size) => grownSets(size, (cells) => (cells & -cells) - 1), ifConnected: null },
  connected: connectedShape(() => true),
  line: connectedShape(isLine),
  diagonal: { sets: diagonals, ifConnected: null },
  square: connectedShape((cells) => cells >> lowestBit(cells) === 0b11_0011),
};

const known: Record<string, (readonly number[])[]> = {};

/** Every set of `size` cells with a shape, in rising order. There are at most 4,368, and 244 of a connected shape. */
export function allSets(shape: Shape, size: number): readonly number[] {
  known[shape] ??= [];
  known[shape][size] ??= sorted(SHAPES[shape].sets(size), (a, b) => a - b);
  return known[shape][size];
}

/** The same, or `null` if any set will do. */
export function setsWithShape(shape: Shape, size: number): readonly number[] | null {
  return shape === 'anywhere' ? null : allSets(shape, size);
}

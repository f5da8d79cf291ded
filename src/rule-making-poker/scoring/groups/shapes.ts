import { listBits, lowestBit } from '../../../core/bits.js';
import { firstComponent, SIDE } from '../../model/field/cell-set.js';
import type { Shape } from '../../model/scores.js';

export const ALL_CELLS = 0xffff;

function isLine(cells: number): boolean {
  const first = lowestBit(cells);
  const row = 0b1111 << (first - (first % SIDE));
  const column = 0x1111 << (first % SIDE);
  return (cells & ~row) === 0 || (cells & ~column) === 0;
}

/** Which connected sets of cells have each shape. `null` stands for all sets, connected or not. */
export const SHAPES: Readonly<Record<Shape, ((cells: number) => boolean) | null>> = {
  anywhere: null,
  connected: () => true,
  line: isLine,
  square: (cells) => cells >> lowestBit(cells) === 0b11_0011,
};

const connected: (readonly number[])[] = [[0]];

function connectedSets(size: number): readonly number[] {
  if (!connected[size]) {
    const grown = connectedSets(size - 1).flatMap((cells) =>
      listBits(ALL_CELLS ^ cells).map((cell) => cells | (1 << cell)),
    );
    connected[size] = [...new Set(grown)]
      .filter((cells) => firstComponent(cells) === cells)
      .sort((a, b) => a - b);
  }
  return connected[size];
}

const known: Record<string, (readonly number[])[]> = {};

/** Every set of `size` cells with a shape in rising order, or `null` if any set will do. There are at most 244. */
export function setsWithShape(shape: Shape, size: number): readonly number[] | null {
  const hasShape = SHAPES[shape];
  if (hasShape === null) return null;
  known[shape] ??= [];
  known[shape][size] ??= connectedSets(size).filter(hasShape);
  return known[shape][size];
}

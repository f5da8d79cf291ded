/** A set of cells of a 4×4 square is a 16-bit mask, with bit `4 × row + col` for each. */
import { listBits, lowestBit } from '../../core/bits.js';
import type { Shape } from '../deck/types.js';

export const SIDE = 4;

const NOT_LEFT_EDGE = 0xeeee;
const NOT_RIGHT_EDGE = 0x7777;

/** The cells joined to the first of `cells`, through `cells` alone. */
export function firstComponent(cells: number): number {
  let reached = cells & -cells;
  for (let before = 0; reached !== before; ) {
    before = reached;
    const sideways = ((reached & NOT_RIGHT_EDGE) << 1) | ((reached & NOT_LEFT_EDGE) >> 1);
    reached |= (sideways | (reached << SIDE) | (reached >> SIDE)) & cells;
  }
  return reached;
}

function hasShape(cells: number, shape: Exclude<Shape, 'anywhere'>): boolean {
  if (firstComponent(cells) !== cells) return false;
  if (shape === 'connected') return true;
  const first = lowestBit(cells);
  if (shape === 'square') return cells >> first === 0b11_0011;
  const row = 0b1111 << (first - (first % SIDE));
  const column = 0x1111 << (first % SIDE);
  return (cells & ~row) === 0 || (cells & ~column) === 0;
}

const known: Record<string, (readonly number[])[]> = {};

/** Every set of `size` cells with a shape, ascending. There are at most 244. */
export function setsWithShape(shape: Exclude<Shape, 'anywhere'>, size: number): readonly number[] {
  if (size === 0) return [0];
  known[shape] ??= [];
  if (!known[shape][size]) {
    const grown = setsWithShape('connected', size - 1).flatMap((cells) =>
      listBits(0xffff ^ cells).map((cell) => cells | (1 << cell)),
    );
    known[shape][size] = [...new Set(grown)].filter((cells) => hasShape(cells, shape)).sort((a, b) => a - b);
  }
  return known[shape][size];
}

/** A set of cells of a 4×4 square is a 16-bit mask, with bit `4 × row + col` for each. */

export const SIDE = 4;

const NOT_LEFT_EDGE = 0xeeee;
const NOT_RIGHT_EDGE = 0x7777;

/** The cells that touch one of `cells`. It may have bits beyond the square. */
export function neighboursOf(cells: number): number {
  return ((cells & NOT_RIGHT_EDGE) << 1) | ((cells & NOT_LEFT_EDGE) >> 1) | (cells << SIDE) | (cells >> SIDE);
}

/** The cells joined to the first of `cells`, through `cells` alone. */
export function firstComponent(cells: number): number {
  let reached = cells & -cells;
  for (let before = 0; reached !== before; ) {
    before = reached;
    reached |= neighboursOf(reached) & cells;
  }
  return reached;
}

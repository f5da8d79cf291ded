/** A field as a 4×4 grid. A set of cells is a 16-bit mask, with bit `4 × row + col` for each. */
import { listBits, lowestBit } from '../../core/bits.js';
import { type Card, type FaceId, faceId, isJoker, JOKER_FACES, type Joker } from '../cards.js';
import type { Filter, Shape } from '../deck/types.js';
import { frameOf, type Placement, SIDE } from '../field.js';
import { passes } from './patterns.js';

export interface Grid {
  /** The card in each occupied cell. */
  readonly cards: readonly Card[];
  readonly naturals: readonly { readonly bit: number; readonly face: FaceId }[];
  readonly jokers: readonly { readonly bit: number; readonly joker: Joker }[];
}

/** A face for each of a grid's jokers, in the order of `jokers`. */
export type Faces = readonly FaceId[];

export function toGrid(field: readonly Placement[]): Grid {
  const { top, left } = frameOf(field);
  const cards: Card[] = [];
  const naturals: { bit: number; face: FaceId }[] = [];
  const jokers: { bit: number; joker: Joker }[] = [];
  for (const { card, row, col } of field) {
    const cell = (row - top) * SIDE + col - left;
    cards[cell] = card;
    if (isJoker(card)) jokers.push({ bit: 1 << cell, joker: card });
    else naturals.push({ bit: 1 << cell, face: faceId(card) });
  }
  // Results must not depend on the order in which the cards were placed.
  naturals.sort((a, b) => a.bit - b.bit);
  jokers.sort((a, b) => a.bit - b.bit);
  return { cards, naturals, jokers };
}

export function cardsIn(grid: Grid, cells: number): Card[] {
  return listBits(cells).map((cell) => grid.cards[cell]);
}

/** One face of a joker for each value of `key`. */
export function distinctFaces(joker: Joker, key: (face: FaceId) => unknown): FaceId[] {
  const seen = new Set<unknown>();
  return JOKER_FACES[joker].filter((face) => seen.size < seen.add(key(face)).size);
}

/** Every way to pick one face from each list. */
export function combinations(options: readonly (readonly FaceId[])[]): Faces[] {
  return options.reduce<Faces[]>(
    (picks, faces) => picks.flatMap((picked) => faces.map((face) => [...picked, face])),
    [[]],
  );
}

/** The cells that pass a filter, for each way that the jokers can pass or fail it. */
export function passingCells(grid: Grid, filter: Filter | undefined): { faces: Faces; cells: number }[] {
  const naturals = grid.naturals.reduce(
    (cells, { bit, face }) => (passes(face, filter) ? cells | bit : cells),
    0,
  );
  const options = grid.jokers.map(({ joker }) => distinctFaces(joker, (face) => passes(face, filter)));
  return combinations(options).map((faces) => ({
    faces,
    cells: grid.jokers.reduce(
      (cells, { bit }, i) => (passes(faces[i], filter) ? cells | bit : cells),
      naturals,
    ),
  }));
}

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

export function hasShape(cells: number, shape: Shape | undefined): boolean {
  if (shape === undefined || shape === 'anywhere') return true;
  if (firstComponent(cells) !== cells) return false;
  if (shape === 'connected') return true;
  const first = lowestBit(cells);
  if (shape === 'square') return cells >> first === 0b11_0011;
  const row = 0b1111 << (first - (first % SIDE));
  const column = 0x1111 << (first % SIDE);
  return (cells & ~row) === 0 || (cells & ~column) === 0;
}

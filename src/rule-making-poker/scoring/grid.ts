/** A field as the scorer reads it: natural cards and jokers apart, each with its cell as a set. */
import { listBits, lowestBit } from '../../core/bits.js';
import { type Card, type FaceId, faceId, isJoker, JOKER_FACES, type Joker } from '../cards.js';
import type { Filter } from '../deck/types.js';
import { cellSet, frameOf, type Placement } from '../field/placement.js';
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
  const frame = frameOf(field);
  const cards: Card[] = [];
  const naturals: { bit: number; face: FaceId }[] = [];
  const jokers: { bit: number; joker: Joker }[] = [];
  for (const { card, row, col } of field) {
    const bit = cellSet(frame, row, col);
    cards[lowestBit(bit)] = card;
    if (isJoker(card)) jokers.push({ bit, joker: card });
    else naturals.push({ bit, face: faceId(card) });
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

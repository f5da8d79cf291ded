/** The faces that jokers can take, and the choice among those that score the same. */
import { listBits, lowestBit } from '../../core/bits.js';
import { range } from '../../core/lists.js';
import { type FaceId, isRedSuit, JOKER_FACES, RANKS, rankOf, SUITS, suitOf } from '../model/cards.js';
import { Grid, RED_JOKER } from './grid.js';

/** 0 for the black cards and their joker, and 1 for the red ones. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export function sideOf(card: number): Side {
  const isRed = card < RED_JOKER - 1 ? isRedSuit(suitOf(card)) : card === RED_JOKER;
  return isRed ? 1 : 0;
}

/** Some of the faces of one side: 13 bits for the ranks of its first suit, and above them 13 for its second. */
export type FaceSet = number;

export const FACES_IN_SET = 26;
export const ALL_FACES: FaceSet = 0x3ff_ffff;

/** The two suits of each side. */
const SUITS_OF: readonly (readonly number[])[] = [
  [0, 3],
  [1, 2],
];

/** The face that a bit of a set stands for. */
export function faceAt(side: Side, index: number): FaceId {
  return (index % RANKS.length) * SUITS.length + SUITS_OF[side][index < RANKS.length ? 0 : 1];
}

export function indexOfFace(face: FaceId): number {
  return rankOf(face) + (suitOf(face) >> 1) * RANKS.length;
}

/** The faces that have one of some ranks and one of some suits. Both are sets, with a bit for each. */
export function facesWith(side: Side, ranks: number, suits: number): FaceSet {
  const first = (suits >> SUITS_OF[side][0]) & 1;
  const second = (suits >> SUITS_OF[side][1]) & 1;
  return (ranks * first) | ((ranks * second) << RANKS.length);
}

export function facesWhere(side: Side, holds: (face: FaceId) => boolean): FaceSet {
  return range(FACES_IN_SET).reduce((set, index) => set | (Number(holds(faceAt(side, index))) << index), 0);
}

export function isInField({ ranks, suits, wild }: Grid, face: FaceId): boolean {
  return (ranks[rankOf(face)] & suits[suitOf(face)] & ~wild) !== 0;
}

/** The faces with which a joker would copy no card of the field. */
export function freshFaces({ cells, wild, cards }: Grid, side: Side): FaceSet {
  let faces = ALL_FACES;
  for (let rest = cells ^ wild; rest !== 0; rest &= rest - 1) {
    const card = cards[lowestBit(rest)];
    if (sideOf(card) === side) faces &= ~(1 << indexOfFace(card));
  }
  return faces;
}

/** What the joker without a face in this cell can be. The faces that are not in the field come first. */
export function possibleFaces(grid: Grid, cell: number): readonly FaceId[] {
  const faces = JOKER_FACES[grid.cards[cell] === RED_JOKER ? 'red-joker' : 'black-joker'];
  return [
    ...faces.filter((face) => !isInField(grid, face)),
    ...faces.filter((face) => isInField(grid, face)),
  ];
}

/** The faces that the jokers of `grid` have in `settled`, row by row. One that has none there takes its first. */
export function facesIn(settled: Grid, grid: Grid): FaceId[] {
  return listBits(grid.wild).map((cell) =>
    (settled.wild & (1 << cell)) === 0 ? settled.cards[cell] : possibleFaces(grid, cell)[0],
  );
}

/** How many of some faces copy a card of the field. */
export function countCopies(grid: Grid, faces: readonly FaceId[]): number {
  return faces.filter((face) => isInField(grid, face)).length;
}

/**
 * A copy of a grid in which the jokers have faces that reach its points, and copy as few of its cards as they can.
 * `pointsOf` must give the most that any faces reach.
 */
export function settleJokers(grid: Grid, pointsOf: (grid: Grid) => number): Grid {
  if (grid.wild === 0) return grid;
  const points = pointsOf(grid);
  const cell = lowestBit(grid.wild);
  const trial = new Grid();
  trial.copyFrom(grid);
  const best = new Grid();
  let fewest = Infinity;
  for (const face of possibleFaces(grid, cell)) {
    if (fewest <= Number(isInField(grid, face))) break;
    trial.setFace(cell, face);
    if (pointsOf(trial) < points) continue;
    const settled = settleJokers(trial, pointsOf);
    const copies = countCopies(grid, facesIn(settled, grid));
    if (copies < fewest) best.copyFrom(settled);
    fewest = Math.min(fewest, copies);
  }
  return best;
}

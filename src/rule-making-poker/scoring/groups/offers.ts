/** The groups that the jokers of a field would be in, with what each pays for each face. */
import { lowestBit } from '../../../core/bits.js';
import { FACES_IN_SET, type FaceSet, faceAt } from '../faces.js';
import { BLACK, type Grid } from '../grid.js';
import { ANY_FACES } from './finder.js';
import type { Packer } from './packing.js';
import { PIECES } from './pieces.js';
import { allSets } from './shapes.js';

/** Some cells that are a group if one joker takes the right face. */
export class Offer {
  /** The cells without the jokers. */
  readonly cells: number;
  faces: FaceSet = 0;
  /** What the group pays with each of those faces, by its index in the set. */
  readonly points: number[] = new Array<number>(FACES_IN_SET).fill(0);
  /** The most of those. */
  readonly most: number;

  constructor(cells: number, most: number) {
    this.cells = cells;
    this.most = most;
  }
}

/** The offers for one joker, each set of cells once. */
export class Offers {
  readonly byCells: Map<number, Offer> = new Map();
  /** The faces that are in some offer. */
  faces: FaceSet = 0;

  /** For the same cells, those that pay most must come first. */
  add(cells: number, faces: FaceSet, points: number): void {
    if (faces === 0) return;
    const offer = this.byCells.get(cells) ?? new Offer(cells, points);
    this.byCells.set(cells, offer);
    for (let rest = faces & ~offer.faces; rest !== 0; rest &= rest - 1)
      offer.points[lowestBit(rest)] = points;
    offer.faces |= faces;
    this.faces |= faces;
  }
}

export interface JokerOffers {
  /** For the groups with the black joker alone. */
  readonly black: Offers;
  readonly red: Offers;
  /** For the groups with both: by the index of the black joker's face, the offers for the red one. */
  readonly both: readonly (Offers | undefined)[];
}

export function listOffers({ finders, prices }: Packer, grid: Grid): JokerOffers {
  const { wild } = grid;
  const blackCell = wild & grid.suits[BLACK];
  const redCell = wild ^ blackCell;
  const black = new Offers();
  const red = new Offers();
  const both: Offers[] = [];
  finders.forEach((finder, part) => {
    const { test, size, places } = finder.plan;
    const { points } = prices[part];
    const unusable = ~test.passing(grid);
    const judge = finder.judgeOf(grid);
    for (const cells of places ?? allSets('anywhere', size)) {
      const jokers = cells & wild;
      if (jokers === 0 || (cells & unusable) !== 0) continue;
      const hasRed = (jokers & redCell) !== 0;
      judge.choose(cells, lowestBit(hasRed ? redCell : blackCell));
      if (jokers === blackCell || jokers === redCell) {
        (hasRed ? red : black).add(cells ^ jokers, judge.lastFaces(), points);
        continue;
      }
      for (let index = 0; index < FACES_IN_SET; index++) {
        both[index] ??= new Offers();
        both[index].add(cells ^ jokers, judge.lastFacesWith(lowestBit(blackCell), faceAt(0, index)), points);
      }
    }
  });
  return { black, red, both };
}

/** Puts in `PIECES` every group without a joker. A finder may leave out those that one best packing can do without. */
export function listPlainGroups({ finders }: Packer, grid: Grid): void {
  PIECES.clear();
  finders.forEach((finder, part) => {
    const { test, size, places } = finder.plan;
    const unusable = ~test.passing(grid) | grid.wild;
    const judge = finder.judgeOf(grid);
    for (const cells of places ?? allSets('anywhere', size)) {
      if ((cells & unusable) === 0 && !PIECES.has(cells) && judge.accepts(cells, ANY_FACES))
        PIECES.add(cells, part);
    }
  });
}

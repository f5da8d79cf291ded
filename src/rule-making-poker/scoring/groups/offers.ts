/** The groups that the jokers of a field would be in, with what each pays for each face. */
import { lowestBit } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import { FACES_IN_SET, type FaceSet, faceAt } from '../faces.js';
import { BLACK, type Grid } from '../grid.js';
import { ANY_FACES } from './finder.js';
import type { Packer } from './packing.js';
import { PIECES } from './pieces.js';
import { allSets } from './shapes.js';

/** Some cells that are a group if a joker takes one of some faces. */
export interface Offer {
  /** Without the jokers. */
  readonly cells: number;
  readonly faces: FaceSet;
  readonly points: number;
}

export interface JokerOffers {
  /** The groups with the black joker alone. For the same cells and face, only the one that pays most. */
  readonly black: readonly Offer[];
  readonly red: readonly Offer[];
  /** The groups with both: for each face of the black joker, the offers to the red one. */
  readonly both: readonly (readonly Offer[])[];
}

export function facesOffered(offers: readonly Offer[]): FaceSet {
  return offers.reduce((all, { faces }) => all | faces, 0);
}

export function listOffers({ finders, prices }: Packer, grid: Grid): JokerOffers {
  const { wild } = grid;
  const blackCell = wild & grid.suits[BLACK];
  const redCell = wild ^ blackCell;
  const black: Offer[] = [];
  const red: Offer[] = [];
  const both = times<Offer[]>(FACES_IN_SET, () => []);
  // The parts that pay most for the same cells come first.
  const offered = new Map<number, FaceSet>();
  finders.forEach((finder, part) => {
    const { test, size, places } = finder.plan;
    const { points } = prices[part];
    const unusable = ~test.passing(grid);
    const judge = finder.judgeOf(grid);
    for (const group of places ?? allSets('anywhere', size)) {
      if ((group & wild) === 0 || (group & unusable) !== 0) continue;
      const cells = group & ~wild;
      const hasRed = (group & redCell) !== 0;
      judge.choose(group, lowestBit(hasRed ? redCell : blackCell));
      if (hasRed && (group & blackCell) !== 0) {
        for (let index = 0; index < FACES_IN_SET; index++) {
          const faces = judge.lastFacesWith(lowestBit(blackCell), faceAt(0, index));
          if (faces !== 0) both[index].push({ cells, faces, points });
        }
        continue;
      }
      const known = offered.get(group) ?? 0;
      const faces = judge.lastFaces() & ~known;
      if (faces === 0) continue;
      offered.set(group, known | faces);
      (hasRed ? red : black).push({ cells, faces, points });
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

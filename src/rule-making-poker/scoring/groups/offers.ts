/** The groups that the jokers of a field would be in, with what each pays for each face. */
import { lowestBit } from '../../../core/bits.js';
import { FACES_IN_SET, type FaceSet, faceAt } from '../faces.js';
import { BLACK, type Grid } from '../grid.js';
import { ANY_FACES } from './finder.js';
import type { GroupJudge } from './judge.js';
import type { Packer } from './packing.js';
import { PIECES } from './pieces.js';
import { allSets } from './shapes.js';

/** Some cells that are a group if a joker takes one of some faces. */
export interface Offer {
  readonly cells: number;
  readonly faces: FaceSet;
  readonly points: number;
}

/** The same for both jokers. */
export interface JointOffer {
  readonly cells: number;
  /** For each face of the black joker, those of the red one. */
  readonly faces: readonly FaceSet[];
  readonly points: number;
}

export interface JokerOffers {
  /** By part, the groups with the black joker alone. For the same cells and face, only the one that pays most. */
  readonly black: readonly (readonly Offer[])[];
  readonly red: readonly (readonly Offer[])[];
  readonly both: readonly JointOffer[];
}

export function facesOffered(byPart: readonly (readonly Offer[])[]): FaceSet {
  let all = 0;
  for (const offers of byPart) for (const { faces } of offers) all |= faces;
  return all;
}

/** The `faces` of a joint offer for the cells that the judge has chosen, or `null` if they are never a group. */
function jointFaces(judge: GroupJudge, blackCell: number): FaceSet[] | null {
  let joint: FaceSet[] | null = null;
  for (let index = 0; index < FACES_IN_SET; index++) {
    const faces = judge.lastFacesWith(blackCell, faceAt(0, index));
    if (faces === 0) continue;
    joint ??= new Array<FaceSet>(FACES_IN_SET).fill(0);
    joint[index] = faces;
  }
  return joint;
}

export function listOffers({ finders, prices }: Packer, grid: Grid): JokerOffers {
  const { wild } = grid;
  const blackCell = wild & grid.suits[BLACK];
  const redCell = wild ^ blackCell;
  const black = finders.map((): Offer[] => []);
  const red = finders.map((): Offer[] => []);
  const both: JointOffer[] = [];
  // The parts that pay most for the same cells come first.
  const offered = new Map<number, FaceSet>();
  finders.forEach((finder, part) => {
    const { test, size, places } = finder.plan;
    const { points } = prices[part];
    const unusable = ~test.passing(grid);
    const judge = finder.judgeOf(grid);
    for (const cells of places ?? allSets('anywhere', size)) {
      if ((cells & wild) === 0 || (cells & unusable) !== 0) continue;
      const hasRed = (cells & redCell) !== 0;
      judge.choose(cells, lowestBit(hasRed ? redCell : blackCell));
      if (hasRed && (cells & blackCell) !== 0) {
        const faces = jointFaces(judge, lowestBit(blackCell));
        if (faces !== null) both.push({ cells, faces, points });
        continue;
      }
      const known = offered.get(cells) ?? 0;
      const faces = judge.lastFaces() & ~known;
      if (faces === 0) continue;
      offered.set(cells, known | faces);
      (hasRed ? red : black)[part].push({ cells, faces, points });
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

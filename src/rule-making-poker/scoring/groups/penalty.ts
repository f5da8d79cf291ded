/** A penalty still counts as many groups as there are, but the jokers take the faces that leave the fewest. */
import { lowestBit } from '../../../core/bits.js';
import { type FaceId, JOKER_FACES, type Joker, rankOf, suitOf } from '../../model/cards.js';
import { CELLS } from '../../model/field/placement.js';
import { ANY_RANK, BLACK, Grid } from '../grid.js';
import { due, type Part } from '../part.js';
import { type Conditions, type GroupPlan, HIGHEST_VALUE } from './conditions.js';
import { facesIn } from './finder.js';
import { Packer } from './packing.js';
import { ALL_CELLS } from './shapes.js';

/** The faces of a joker that are worth trying: any other is in all the groups that one of these is in. */
function facesToTry({ size, test, recipes, checksSum, minSum, maxSum }: GroupPlan, joker: Joker): FaceId[] {
  const failing = JOKER_FACES[joker].find((face) => !test.passes(face, true));
  if (failing !== undefined) return [failing];
  const slots = recipes.flat();
  const bySuit = slots.some(({ suit }) => suit < BLACK);
  const byRank = slots.some(({ rank }) => rank !== ANY_RANK);
  const hasMin = checksSum && minSum > size;
  const hasMax = checksSum && maxSum < size * HIGHEST_VALUE;
  const isWorthTrying = (rank: number): boolean => {
    if (byRank || (hasMin && hasMax)) return true;
    // A king breaks an upper bound wherever another rank does, and an ace a lower one.
    return rank === (hasMax ? HIGHEST_VALUE - 1 : 0);
  };
  const firstSuit = suitOf(JOKER_FACES[joker][0]);
  return JOKER_FACES[joker].filter(
    (face) => isWorthTrying(rankOf(face)) && (bySuit || suitOf(face) === firstSuit),
  );
}

const NO_JOKER: readonly FaceId[] = [0];

class FewestGroups {
  private readonly packer: Packer;
  private readonly blackFaces: readonly FaceId[];
  private readonly redFaces: readonly FaceId[];
  /** The grid with the faces that are being tried. */
  private readonly trial: Grid = new Grid();
  /** The grid with the best faces of the last search. */
  readonly settled: Grid = new Grid();

  constructor(conditions: Conditions) {
    this.packer = new Packer([{ ...conditions, points: 1 }]);
    this.blackFaces = facesToTry(this.packer.finders[0].plan, 'black-joker');
    this.redFaces = facesToTry(this.packer.finders[0].plan, 'red-joker');
  }

  /** Whether the last trial's groups show quickly that this one has `fewest` groups too. If not, it needs a search. */
  private isNoBetter(jokers: number, fewest: number): boolean {
    const { packer, trial } = this;
    if (packer.stillStands(trial, jokers)) return true;
    // Only a sum of cards that may lie anywhere has so many groups that mending pays.
    const { checksSum, places } = packer.finders[0].plan;
    return checksSum && places === null && packer.mend(trial, fewest);
  }

  count(grid: Grid): number {
    const { packer, trial, settled } = this;
    const unavoidable = packer.pack(grid, ALL_CELLS ^ grid.wild);
    if (grid.wild === 0) return unavoidable;
    const black = grid.wild & grid.suits[BLACK];
    const red = grid.wild ^ black;
    const blackFaces = black === 0 ? NO_JOKER : this.blackFaces;
    const redFaces = red === 0 ? NO_JOKER : this.redFaces;
    trial.copyFrom(grid);
    let fewest = CELLS + 1;
    for (let i = 0; i < blackFaces.length && fewest > unavoidable; i++) {
      if (black !== 0) trial.setFace(lowestBit(black), blackFaces[i]);
      for (let j = 0; j < redFaces.length && fewest > unavoidable; j++) {
        if (red !== 0) trial.setFace(lowestBit(red), redFaces[j]);
        if (fewest <= CELLS && this.isNoBetter(grid.wild, fewest)) continue;
        const found = packer.pack(trial, ALL_CELLS, fewest);
        if (found >= fewest) continue;
        fewest = found;
        settled.copyFrom(trial);
      }
    }
    return fewest;
  }

  /** The groups that the last search counted. */
  groups(grid: Grid, count: number): number[] {
    if (grid.wild === 0) this.settled.copyFrom(grid);
    this.packer.pack(this.settled, ALL_CELLS, count);
    return this.packer.chosen();
  }
}

export function penaltyPart(score: Conditions & { readonly points: number }): Part {
  const search = new FewestGroups(score);
  return {
    points: ({ grid }) => due(score.points, search.count(grid)),
    explain({ grid }) {
      const count = search.count(grid);
      return {
        points: due(score.points, count),
        groups: search.groups(grid, count),
        faces: facesIn(search.settled, grid),
      };
    },
  };
}

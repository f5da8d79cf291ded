/**
 * Finds the pair of faces with which the best packing pays least. A joker is in one group at most, so a packing is up
 * to two offers, and the best packing of the cards that they leave. One table of those serves all 676 pairs.
 */
import { countBits, lowestBit } from '../../../core/bits.js';
import { sorted } from '../../../core/lists.js';
import { ALL_FACES, FACES_IN_SET, type FaceSet, freshFaces } from '../faces.js';
import type { Grid } from '../grid.js';
import { type JointOffer, type JokerOffers, listPlainGroups, type Offer } from './offers.js';
import type { Packer } from './packing.js';
import { Ranking, type RatedOffer, rateOffers } from './ranking.js';
import { ALL_CELLS } from './shapes.js';
import { coveredCells, fillTotals, mostBySize, readPieces, TOTALS } from './totals.js';

const PAIRS = FACES_IN_SET * FACES_IN_SET;

/** A pair of faces is `26 × black + red`. A joker that is not in the field has no offers, and so changes nothing. */
class FaceTable {
  /** For each pair, the most that a packing is known to pay. */
  readonly known: Int32Array = new Int32Array(PAIRS);
  /** For each pair, the cells of the two offers in that packing, or 0 for none. */
  readonly firstGroup: Int32Array = new Int32Array(PAIRS);
  readonly secondGroup: Int32Array = new Int32Array(PAIRS);
  /** For each pair, how many of its black offers are known to be in no better packing. */
  private readonly tried: Int32Array = new Int32Array(PAIRS);
  private readonly black: Ranking;
  /** One for each part that has any. So the offers of a ranking have one size, and pay the same. */
  private readonly reds: readonly Ranking[];
  private readonly covered: number;
  private readonly grid: Grid;
  private readonly mostBySize: Int32Array;

  /** It starts from the packings with one offer at most. `TOTALS` must be filled for the cells `covered`. */
  constructor({ black, red, both }: JokerOffers, covered: number, grid: Grid) {
    this.covered = covered;
    this.grid = grid;
    this.mostBySize = mostBySize(covered);
    this.black = new Ranking(black.flatMap((offers) => rateOffers(offers, covered)));
    this.reds = red
      .map((offers) => new Ranking(rateOffers(offers, covered)))
      .filter(({ all }) => all.length > 0);
    this.known.fill(TOTALS[covered]);
    this.addSingleOffers(this.black, (faces) => [faces, ALL_FACES]);
    for (const ranking of this.reds) this.addSingleOffers(ranking, (faces) => [ALL_FACES, faces]);
    this.addJointOffers(both);
  }

  /** The best come first, so each face needs only the first offer that has it. */
  private addSingleOffers({ all }: Ranking, pairsWith: (faces: FaceSet) => [FaceSet, FaceSet]): void {
    let open = ALL_FACES;
    for (const { cells, faces, total } of all) {
      if ((faces & open) !== 0) this.raise(...pairsWith(faces & open), total, cells, 0);
      open &= ~faces;
    }
  }

  /** In the same way, each pair needs only the best offer that has it. */
  private addJointOffers(offers: readonly JointOffer[]): void {
    const totalOf = ({ cells, points }: JointOffer): number => points + TOTALS[this.covered & ~cells];
    const open = new Int32Array(FACES_IN_SET).fill(ALL_FACES);
    for (const offer of sorted(offers, (a, b) => totalOf(b) - totalOf(a))) {
      for (let face = 0; face < FACES_IN_SET; face++) {
        const reds = offer.faces[face] & open[face];
        if (reds !== 0) this.raise(1 << face, reds, totalOf(offer), offer.cells, 0);
        open[face] ^= reds;
      }
    }
  }

  private raise(blacks: FaceSet, reds: FaceSet, points: number, first: number, second: number): void {
    const { known } = this;
    for (let rest = blacks; rest !== 0; rest &= rest - 1) {
      const row = FACES_IN_SET * lowestBit(rest);
      for (let others = reds; others !== 0; others &= others - 1) {
        const pair = row + lowestBit(others);
        if (points <= known[pair]) continue;
        known[pair] = points;
        this.firstGroup[pair] = first;
        this.secondGroup[pair] = second;
      }
    }
  }

  /**
   * Looks for a packing with two offers that pays more for a pair, which must be the one that is known to pay least.
   * What it finds holds for other pairs too, and what it rules out could not help any of them.
   */
  improve(pair: number): boolean {
    const blacks = this.black.withFace(Math.floor(pair / FACES_IN_SET));
    const redFace = pair % FACES_IN_SET;
    const before = this.known[pair];
    while (this.known[pair] === before && this.tried[pair] < blacks.length) {
      const black = blacks[this.tried[pair]++];
      if ((black.triedWith >> redFace) & 1) continue;
      black.triedWith |= 1 << redFace;
      for (const reds of this.reds) {
        if (this.ceilingOf(black, reds.all[0]) <= before) continue;
        this.combine(black, reds.mostlyBeside(redFace, black.cells & ~this.grid.wild), before);
      }
    }
    return this.known[pair] > before;
  }

  /** No packing pays more that has two offers of these sizes and points. That rules out most parts at once. */
  private ceilingOf(black: Offer, red: Offer): number {
    const left = countBits(this.grid.cells) - countBits(black.cells) - countBits(red.cells);
    return left < 0 ? 0 : black.points + red.points + this.mostBySize[left];
  }

  /** Notes the best packing with a black offer and one of some red ones, if it pays more than `least`. */
  private combine(black: RatedOffer, reds: readonly RatedOffer[], least: number): void {
    const taken = black.cells;
    const left = this.covered & ~taken;
    const totals = TOTALS;
    let most = Math.max(least - black.points, 0);
    let best: RatedOffer | null = null;
    for (let index = 0; index < reds.length; index++) {
      const red = reds[index];
      // Its total could use the cards of the black offer too.
      if (red.total - black.plainPoints <= most) break;
      // It is -1 if the two offers share a cell. A branch on that could not be predicted.
      const points = (red.points + totals[left & ~red.cells]) | ((0 - (red.cells & taken)) >> 31);
      if (points <= most) continue;
      most = points;
      best = red;
    }
    if (best) this.raise(black.faces, best.faces, black.points + most, black.cells, best.cells);
  }
}

/** The faces are indexes in a set. */
export interface WorstPair {
  readonly black: number;
  readonly red: number;
  readonly points: number;
  /** The cells of each group of a best packing with those faces. */
  readonly groups: readonly number[];
}

/** The pair that is known to pay least is the answer, once no packing improves on it. Most others need no search. */
export function worstPair(packer: Packer, grid: Grid, offers: JokerOffers): WorstPair {
  listPlainGroups(packer, grid);
  const covered = coveredCells();
  fillTotals(covered, packer.prices);
  const table = new FaceTable(offers, covered, grid);
  const { known } = table;
  const freshBlack = freshFaces(grid, 0);
  const freshRed = freshFaces(grid, 1);
  const fresh = known.map(
    (_, pair) =>
      ((freshBlack >> Math.floor(pair / FACES_IN_SET)) & 1) + ((freshRed >> (pair % FACES_IN_SET)) & 1),
  );
  for (;;) {
    let worst = 0;
    for (let pair = 1; pair < PAIRS; pair++) {
      if (known[pair] < known[worst] || (known[pair] === known[worst] && fresh[pair] > fresh[worst]))
        worst = pair;
    }
    if (table.improve(worst)) continue;
    const [first, second] = [table.firstGroup[worst], table.secondGroup[worst]];
    const plain = readPieces(covered & ~first & ~second, packer.prices).map((piece) => piece & ALL_CELLS);
    return {
      black: Math.floor(worst / FACES_IN_SET),
      red: worst % FACES_IN_SET,
      points: known[worst],
      groups: [...plain, first, second].filter((cells) => cells !== 0),
    };
  }
}

/**
 * Finds the pair of faces with which the best packing pays least. A joker is in one group at most, so a packing is up
 * to two offers, and the best packing of the cards that they leave. One table of those serves all 676 pairs.
 */
import { countBits, lowestBit } from '../../../core/bits.js';
import { sorted } from '../../../core/lists.js';
import { ALL_FACES, FACES_IN_SET, type FaceSet, freshFaces } from '../faces.js';
import type { Grid } from '../grid.js';
import { type JokerOffers, listPlainGroups, type Offer } from './offers.js';
import type { Packer } from './packing.js';
import { coveredCells, fillTotals, TOTALS } from './totals.js';

const PAIRS = FACES_IN_SET * FACES_IN_SET;

/** An offer, with the most that a packing pays which takes it and leaves the other joker out. */
interface RatedOffer extends Offer {
  readonly total: number;
}

/** The offers to one joker, with the highest total first. */
class Ranking {
  private readonly all: readonly RatedOffer[];
  private readonly byFace: (readonly RatedOffer[])[] = [];
  private readonly beside: Map<number, readonly RatedOffer[]> = new Map();

  constructor(offers: readonly Offer[], covered: number) {
    const rated = offers.map(({ cells, faces, points }) => ({
      cells,
      faces,
      points,
      total: points + TOTALS[covered & ~cells],
    }));
    this.all = sorted(rated, (a, b) => b.total - a.total);
  }

  withFace(face: number): readonly RatedOffer[] {
    this.byFace[face] ??= this.all.filter(({ faces }) => ((faces >> face) & 1) !== 0);
    return this.byFace[face];
  }

  /** The same, without those that have one of the two highest of some cells. That halves a list, and many share it. */
  mostlyBeside(face: number, cells: number): readonly RatedOffer[] {
    let taken = cells;
    while (countBits(taken) > 2) taken &= taken - 1;
    const key = taken * FACES_IN_SET + face;
    const offers = this.beside.get(key) ?? this.withFace(face).filter((offer) => (offer.cells & taken) === 0);
    this.beside.set(key, offers);
    return offers;
  }

  bestWith(face: number): number {
    return this.all.find(({ faces }) => ((faces >> face) & 1) !== 0)?.total ?? 0;
  }
}

/** A pair of faces is `26 × black + red`. A joker that is not in the field has no offers, and so changes nothing. */
class FaceTable {
  /** For each pair, the most that a packing is known to pay. */
  readonly known: Int32Array = new Int32Array(PAIRS);
  /** For each pair, how many of its black offers are known to be in no better packing. */
  private readonly tried: Int32Array = new Int32Array(PAIRS);
  private readonly black: Ranking;
  private readonly red: Ranking;
  private readonly covered: number;

  /** It starts from the packings with one offer at most. `TOTALS` must be filled for the cells `covered`. */
  constructor({ black, red, both }: JokerOffers, covered: number) {
    this.covered = covered;
    this.black = new Ranking(black, covered);
    this.red = new Ranking(red, covered);
    this.known.fill(TOTALS[covered]);
    for (let face = 0; face < FACES_IN_SET; face++) {
      const withBlack = this.black.bestWith(face);
      this.raise(1 << face, ALL_FACES, withBlack);
      this.raise(ALL_FACES, 1 << face, this.red.bestWith(face));
      for (const { cells, faces, points } of both[face]) {
        const total = points + TOTALS[covered & ~cells];
        if (total > withBlack) this.raise(1 << face, faces, total);
      }
    }
  }

  private raise(blacks: FaceSet, reds: FaceSet, points: number): void {
    const { known } = this;
    for (let rest = blacks; rest !== 0; rest &= rest - 1) {
      const row = FACES_IN_SET * lowestBit(rest);
      for (let others = reds; others !== 0; others &= others - 1) {
        const pair = row + lowestBit(others);
        known[pair] = Math.max(known[pair], points);
      }
    }
  }

  /** Looks for a packing with two offers that pays more for a pair. What it finds holds for other pairs too. */
  improve(pair: number): boolean {
    const blacks = this.black.withFace(Math.floor(pair / FACES_IN_SET));
    const before = this.known[pair];
    while (this.known[pair] === before && this.tried[pair] < blacks.length) {
      const black = blacks[this.tried[pair]++];
      this.combine(black, this.red.mostlyBeside(pair % FACES_IN_SET, black.cells), before);
    }
    return this.known[pair] > before;
  }

  /** Notes the best packing with a black offer and one of some red ones, if it pays more than `least`. */
  private combine(black: RatedOffer, reds: readonly RatedOffer[], least: number): void {
    const taken = black.cells;
    const left = this.covered & ~taken;
    const totals = TOTALS;
    let most = Math.max(least - black.points, 0);
    let faces = 0;
    for (let index = 0; index < reds.length; index++) {
      const red = reds[index];
      if (red.total <= most) break;
      // It is -1 if the two offers share a cell. A branch on that could not be predicted.
      const points = (red.points + totals[left & ~red.cells]) | ((0 - (red.cells & taken)) >> 31);
      if (points <= most) continue;
      most = points;
      faces = red.faces;
    }
    if (faces !== 0) this.raise(black.faces, faces, black.points + most);
  }
}

/** The faces are indexes in a set. */
export interface WorstPair {
  readonly black: number;
  readonly red: number;
  readonly points: number;
}

/** The pair that is known to pay least is the answer, once no packing improves on it. Most others need no search. */
export function worstPair(packer: Packer, grid: Grid, offers: JokerOffers): WorstPair {
  listPlainGroups(packer, grid);
  const covered = coveredCells();
  fillTotals(covered, packer.prices);
  const table = new FaceTable(offers, covered);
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
    if (!table.improve(worst)) {
      return { black: Math.floor(worst / FACES_IN_SET), red: worst % FACES_IN_SET, points: known[worst] };
    }
  }
}

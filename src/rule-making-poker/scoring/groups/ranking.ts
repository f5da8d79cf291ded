/** Offers to one joker, with the most promising first. `TOTALS` must be filled for the cells `covered`. */
import { countBits } from '../../../core/bits.js';
import { sorted } from '../../../core/lists.js';
import { FACES_IN_SET, type FaceSet } from '../faces.js';
import type { Offer } from './offers.js';
import { TOTALS } from './totals.js';

export interface RatedOffer extends Offer {
  /** The most that a packing pays which takes it and leaves the other joker out. */
  readonly total: number;
  /** What its cards pay without the joker. */
  readonly plainPoints: number;
  /** The faces of the other joker whose offers it has been combined with. */
  triedWith: FaceSet;
}

/** Rates some offers, and drops those whose cards pay as much without the joker. */
export function rateOffers(offers: readonly Offer[], covered: number): RatedOffer[] {
  const rated: RatedOffer[] = [];
  for (const { cells, faces, points } of offers) {
    const plainPoints = TOTALS[covered & cells];
    if (points > plainPoints)
      rated.push({
        cells,
        faces,
        points,
        total: points + TOTALS[covered & ~cells],
        plainPoints,
        triedWith: 0,
      });
  }
  return rated;
}

export class Ranking {
  /** The highest total comes first. */
  readonly all: readonly RatedOffer[];
  private readonly byFace: (readonly RatedOffer[])[] = [];
  private readonly beside: Map<number, readonly RatedOffer[]> = new Map();

  constructor(offers: readonly RatedOffer[]) {
    this.all = sorted(offers, (a, b) => b.total - a.total);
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
    let offers = this.beside.get(key);
    if (offers === undefined) {
      offers = this.withFace(face).filter((offer) => (offer.cells & taken) === 0);
      this.beside.set(key, offers);
    }
    return offers;
  }
}

/**
 * Groups whose jokers take the faces that leave the least: for a penalty, and for a bonus in another seat's field.
 * With those faces, the groups that pay the most still count.
 */
import { lowestBit } from '../../../core/bits.js';
import { RANKS } from '../../model/cards.js';
import { faceAt, facesIn, freshFaces, sideOf } from '../faces.js';
import { Grid } from '../grid.js';
import { due, type Part } from '../part.js';
import type { Priced } from './conditions.js';
import { worstPair } from './face-table.js';
import { facesOffered, listOffers } from './offers.js';
import { Packer } from './packing.js';
import { ALL_CELLS } from './shapes.js';

class WorstFaces {
  private readonly packer: Packer;
  /** The grid of the last search, with the faces that it found. */
  readonly settled: Grid = new Grid();
  /** The groups of the last search, or `null` if the packer has them. */
  private tableGroups: readonly number[] | null = null;

  constructor(kinds: readonly Priced[]) {
    this.packer = new Packer(kinds);
  }

  /** The faces are given by their indexes in a set. */
  private settle(grid: Grid, black: number, red: number): void {
    this.settled.copyFrom(grid);
    for (let rest = grid.wild; rest !== 0; rest &= rest - 1) {
      const side = sideOf(grid.cards[lowestBit(rest)]);
      this.settled.setFace(lowestBit(rest), faceAt(side, side === 0 ? black : red));
    }
  }

  /** A quick guess, which settles most pairs and sets: the lowest and the highest rank that the field lacks. */
  private absentRanksWillDo(grid: Grid, unavoidable: number): boolean {
    let lowest = -1;
    let highest = -1;
    for (let rank = 0; rank < RANKS.length; rank++) {
      if (grid.ranks[rank] !== grid.wild) continue;
      if (lowest < 0) lowest = rank;
      highest = rank;
    }
    if (lowest < 0) return false;
    this.settle(grid, lowest, highest);
    return this.packer.pack(this.settled, ALL_CELLS, unavoidable + 1) === unavoidable;
  }

  /** The least that the best packing pays. */
  points(grid: Grid): number {
    this.tableGroups = null;
    // With several kinds of group, a guess costs two long searches and seldom holds.
    if (grid.wild !== 0 && this.packer.finders.length > 1) return this.search(grid);
    const unavoidable = this.withoutJokers(grid);
    return grid.wild === 0 || this.absentRanksWillDo(grid, unavoidable) ? unavoidable : this.search(grid);
  }

  /** The cells of each group that the last search counted. */
  groups(): readonly number[] {
    return this.tableGroups ?? this.packer.chosen().map((piece) => piece & ALL_CELLS);
  }

  private withoutJokers(grid: Grid): number {
    return this.packer.pack(grid, ALL_CELLS ^ grid.wild);
  }

  private search(grid: Grid): number {
    const offers = listOffers(this.packer, grid);
    const unusedBlack = freshFaces(grid, 0) & ~facesOffered(offers.black);
    const unusedRed = freshFaces(grid, 1) & ~facesOffered(offers.red);
    // Faces that are in no group at all need no table.
    for (let blacks = unusedBlack; blacks !== 0; blacks &= blacks - 1) {
      const reds = offers.both.reduce((rest, { faces }) => rest & ~faces[lowestBit(blacks)], unusedRed);
      if (reds === 0) continue;
      this.settle(grid, lowestBit(blacks), lowestBit(reds));
      return this.withoutJokers(grid);
    }
    const { black, red, points, groups } = worstPair(this.packer, grid, offers);
    this.tableGroups = groups;
    this.settle(grid, black, red);
    return points;
  }
}

/** It pays `factor` times what the groups pay. */
export function worstPart(kinds: readonly Priced[], factor: number): Part {
  const search = new WorstFaces(kinds);
  return {
    points: ({ grid }) => due(factor, search.points(grid)),
    explain({ grid }) {
      const points = search.points(grid);
      return { points: due(factor, points), groups: search.groups(), faces: facesIn(search.settled, grid) };
    },
  };
}

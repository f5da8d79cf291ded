import { highestBit, listBits, lowestBit } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import { FACES, type FaceId, rankOf, suitOf } from '../../model/cards.js';
import { CELLS } from '../../model/field/placement.js';
import {
  type FaceSet,
  faceAt,
  facesWhere,
  facesWith,
  indexOfFace,
  SIDES,
  type Side,
  sideOf,
} from '../faces.js';
import type { CardTest } from '../filter.js';
import { Grid } from '../grid.js';
import { type GroupPlan, HIGHEST_VALUE, valueOfRank } from './conditions.js';
import { ALL_SUITS, LAST_CARD, type Others } from './last-card.js';
import { type Matching, membersWhere, NO_CARDS, withCard } from './members.js';
import { fitsSlot } from './patterns.js';

/** Some cards with faces, as far as the conditions on a group care. */
class Summary implements Others {
  count = 0;
  suits = 0;
  once = 0;
  twice = 0;
  thrice = 0;
  total = 0;
  matching: Matching = NO_CARDS;

  /** Becomes `others` with one more card, which can be some members. */
  join(others: Summary, face: FaceId, members: number): this {
    const rank = 1 << rankOf(face);
    this.count = others.count + 1;
    this.suits = others.suits | (1 << suitOf(face));
    this.thrice = others.thrice | (others.twice & rank);
    this.twice = others.twice | (others.once & rank);
    this.once = others.once | rank;
    this.total = others.total + valueOfRank(rankOf(face));
    this.matching = withCard(others.matching, members);
    return this;
  }
}

const NOTHING: Summary = /* @__PURE__ */ new Summary();

/** For each side, the faces whose rank and suit pass. */
function passingFaces(test: CardTest): FaceSet[] {
  return SIDES.map((side) =>
    facesWhere(side, (face) => test.passesRank(rankOf(face)) && test.passesSuit(suitOf(face))),
  );
}

/**
 * Tells, for one set of cells at a time, with which faces of its jokers it is a group. It checks all conditions
 * together, but for two that its caller sees to: that the cells have the shape, and that they pass `cards`.
 */
export class GroupJudge {
  private readonly plan: GroupPlan;
  private readonly passing: readonly FaceSet[];
  private readonly memberFaces: readonly (readonly FaceSet[])[];
  /** For each face, the members that its rank and suit pass. */
  private readonly membersByFace: readonly number[];

  private grid: Grid = new Grid();
  /** For each cell, the members that its card could be with the right face. */
  private readonly membersByCell: number[] = times(CELLS, () => 0);

  // The set that is being judged.
  private cells = 0;
  /** The cell whose face is asked for. */
  private last = 0;
  private fixed: Summary = NOTHING;
  private readonly forFixed: Summary = new Summary();
  private readonly forTrial: Summary = new Summary();

  constructor(plan: GroupPlan) {
    this.plan = plan;
    this.passing = passingFaces(plan.test);
    this.memberFaces = plan.members.map(passingFaces);
    this.membersByFace = times(FACES.length, (face) =>
      membersWhere(this.memberFaces, (faces) => ((faces[sideOf(face)] >> indexOfFace(face)) & 1) !== 0),
    );
  }

  /** Starts on a grid. */
  read(grid: Grid): void {
    this.grid = grid;
    this.membersByCell.fill(0);
    this.plan.members.forEach((member, index) => {
      const eligible = member.eligible(grid);
      for (let cell = 0; cell < CELLS; cell++) this.membersByCell[cell] |= ((eligible >> cell) & 1) << index;
    });
  }

  private membersOf(cell: number, face: FaceId): number {
    return this.membersByCell[cell] & this.membersByFace[face];
  }

  /** Starts on a set of cells. The questions that follow are about the face in `last`, which is one of them. */
  choose(cells: number, last: number): void {
    const { cards, wild } = this.grid;
    this.cells = cells;
    this.last = last;
    this.fixed = NOTHING;
    for (let rest = cells & ~wild & ~(1 << last); rest !== 0; rest &= rest - 1) {
      const cell = lowestBit(rest);
      this.fixed = this.forFixed.join(this.fixed, cards[cell], this.membersOf(cell, cards[cell]));
    }
  }

  /** The faces of the last cell that make a group, if no other cell is a joker without a face. */
  lastFaces(): FaceSet {
    return this.completions(this.fixed, -1);
  }

  /** The same if one is, and takes this face. */
  lastFacesWith(cell: number, face: FaceId): FaceSet {
    if (((this.passing[sideOf(face)] >> indexOfFace(face)) & 1) === 0) return 0;
    return this.completions(this.forTrial.join(this.fixed, face, this.membersOf(cell, face)), face);
  }

  /** Whether some cells are a group, with faces that are allowed for the joker of each side. */
  accepts(cells: number, allowed: readonly FaceSet[]): boolean {
    const { cards, wild } = this.grid;
    const jokers = cells & wild;
    const last = highestBit(jokers === 0 ? cells : jokers);
    this.choose(cells, last);
    if (jokers === 0) return ((this.lastFaces() >> indexOfFace(cards[last])) & 1) !== 0;
    const wanted = allowed[sideOf(cards[last])];
    const first = lowestBit(jokers);
    if (first === last) return (this.lastFaces() & wanted) !== 0;
    const side = sideOf(cards[first]);
    for (let faces = allowed[side] & this.passing[side]; faces !== 0; faces &= faces - 1) {
      if ((this.lastFacesWith(first, faceAt(side, lowestBit(faces))) & wanted) !== 0) return true;
    }
    return false;
  }

  private completions(others: Summary, jokerFace: FaceId): FaceSet {
    const { pattern, members, inOrder } = this.plan;
    const side = sideOf(this.grid.cards[this.last]);
    let faces = this.passing[side] & facesWith(side, this.ranksForSum(others.total), ALL_SUITS);
    if (faces !== 0 && members.length > 0) faces &= this.facesForMembers(side, others.matching);
    if (faces !== 0 && pattern !== undefined) faces &= LAST_CARD[pattern](side, others);
    return faces !== 0 && inOrder ? faces & this.facesInOrder(side, jokerFace) : faces;
  }

  private ranksForSum(total: number): number {
    const least = Math.max(this.plan.minSum - total, 1);
    const most = Math.min(this.plan.maxSum - total, HIGHEST_VALUE);
    return least > most ? 0 : (1 << most) - (1 << (least - 1));
  }

  /** The last card must be a member that the others can leave to it. */
  private facesForMembers(side: Side, matching: Matching): FaceSet {
    const all = (1 << this.plan.size) - 1;
    let faces = 0;
    for (let members = this.membersByCell[this.last]; members !== 0; members &= members - 1) {
      const isLeft = (matching >>> (all ^ (members & -members))) & 1;
      faces |= this.memberFaces[lowestBit(members)][side] * isLeft;
    }
    return faces;
  }

  /** The cells must fill a run's slots from one end or from the other. */
  private facesInOrder(side: Side, jokerFace: FaceId): FaceSet {
    const { cards, wild } = this.grid;
    const faceIn = (cell: number): FaceId => ((wild >> cell) & 1 ? jokerFace : cards[cell]);
    let ranks = 0;
    for (const line of [listBits(this.cells), listBits(this.cells).reverse()]) {
      for (const run of this.plan.recipes) {
        const fits = line.every((cell, index) => cell === this.last || fitsSlot(faceIn(cell), run[index]));
        if (fits) ranks |= 1 << run[line.indexOf(this.last)].rank;
      }
    }
    return facesWith(side, ranks, ALL_SUITS);
  }
}

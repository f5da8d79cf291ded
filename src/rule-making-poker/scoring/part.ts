/** What the scorer and the kinds of score know of each other. */
import { listBits, lowestBit } from '../../core/bits.js';
import { sorted } from '../../core/lists.js';
import { CARDS, FACES, type FaceId } from '../model/cards.js';
import type { Placement } from '../model/field/placement.js';
import type { PartResult } from '../model/results.js';
import { cardsIn, type Grid } from './grid.js';

/** A seat as the scorer reads it. */
export interface Holder {
  readonly grid: Grid;
  /** Indexes into the scorer's rules, in the order held. Only the first `ruleCount` count. */
  readonly rules: ArrayLike<number>;
  readonly ruleCount: number;
  /** The same cards as in `grid`, with their real rows and columns. Only custom scores ask for it. */
  field(): readonly Placement[];
}

/** What a part came to, and why. */
export interface Reading {
  readonly points: number;
  /** Sets of cells. */
  readonly groups: readonly number[];
  /** A face for each joker in `grid.wild`, row by row. Empty if the part does not look at faces. */
  readonly faces: readonly FaceId[];
}

/** The table, from the place of the rule that is being scored. */
export interface Scene {
  readonly seats: readonly Holder[];
  /** The seat of the rule's holder. */
  readonly seat: number;
  /** The field that is read: the holder's, but for the time that `whose` puts another in its place. */
  grid: Grid;
  /** How many rules the holder has, this one included. */
  readonly ruleCount: number;
  /** How many of them have `giveAway`. */
  countRedRules(): number;
  /** Calls a custom score. */
  readCustom(name: string): Reading;
}

/** One part of a rule's score, compiled. Both functions give the same points, and neither uses `this`. */
export interface Part<Why = Reading> {
  /** The fast way. It allocates nothing, except in a large search. */
  points(scene: Scene): number;
  explain(scene: Scene): Why;
}

/** A reading as users get it: with cards in place of cells. */
export function partResult(grid: Grid, { points, groups, faces }: Reading): PartResult {
  const jokers = listBits(grid.wild).map((cell) => CARDS[grid.cards[cell]]);
  return {
    points,
    groups: sorted(groups, (a, b) => lowestBit(a) - lowestBit(b)).map((cells) => cardsIn(grid, cells)),
    faces: Object.fromEntries(faces.map((face, index) => [jokers[index], FACES[face]])),
  };
}

/** A part that has no cards to show. */
export function plainPart(points: (scene: Scene) => number): Part {
  return { points, explain: (scene) => ({ points: points(scene), groups: [], faces: [] }) };
}

/** `points × times`, but never -0, which JSON lacks and which an engine stores as a slow fraction. */
export function due(points: number, times: number): number {
  return times === 0 || points === 0 ? 0 : points * times;
}

/**
 * The conditions on a group's faces. Each also takes the first few cards of a group, and then says whether the
 * group could still meet it, so that a search can stop early. On a full group each is exact.
 */
import { countBits, highestBit, lowestBit } from '../../core/bits.js';
import { type FaceId, isRedSuit, RANKS, rankOf, SUITS, suitOf } from '../cards.js';
import type { Filter, GroupsScore, Pattern, Range, Shape } from '../deck/types.js';

/** What a group asks of its faces taken together. */
export interface Conditions {
  readonly size: number;
  readonly pattern?: Pattern | undefined;
  readonly sum?: number | Range | undefined;
}

export function passes(face: FaceId, filter: Filter | undefined): boolean {
  return (
    (filter?.suits?.includes(SUITS[suitOf(face)]) ?? true) &&
    (filter?.ranks?.includes(RANKS[rankOf(face)]) ?? true)
  );
}

export function isWithin(value: number, { min, max }: Range): boolean {
  return value >= (min ?? -Infinity) && value <= (max ?? Infinity);
}

export function sumRange({ sum }: Conditions): Range {
  return typeof sum === 'number' ? { min: sum, max: sum } : (sum ?? {});
}

function span(ranks: number): number {
  return highestBit(ranks) - lowestBit(ranks) + 1;
}

/** An ace moves from bit 0 to bit 13 to be high. */
function fitsRun(ranks: number, size: number): boolean {
  return span(ranks) <= size || (ranks % 2 === 1 && span(ranks - 1 + (1 << 13)) <= size);
}

function mostOfOneRank(faces: readonly FaceId[]): number {
  const first = faces.filter((face) => rankOf(face) === rankOf(faces[0])).length;
  return Math.max(first, faces.length - first);
}

export function ranksFit(faces: readonly FaceId[], score: Conditions): boolean {
  let ranks = 0;
  let total = 0;
  for (const face of faces) {
    ranks |= 1 << rankOf(face);
    total += rankOf(face) + 1;
  }
  if (score.sum !== undefined) {
    const { min = 0, max = Infinity } = sumRange(score);
    const missing = score.size - faces.length;
    if (Math.max(min, total + missing) > Math.min(max, total + missing * RANKS.length)) return false;
  }
  switch (score.pattern) {
    case 'same-rank':
      return countBits(ranks) === 1;
    case 'run':
    case 'same-suit-run':
      return countBits(ranks) === faces.length && fitsRun(ranks, score.size);
    case 'two-pair':
      return countBits(ranks) <= 2 && mostOfOneRank(faces) <= 2;
    case 'full-house':
      return countBits(ranks) <= 2 && mostOfOneRank(faces) <= 3;
    default:
      return true;
  }
}

export function suitsFit(faces: readonly FaceId[], { pattern }: Conditions): boolean {
  switch (pattern) {
    case 'same-suit':
    case 'same-suit-run':
      return faces.every((face) => suitOf(face) === suitOf(faces[0]));
    case 'same-color':
      return faces.every((face) => isRedSuit(suitOf(face)) === isRedSuit(suitOf(faces[0])));
    case 'different-suits':
      return countBits(faces.reduce((suits, face) => suits | (1 << suitOf(face)), 0)) === faces.length;
    default:
      return true;
  }
}

/** What a rule can tell about a face that passes its filter. Faces with the same key are interchangeable in it. */
export function faceKey(face: FaceId, { pattern, sum }: Conditions): number {
  const bySuit = pattern === 'same-suit' || pattern === 'different-suits' || pattern === 'same-suit-run';
  const byRank =
    sum !== undefined ||
    (pattern !== undefined &&
      pattern !== 'same-suit' &&
      pattern !== 'different-suits' &&
      pattern !== 'same-color');
  return (byRank ? rankOf(face) * SUITS.length : 0) + (bySuit ? suitOf(face) : 0);
}

const SIZES: Readonly<Partial<Record<Pattern | Shape, readonly number[]>>> = {
  'two-pair': [4],
  'full-house': [5],
  'different-suits': [1, 2, 3, 4],
  square: [4],
  line: [1, 2, 3, 4],
};

/** The pattern or shape that no cards could form at this size, or `null`. */
export function sizeProblem({ size, pattern, shape }: GroupsScore): string | null {
  return [pattern, shape].find((name) => name && SIZES[name]?.includes(size) === false) ?? null;
}

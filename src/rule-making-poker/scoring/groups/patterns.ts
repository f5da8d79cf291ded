/** Each pattern as a list of recipes: the ways in which cards can make it. */

import { range } from '../../../core/lists.js';
import { type FaceId, RANKS, rankOf, SUITS, suitOf } from '../../model/cards.js';
import type { Pattern } from '../../model/scores.js';
import { ANY_RANK, ANY_SUIT, BLACK, colorOfSuit, RED } from '../grid.js';

/** So many cards of a rank and a suit, which are indexes into a grid's `ranks` and `suits`. */
export interface Slot {
  readonly count: number;
  readonly rank: number;
  readonly suit: number;
}

/** No face fits two slots of one recipe. Either all its slots name a rank, or none does. A run's slots rise. */
export type Recipe = readonly Slot[];

function slot(count: number, rank: number, suit: number = ANY_SUIT): Slot {
  return { count, rank, suit };
}

export function fitsSlot(face: FaceId, { rank, suit }: Slot): boolean {
  const fitsSuit = suit === ANY_SUIT || suit === suitOf(face) || suit === colorOfSuit(suitOf(face));
  return fitsSuit && (rank === ANY_RANK || rank === rankOf(face));
}

/** The last run ends with the ace, above the king. */
function runs(size: number, suit: number): Recipe[] {
  const starts = range(RANKS.length + 2 - size);
  return starts.map((start) => range(size).map((step) => slot(1, (start + step) % RANKS.length, suit)));
}

/** Every way to choose `size` of the numbers below `limit`, each way in rising order. */
function choices(limit: number, size: number): number[][] {
  if (size === 0) return [[]];
  return range(limit).flatMap((last) => choices(last, size - 1).map((others) => [...others, last]));
}

/** Some cards of one rank, with a pair of each rank that `canFollow` it. */
function withPair(count: number, canFollow: (rank: number, pair: number) => boolean): Recipe[] {
  return range(RANKS.length).flatMap((rank) => {
    const first = slot(count, rank);
    const pairs = range(RANKS.length).filter((pair) => canFollow(rank, pair));
    return pairs.map((pair) => [first, slot(2, pair)]);
  });
}

/** A pattern has no recipes for a size that it cannot have. */
export const PATTERNS: Readonly<Record<Pattern, (size: number) => Recipe[]>> = {
  'same-rank': (size) => range(RANKS.length).map((rank) => [slot(size, rank)]),
  'same-suit': (size) => range(SUITS.length).map((suit) => [slot(size, ANY_RANK, suit)]),
  'same-color': (size) => [BLACK, RED].map((color) => [slot(size, ANY_RANK, color)]),
  'different-suits': (size) =>
    choices(SUITS.length, size).map((suits) => suits.map((suit) => slot(1, ANY_RANK, suit))),
  // It would take 1,287 recipes. So any cards fill its one recipe, and a `GroupJudge` compares their ranks.
  'different-ranks': (size) => [[slot(size, ANY_RANK)]],
  run: (size) => runs(size, ANY_SUIT),
  'same-suit-run': (size) => range(SUITS.length).flatMap((suit) => runs(size, suit)),
  'two-pair': (size) => (size === 4 ? withPair(2, (rank, pair) => pair > rank) : []),
  'full-house': (size) => (size === 5 ? withPair(3, (rank, pair) => pair !== rank) : []),
};

const known: Record<string, (readonly Recipe[])[]> = {};

/** With no pattern, any cards will do. */
export function recipesOf(pattern: Pattern | undefined, size: number): readonly Recipe[] {
  if (pattern === undefined) return [[slot(size, ANY_RANK)]];
  known[pattern] ??= [];
  known[pattern][size] ??= PATTERNS[pattern](size);
  return known[pattern][size];
}

/** The ways in which a rule card scores, as plain data. `scoring/kinds/` has a file for each. */
import type { Rank, Suit } from './cards.js';

/** Which cards count. A card passes if it meets every key; a key that is left out passes every card. */
export interface Filter {
  /** The suits that pass. */
  readonly suits?: readonly Suit[];
  /** The ranks that pass. */
  readonly ranks?: readonly Rank[];
  /** Passes only jokers, or only other cards. `suits` and `ranks` still apply to a joker's face. */
  readonly jokers?: 'only' | 'never';
}

/** Bounds that are both included. */
export interface Range {
  /** The least that passes. */
  readonly min?: number;
  /** The most that passes. */
  readonly max?: number;
}

/** What the cards of a group must have to do with each other. In a run the ace is low or high, and never both. */
export type Pattern =
  | 'same-rank'
  | 'same-suit'
  | 'same-color'
  | 'different-suits'
  | 'run'
  | 'same-suit-run'
  | 'two-pair'
  | 'full-house';

/** How the cards of a group must lie. A line is an unbroken stretch of one row or column; a square is 2×2. */
export type Shape = 'anywhere' | 'connected' | 'line' | 'square';

/** `points` for each of the most disjoint groups of exactly `size` cards that meet every given condition. */
export type GroupsScore = {
  readonly kind: 'groups';
  readonly points: number;
  readonly cards?: Filter;
  /** The total of the ranks, with A = 1, J = 11, Q = 12 and K = 13. */
  readonly sum?: number | Range;
  /** Only for a `run` or `same-suit-run` in a `line`: the ranks must rise or fall along the line. */
  readonly inOrder?: boolean;
} & (
  | {
      readonly size: 1 | 2 | 3;
      readonly pattern?: Exclude<Pattern, 'two-pair' | 'full-house'>;
      readonly shape?: Exclude<Shape, 'square'>;
    }
  | { readonly size: 4; readonly pattern?: Exclude<Pattern, 'full-house'>; readonly shape?: Shape }
  | {
      readonly size: 5;
      readonly pattern?: Exclude<Pattern, 'two-pair' | 'different-suits'>;
      readonly shape?: 'anywhere' | 'connected';
    }
);

/**
 * The best total of several `groups` scores that share the cards. No card is in two groups, whichever parts they
 * belong to, and each joker has one face.
 */
export type ExclusiveScore = {
  readonly kind: 'exclusive';
  /** From 2 to 8, each with positive points. */
  readonly parts: readonly GroupsScore[];
};

/** `points` for each card in the largest connected group of passing cards. */
export type LargestScore = {
  readonly kind: 'largest';
  readonly points: number;
  readonly cards?: Filter;
};

/** `points` once, if the holder has a passing card and no opponent has more. */
export type MostScore = {
  readonly kind: 'most';
  readonly points: number;
  readonly cards?: Filter;
};

/** `points` once, if no opponent has fewer passing cards. */
export type FewestScore = {
  readonly kind: 'fewest';
  readonly points: number;
  readonly cards?: Filter;
};

/** `points` once, if the number of passing cards is within the bounds. */
export type CountScore = {
  readonly kind: 'count';
  readonly points: number;
  readonly cards?: Filter;
} & Range;

/** `points` for each rule held, this one included. */
export type PerRuleScore = {
  readonly kind: 'per-rule';
  readonly points: number;
};

/** `points` for each of the 16 cells without a card. */
export type PerEmptyCellScore = {
  readonly kind: 'per-empty-cell';
  readonly points: number;
};

/** `points`, once. */
export type FlatScore = {
  readonly kind: 'flat';
  readonly points: number;
};

/**
 * Adds `factor − 1` times the sum, or the highest, of the points of the holder's other rules; 0 if there are none.
 * Their `multiply` parts are left out.
 */
export type MultiplyScore = {
  readonly kind: 'multiply';
  readonly of: 'total' | 'best-rule';
  /** An integer from −10 to 10. */
  readonly factor: number;
};

/** What the custom score of this `name` returns. */
export type NamedScore = {
  readonly kind: 'custom';
  readonly name: string;
};

/** One way that a rule scores. `points` is an integer and may be negative. Later releases may add kinds. */
export type Score =
  | GroupsScore
  | ExclusiveScore
  | LargestScore
  | MostScore
  | FewestScore
  | CountScore
  | PerRuleScore
  | PerEmptyCellScore
  | FlatScore
  | MultiplyScore
  | NamedScore;

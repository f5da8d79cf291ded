/** The ways in which a rule card scores, as plain data. `scoring/kinds/` has a file for each. */
import type { Rank, Suit } from './cards.js';

/**
 * Which cards count. A card passes if it meets every key; a key that is left out passes every card. A deck file may
 * also write ranks and suits as people do, such as `10`, `"k"`, `"♥"` or `"hearts"`. Reading it makes them plain.
 */
export interface Filter {
  /** The suits that pass. */
  readonly suits?: readonly Suit[];
  /** The ranks that pass. */
  readonly ranks?: readonly Rank[];
  /** Passes only jokers, or only other cards. `suits` and `ranks` still apply to a joker's face. */
  readonly jokers?: 'only' | 'never';
  /** The card's place in the smallest rectangle that holds the field. A corner is on the edge too. */
  readonly at?: 'corner' | 'edge' | 'inner';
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
  | 'different-ranks'
  | 'run'
  | 'same-suit-run'
  | 'two-pair'
  | 'full-house';

/**
 * How the cards of a group must lie. A line is a stretch of one row or column, and a diagonal a stretch of any
 * diagonal, both with no gap. A square is 2×2.
 */
export type Shape = 'anywhere' | 'connected' | 'line' | 'diagonal' | 'square';

/** That the holder has so many cards of some kind. It needs `min` or `max`. */
export interface When extends Range {
  /** The cards that are counted. */
  readonly cards?: Filter;
}

/** What any score but a multiplier may have. */
export type Conditional = {
  /**
   * The score counts only if this holds. A joker takes the face that is best for the holder, apart from its face for
   * the score: it meets the condition of a bonus if it can, and escapes that of a penalty.
   */
  readonly when?: When;
};

/** What a score may have if it reads nothing but one field. */
export type OfField = Conditional & {
  /**
   * It reads the field of that seat, or of each opponent in turn, and pays the holder. Left is the next seat
   * clockwise. Their jokers take the faces that are worst for the holder.
   */
  readonly whose?: 'left' | 'right' | 'opponents';
};

/** `points` for each of the most disjoint groups of exactly `size` cards that meet every given condition. */
export type Groups = {
  readonly kind: 'groups';
  readonly points: number;
  readonly cards?: Filter;
  /** The total of the ranks, with A = 1, J = 11, Q = 12 and K = 13. */
  readonly sum?: number | Range;
  /** Only for a `run` or `same-suit-run` in a `line` or `diagonal`: the ranks must rise or fall along it. */
  readonly inOrder?: boolean;
  /** One filter for each card of the group, in any order. `size` is then their number, and may be left out. */
  readonly members?: readonly Filter[];
} & (
  | {
      readonly size?: undefined;
      readonly members: readonly Filter[];
      readonly pattern?: Pattern;
      readonly shape?: Shape;
    }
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

/** Groups as a score of their own. */
export type GroupsScore = Groups & OfField;

/** How many cards each group has. It is 0 for an unchecked score that does not say. */
export function groupSize({
  size,
  members,
}: {
  readonly size?: number | undefined;
  readonly members?: readonly Filter[];
}): number {
  return members?.length ?? size ?? 0;
}

/**
 * The best total of several `groups` scores that share the cards. No card is in two groups, whichever parts they
 * belong to, and each joker has one face.
 */
export type ExclusiveScore = {
  readonly kind: 'exclusive';
  /** From 2 to 8, each with positive points. `when` and `whose` go on the whole, and not on a part. */
  readonly parts: readonly Groups[];
} & OfField;

/** `points` for each card in the largest connected group of passing cards. */
export type LargestScore = {
  readonly kind: 'largest';
  readonly points: number;
  readonly cards?: Filter;
} & OfField;

/** `points` once, if the holder has a passing card and no opponent has more. */
export type MostScore = {
  readonly kind: 'most';
  readonly points: number;
  readonly cards?: Filter;
} & Conditional;

/** `points` once, if no opponent has fewer passing cards. */
export type FewestScore = {
  readonly kind: 'fewest';
  readonly points: number;
  readonly cards?: Filter;
} & Conditional;

/** `points` once, if the number of passing cards is within the bounds. */
export type CountScore = {
  readonly kind: 'count';
  readonly points: number;
  readonly cards?: Filter;
  /** The ranks of the passing cards must also add up to this, with A = 1, J = 11, Q = 12 and K = 13. */
  readonly sum?: number | Range;
} & Range &
  OfField;

/** `points` for each different rank, or suit, among the passing cards. */
export type DistinctScore = {
  readonly kind: 'distinct';
  readonly of: 'rank' | 'suit';
  readonly points: number;
  readonly cards?: Filter;
} & OfField;

/** `points` for each rule held, this one included. */
export type PerRuleScore = {
  readonly kind: 'per-rule';
  readonly points: number;
  /** With `true`, only the rules that have `giveAway` count: the red ones. */
  readonly giveAway?: boolean;
} & Conditional;

/** `points` for each of the 16 cells without a card. */
export type PerEmptyCellScore = {
  readonly kind: 'per-empty-cell';
  readonly points: number;
} & OfField;

/** `points`, once. */
export type FlatScore = {
  readonly kind: 'flat';
  readonly points: number;
} & Conditional;

/**
 * Scales the points of some of the holder's other rules. Several multipliers on one rule multiply together. A
 * multiplier's own points are the change that it makes to the running total, rounded down, in the order held.
 */
export type MultiplyScore = {
  readonly kind: 'multiply';
  /**
   * All the other rules, the one with the most points (the first held among equals), or those below 0. The rules are
   * chosen by their points before any multiplier, and one without a score has 0.
   */
  readonly of: 'total' | 'best-rule' | 'penalties';
  /** From −10 to 10, in steps of 0.5. */
  readonly factor: number;
};

/** What the custom score of this `name` returns. */
export type NamedScore = {
  readonly kind: 'custom';
  readonly name: string;
} & Conditional;

/** One way that a rule scores. `points` is an integer and may be negative. Later releases may add kinds. */
export type Score =
  | GroupsScore
  | ExclusiveScore
  | LargestScore
  | MostScore
  | FewestScore
  | CountScore
  | DistinctScore
  | PerRuleScore
  | PerEmptyCellScore
  | FlatScore
  | MultiplyScore
  | NamedScore;

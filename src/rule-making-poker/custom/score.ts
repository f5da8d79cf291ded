/** The boundary to users' scoring functions: what they see, and the checks of what they return. */
import type { Card, Face } from '../cards.js';
import type { RuleCard, RuleId } from '../deck/types.js';
import type { Cell } from '../field/placement.js';
import type { Holding } from '../scoring/types.js';

/** What a custom score sees. */
export interface ScoreContext {
  /** The holder's cards. Each joker has been given a face; the engine tries them all and keeps the best. */
  readonly field: readonly (Cell & { readonly card: Face; readonly joker: boolean })[];
  /** The rule that is being scored. */
  readonly rule: RuleCard;
  /** All of the holder's rules, this one included. */
  readonly rules: readonly RuleCard[];
  /** Everyone else, clockwise from the holder. Their jokers are still jokers. */
  readonly opponents: readonly Holding[];
  /**
   * What one of the holder's rules scores. Its `custom` and `multiply` parts are left out, so that no two can call
   * each other.
   */
  builtInPoints(rule: RuleId): number;
}

/** A pure function that returns a rule's points, as an integer of at most a billion either way. */
export type CustomScore = (context: ScoreContext) => number;

/** A custom score's points, with the cards that earned them. */
export interface ExplainedPoints {
  /** An integer of at most a billion either way. */
  readonly points: number;
  /** At most 1,000 groups of the holder's cards. Name each card as `field` does, or give its entry in `field`. */
  readonly groups: readonly (readonly (Card | Cell)[])[];
}

/** A custom score that may also say which cards earned its points, so that a screen can show why. */
export type ExplainedScore = (context: ScoreContext) => number | ExplainedPoints;

/** Scoring functions, by the `name` of a custom score. */
export type CustomScores = Readonly<Record<string, ExplainedScore>>;

/** The functions that a deck may name, and what they see. */

import type { Json } from '../../core/json.js';
import type { Seat } from '../../core/types.js';
import type { Card, Face } from './cards.js';
import type { Cell } from './field/placement.js';
import type { Holding } from './results.js';
import type { RuleCard, RuleId } from './rule-card.js';
import type { AbilityTable, Effect } from './types.js';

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

/** A custom score's points, with the cards that earned them. */
export interface ExplainedPoints {
  /** An integer of at most a billion either way. */
  readonly points: number;
  /** At most 1,000 groups of the holder's cards. Name each card as `field` does, or give its entry in `field`. */
  readonly groups: readonly (readonly (Card | Cell)[])[];
}

/**
 * A custom score: a pure function that returns a rule's points, as an integer of at most a billion either way. It may
 * also say which cards earned them, so that a screen can show why.
 */
export type ExplainedScore = (context: ScoreContext) => number | ExplainedPoints;

/** Scoring functions, by the `name` of a custom score. */
export type CustomScores = Readonly<Record<string, ExplainedScore>>;

/**
 * Pure functions. They see a copy of the table as it is once the used rule has been discarded.
 */
export interface CustomAbility {
  /**
   * The values that `seat` may choose from: at most 10,000, with 1,000,000 values in all. With none, the
   * ability cannot be used.
   */
  choices(table: AbilityTable, seat: Seat, rule: RuleId): readonly Json[];
  /** What one of those values does, as at most 1,000 effects. They may name only cards and rules that are face up. */
  effects(table: AbilityTable, seat: Seat, value: Json, rule: RuleId): readonly Effect[];
  /** What `describeAction` and `describeEvent` call one of those values, in the language of this tag. */
  label?(value: Json, language: string): string;
}

/** The functions that a deck's custom rules name. */
export interface Custom {
  /** By the `name` of a custom score. */
  readonly scores?: CustomScores | undefined;
  /** By the `name` of a custom ability. */
  readonly abilities?: Readonly<Record<string, CustomAbility>> | undefined;
}

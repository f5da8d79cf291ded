import type { Card, Face, Joker } from './cards.js';
import type { Placement } from './field/placement.js';
import type { RuleCard, RuleId } from './rule-card.js';

/** What one player has in front of them. */
export interface Holding {
  /** Their cards. */
  readonly field: readonly Placement[];
  /** Their rule cards. */
  readonly rules: readonly RuleCard[];
}

/** What one part of a rule's `score` came to. */
export interface PartResult {
  /** Its points. */
  readonly points: number;
  /** The cards that earned them, a list for each group, row by row. With `whose`, they lie in the fields that were read. */
  readonly groups: readonly (readonly Card[])[];
  /**
   * What each joker of those fields stood for. Among faces that score the same, it is one that is not in its field.
   * Empty if the part does not look at faces.
   */
  readonly faces: { readonly [Key in Joker]?: Face };
}

/** What one rule came to. */
export interface RuleResult {
  /** Its id. */
  readonly rule: RuleId;
  /** The sum of its parts; 0 for a rule without a `score`. */
  readonly points: number;
  /** The groups of all its parts. */
  readonly groups: PartResult['groups'];
  /** Each part, with the faces that the jokers took for it. */
  readonly parts: readonly PartResult[];
}

/** What one player's rules came to. */
export interface PlayerResult {
  /** Their score. */
  readonly total: number;
  /** Each of their rules, in the order held. */
  readonly rules: readonly RuleResult[];
}

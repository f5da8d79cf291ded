import type { Json } from '../../core/json.js';
import type { Ability } from '../abilities/types.js';
import type { Rank, Suit } from '../cards.js';

/** Names one physical rule card within its deck. */
export type RuleId = string;

/** Which cards count. A card passes if it meets both lists; a list that is left out passes every card. */
export interface Filter {
  /** The suits that pass. */
  readonly suits?: readonly Suit[];
  /** The ranks that pass. */
  readonly ranks?: readonly Rank[];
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

/** Bounds that are both included. */
export interface Range {
  /** The least that passes. */
  readonly min?: number;
  /** The most that passes. */
  readonly max?: number;
}

/** `points` for each of the most disjoint groups of exactly `size` cards that meet every given condition. */
export type GroupsScore = {
  readonly kind: 'groups';
  readonly points: number;
  readonly cards?: Filter;
  /** The total of the ranks, with A = 1, J = 11, Q = 12 and K = 13. */
  readonly sum?: number | Range;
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

/** One way that a rule scores. `points` is an integer and may be negative. Later releases may add kinds. */
export type Score =
  | GroupsScore
  /** For each card in the largest connected group of passing cards. */
  | { readonly kind: 'largest'; readonly points: number; readonly cards?: Filter }
  /** Once, if the number of passing cards is within the bounds. */
  | ({ readonly kind: 'count'; readonly points: number; readonly cards?: Filter } & Range)
  /** Once, if the holder has a passing card and no opponent has more. */
  | { readonly kind: 'most'; readonly points: number; readonly cards?: Filter }
  /** Once, if no opponent has fewer passing cards. */
  | { readonly kind: 'fewest'; readonly points: number; readonly cards?: Filter }
  /** For each rule held, this one included. */
  | { readonly kind: 'per-rule'; readonly points: number }
  /** For each of the 16 cells without a card. */
  | { readonly kind: 'per-empty-cell'; readonly points: number }
  /** Once. */
  | { readonly kind: 'flat'; readonly points: number }
  /** What the custom score of this name returns. */
  | { readonly kind: 'custom'; readonly name: string };

/** Text in English, Korean or both. */
export interface Localized {
  /** In English. */
  readonly en?: string;
  /** In Korean. */
  readonly ko?: string;
}

/** Text in any languages, by language tag, such as `ja` or `pt-BR`. */
export interface Translations extends Localized {
  /** In the language of this tag. */
  readonly [tag: string]: string | undefined;
}

/** A rule card. It needs at least one of `score`, `ability`, `winsOnTie`, `protects`, `lowestWins` and `textOnly`. */
export type RuleCard = {
  /** Unique within the deck. */
  readonly id: RuleId;
  /** What the card is called. */
  readonly name?: Localized | Translations;
  /** What is printed on the card. Required with `textOnly`, and with a custom score or ability. */
  readonly text?: Localized | Translations;
  /** The parts of a list add up. Each uses the cards, and picks the jokers' faces, afresh. */
  readonly score?: Score | readonly Score[];
  /** What its holder can do. */
  readonly ability?: Ability;
  /** If any two players have equal scores, the holder wins. */
  readonly winsOnTie?: boolean;
  /** Whoever acquires it must give it to an opponent. */
  readonly giveAway?: boolean;
  /** No opponent may steal or trade for a rule of its holder. The holder can still be given rules. */
  readonly protects?: boolean;
  /** While anyone holds it, the lowest score wins, where the highest would. */
  readonly lowestWins?: boolean;
  /** It does nothing but count as a rule held. It may have `giveAway`, but nothing else that acts. */
  readonly textOnly?: boolean;
  /** Reading the deck turns it into this many rules, with the ids `<id>-1`, `<id>-2` and so on, and no such key. */
  readonly copies?: number;
  /** Your own data, such as the name of a picture. It is kept, never read, and outside the fingerprint. */
  readonly meta?: Json;
} & (
  | { readonly score: Score | readonly Score[] }
  | { readonly ability: Ability }
  | { readonly winsOnTie: true }
  | { readonly protects: true }
  | { readonly lowestWins: true }
  | { readonly textOnly: true; readonly text: Localized | Translations }
);

/** A deck of rule cards, as plain JSON. */
export interface Deck {
  /** The name that states and records carry. */
  readonly id: string;
  /** At most 1,000. Their order affects the shuffle. */
  readonly rules: readonly RuleCard[];
}

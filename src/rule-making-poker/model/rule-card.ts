import type { Json } from '../../core/json.js';
import type { Ability } from './abilities.js';
import type { Score } from './scores.js';

/** Names one physical rule card within its deck. */
export type RuleId = string;

/** Text in any languages, by language tag, such as `ja` or `pt-BR`. */
export interface Translations {
  /** In English. */
  readonly en?: string;
  /** In Korean. */
  readonly ko?: string;
  /** In the language of this tag. */
  readonly [tag: string]: string | undefined;
}

/** A rule card. It needs at least one of `score`, `ability`, `winsOnTie`, `protects`, `lowestWins` and `textOnly`. */
export type RuleCard = {
  /** Unique within the deck. */
  readonly id: RuleId;
  /** What the card is called. */
  readonly name?: Translations;
  /** What is printed on the card. Required with `textOnly`, and with a custom score or ability. */
  readonly text?: Translations;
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
  | { readonly textOnly: true; readonly text: Translations }
);

/** A deck of rule cards, as plain JSON. */
export interface Deck {
  /** The name that states and records carry. */
  readonly id: string;
  /** At most 1,000. Their order affects the shuffle. */
  readonly rules: readonly RuleCard[];
}

/** The flags that are each enough to make a rule. */
export const ACTING_FLAGS = ['winsOnTie', 'protects', 'lowestWins', 'textOnly'] as const;

export function partsOf({ score }: RuleCard): readonly Score[] {
  if (score === undefined) return [];
  return 'kind' in score ? [score] : score;
}

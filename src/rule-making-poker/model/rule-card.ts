import type { Json } from '../../core/json.js';
import type { Ability } from './abilities.js';
import type { GroupsScore, Score } from './scores.js';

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

/**
 * A rule card. It needs at least one of `score`, `ability`, `winsWhen`, `winsOnTie`, `protects`, `lowestWins`,
 * `passesLeft` and `textOnly`.
 */
export type RuleCard = {
  /** Unique within the deck. */
  readonly id: RuleId;
  /** What the card is called. */
  readonly name?: Translations;
  /** What is printed on the card. Required with `textOnly`, and with a custom score or ability. */
  readonly text?: Translations;
  /**
   * The parts of a list add up. A card counts once within a rule: the `groups` parts with positive points share no
   * card, and a joker has one face among them. Other parts, and those with `whose` or `when`, read the whole field.
   */
  readonly score?: Score | readonly Score[];
  /** Each part of `score` uses all the cards again, and picks the jokers' faces again. */
  readonly reuseCards?: boolean;
  /** If this score is above 0 at the end, the holder wins. It adds no points, and cannot be a `multiply`. */
  readonly winsWhen?: Score;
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
  /** At the end of each round it moves to the next seat clockwise. That is not acquiring it, and nothing stops it. */
  readonly passesLeft?: boolean;
  /** It does nothing but count as a rule held. It may have `giveAway`, but nothing else that acts. */
  readonly textOnly?: boolean;
  /** Reading the deck turns it into this many rules, with the ids `<id>-1`, `<id>-2` and so on, and no such key. */
  readonly copies?: number;
  /** Your own data, such as the name of a picture. It is kept, never read, and outside the fingerprint. */
  readonly meta?: Json;
} & (
  | { readonly score: Score | readonly Score[] }
  | { readonly ability: Ability }
  | { readonly winsWhen: Score }
  | { readonly winsOnTie: true }
  | { readonly protects: true }
  | { readonly lowestWins: true }
  | { readonly passesLeft: true }
  | { readonly textOnly: true; readonly text: Translations }
);

/** A deck of rule cards, as plain JSON. */
export interface Deck {
  /** The name that states and records carry. */
  readonly id: string;
  /** At most 1,000. Their order affects the shuffle. */
  readonly rules: readonly RuleCard[];
}

/** The keys with an object that are each enough to make a rule. */
export const ACTING_KEYS = ['score', 'ability', 'winsWhen'] as const;

/** The flags that are each enough to make a rule. */
export const ACTING_FLAGS = ['winsOnTie', 'protects', 'lowestWins', 'passesLeft', 'textOnly'] as const;

export function partsOf({ score }: RuleCard): readonly Score[] {
  if (score === undefined) return [];
  return 'kind' in score ? [score] : score;
}

function competesForCards(score: Score): score is GroupsScore {
  return score.kind === 'groups' && score.points > 0 && !score.when && !score.whose;
}

/** The parts of a rule's list that share the cards, so that none counts in two of them. There are none, or several. */
export function sharedParts(rule: RuleCard): readonly GroupsScore[] {
  const parts = rule.reuseCards ? [] : partsOf(rule).filter(competesForCards);
  return parts.length > 1 ? parts : [];
}

/** Every score that a rule names: its parts, and its `winsWhen`. */
export function scoresOf(rule: RuleCard): readonly Score[] {
  return rule.winsWhen ? [...partsOf(rule), rule.winsWhen] : partsOf(rule);
}

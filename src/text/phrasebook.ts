/** What a language must be able to say. Each table is complete, so the compiler names a missing phrase. */

import type { Fault } from '../core/faults/fault.js';
import type { RuleMakingPokerFault } from '../core/faults/rule-making-poker.js';
import type { VoodooPrinceFault } from '../core/faults/voodoo-prince.js';
import type { Forfeit, Seat } from '../core/types.js';
import type * as poker from '../rule-making-poker/index.js';
import type * as voodoo from '../voodoo-prince/index.js';
import type { Status } from './status.js';

/**
 * A card of either game.
 *
 * @inline
 */
export type DescribedCard = voodoo.Card | poker.Card;

/**
 * Every action that can be described: those of both games, and a forfeit.
 *
 * @inline
 */
export type DescribedAction = voodoo.Action | poker.Action | Forfeit;

/**
 * An event of either game.
 *
 * @inline
 */
export type DescribedEvent = voodoo.Event | poker.Event;

/** The choice for an ability. A custom one comes with its label, or with its value as JSON if it has none. */
export type DescribedChoice =
  Exclude<poker.Choice, { readonly kind: 'custom' }> | { readonly kind: 'custom'; readonly label: string };

/** A score that is described from its data. A custom one is described by its rule's `text`. */
export type BuiltInScore = Exclude<poker.Score, { readonly kind: 'custom' }>;

/** An ability that is described from its data. */
export type BuiltInAbility = Exclude<poker.Ability, { readonly kind: 'custom' }>;

/** One thing to say about what a rule scored. */
export type Result =
  | { readonly type: 'rule'; readonly rule: poker.RuleId; readonly points: number }
  /** It follows the sentence of that part of the rule. `groups` holds the names of the cards that counted. */
  | { readonly type: 'part'; readonly points: number; readonly groups: readonly (readonly string[])[] }
  /** The name of a joker among those cards. */
  | { readonly type: 'joker'; readonly card: poker.Joker; readonly face: poker.Face }
  | { readonly type: 'cards-count-once' }
  | { readonly type: 'no-score' };

/** What things are called in one description. Each function speaks the language of that description. */
export interface Words {
  /** The name of the player in a seat. */
  player(seat: Seat): string;
  /** The names of several players, as one list. */
  players(seats: readonly Seat[]): string;
  /** The name of a rule card, in quotation marks. */
  rule(id: poker.RuleId): string;
  /** The name of a card of either game. */
  card(card: string): string;
  /** The name of a colour of Voodoo Prince. */
  color(color: voodoo.Color): string;
  /** What a rule card is used for, from the phrases in `choices`. */
  choice(choice: poker.Choice, rule: poker.RuleId): string;
  /** The sentence for a fault, such as the `cause` of another. */
  fault(fault: Fault): string;
  /** The sentence for a score, such as a part of another. */
  score(score: BuiltInScore): string;
}

/** One phrase for each member of a union, by the value of its `Key`. */
export type PhraseTable<Union extends Record<Key, string>, Key extends string> = {
  readonly [Name in Union[Key]]: (data: Union & Record<Key, Name>, words: Words) => string;
};

/** The phrases of a language, by topic. Later releases add to it, so write your own language as `Phrases`. */
export interface PhraseTables {
  /** The colours of Voodoo Prince. */
  readonly colors: Readonly<Record<voodoo.Color, string>>;
  /** The two jokers. */
  readonly jokers: Readonly<Record<poker.Joker, string>>;
  /** A line for a log, by the event's `type`. */
  readonly events: PhraseTable<DescribedEvent, 'type'>;
  /** A label for a button, by the action's `type`. */
  readonly actions: PhraseTable<DescribedAction, 'type'>;
  /** A sentence for a player, by the fault's `code`. */
  readonly faults: PhraseTable<Fault, 'code'>;
  /** What follows the name of a rule card that is used, by the choice's `kind`. */
  readonly choices: PhraseTable<DescribedChoice, 'kind'>;
  /** A sentence of a rule card, by the score's `kind`. */
  readonly scores: PhraseTable<BuiltInScore, 'kind'>;
  /** A sentence of a rule card, by the ability's `kind`. */
  readonly abilities: PhraseTable<BuiltInAbility, 'kind'>;
  /** A sentence about a view, by the `type` of what there is to say. */
  readonly statuses: PhraseTable<Status, 'type'>;
  /** A piece of `describeScore`, by the `type` of what there is to say. */
  readonly results: PhraseTable<Result, 'type'>;
  /** A sentence of a rule card, by the key that is `true`. */
  readonly flags: Readonly<
    Record<
      'forced' | 'protects' | 'lowestWins' | 'winsOnTie' | 'giveAway' | 'passesLeft' | 'reuseCards',
      string
    >
  >;
}

/** A whole language. */
export interface Phrasebook extends PhraseTables {
  player(seat: Seat, name: string | undefined): string;
  players(names: readonly string[]): string;
  winsWhen(score: BuiltInScore, words: Words): string;
}

// What the files of a language each hold.

type SharedEventType = 'round-started' | 'game-ended' | 'forfeited';
type OwnEvents<Type extends DescribedEvent['type']> = Pick<
  Phrasebook['events'],
  Exclude<Type, SharedEventType>
>;

export interface VoodooPhrases {
  readonly events: OwnEvents<voodoo.Event['type']>;
  readonly actions: Pick<Phrasebook['actions'], voodoo.Action['type']>;
  readonly faults: Pick<Phrasebook['faults'], VoodooPrinceFault['code']>;
}

export interface PokerPhrases {
  readonly events: OwnEvents<poker.Event['type']>;
  readonly actions: Pick<Phrasebook['actions'], poker.Action['type']>;
  readonly faults: Pick<Phrasebook['faults'], RuleMakingPokerFault['code']>;
}

export interface SharedPhrases {
  readonly events: Pick<Phrasebook['events'], SharedEventType>;
  readonly actions: Pick<Phrasebook['actions'], 'forfeit'>;
  readonly faults: Omit<Phrasebook['faults'], VoodooPrinceFault['code'] | RuleMakingPokerFault['code']>;
}

export type Phase = voodoo.Phase | poker.Phase;
export type Decider = poker.Outcome['decidedBy'] | 'winning-rule';

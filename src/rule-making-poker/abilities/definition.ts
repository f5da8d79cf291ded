/**
 * What the file of one ability must say. `kinds.ts` lists them all. The reducer and the simulator both play by these
 * files. One names rules and cards by text and the other by numbers, so an ability never looks inside them.
 */
import * as v from 'valibot';
import type { Schema } from '../../core/schema.js';
import type { Seat } from '../../core/types.js';
import type { Ability, AbilityFlags } from '../model/abilities.js';
import type { Choice } from '../model/types.js';

/** The kinds of built-in abilities. */
export type Kind = Exclude<Ability['kind'], 'custom'>;
export type AbilityOf<K extends Ability['kind']> = Extract<Ability, { readonly kind: K }>;
export type ChoiceOf<K extends Choice['kind']> = Extract<Choice, { readonly kind: K }>;

/** All that an ability can ask its user to pick. Each is a key of the choice, but `cell` is its `row` and `col`. */
export interface Picks<Rule, Card, Place> {
  /** A rule of the user, other than the one that is used. */
  ownRule: Rule;
  /** A rule of an opponent who is not protected. */
  theirRule: Rule;
  /** A discarded rule that may come back. */
  discardedRule: Rule;
  ownCard: Card;
  /** A second card of the user. Each pair is listed once, and accepted in either order. */
  otherCard: Card;
  theirCard: Card;
  openCard: Card;
  /** A cell to which `ownCard` can move. */
  cell: Place;
  /** An opponent. */
  seat: Seat;
}

export type PickName = keyof Picks<unknown, unknown, unknown>;
type PickOf<K extends Kind> = PickName &
  ('row' extends keyof ChoiceOf<K> ? keyof ChoiceOf<K> | 'cell' : keyof ChoiceOf<K>);

/** What an ability can do to the table. Look things up before you move any of them. */
export interface Board<Rule, Card, Place> {
  readonly user: Seat;
  holderOf(rule: Rule): Seat;
  /** Where a card lies that is in a field. */
  placeOf(card: Card): Place;
  moveRule(rule: Rule, to: Seat | 'discard'): void;
  moveCard(card: Card, to: Place | 'discard'): void;
  /** The user gets the top rule of the deck. */
  drawRule(): void;
  /** Turns up more cards. The user may then take an open card. */
  revealCards(count: number): void;
  skipTurn(seat: Seat): void;
  reverse(): void;
  endGame(): void;
}

/** A schema for each key of a type. A key that is missing, one too many or a wrong value does not compile. */
export type KeySchemas<T> = { readonly [Key in Exclude<keyof T, 'kind'>]: Schema<T[Key]> };

export interface Definition<K extends Kind> {
  /**
   * Its keys in a deck, beside `kind`. The deck's schema and its fingerprint are both made from these. Stored games
   * depend on the fingerprint, so a further key must be optional and come last.
   */
  readonly keys: KeySchemas<AbilityOf<K>>;
  /** What its user picks: two things at most. If there is nothing to pick from, it cannot be used. */
  readonly picks: readonly PickOf<K>[];
  /** It cannot be used while this deck is empty. */
  readonly needs?: 'cards' | 'rules';
  /** A rule with this ability cannot be taken from the discards. */
  readonly staysDiscarded?: true;
  /** What a legal choice does. */
  act<Rule, Card, Place>(
    board: Board<Rule, Card, Place>,
    picked: Pick<Picks<Rule, Card, Place>, PickOf<K>>,
    ability: AbilityOf<K>,
  ): void;
}

/** The definition of an ability whose kind is not known. Call `act` only with its own picks and its own ability. */
export interface AnyDefinition extends Pick<Definition<Kind>, 'needs' | 'staysDiscarded'> {
  readonly picks: readonly PickName[];
  act<Rule, Card, Place>(
    board: Board<Rule, Card, Place>,
    picked: Partial<Picks<Rule, Card, Place>>,
    ability: Ability,
  ): void;
}

const flag: Schema<boolean | undefined> = v.optional(v.boolean());

/** The keys that nearly every ability has. */
export const FLAGS: KeySchemas<AbilityFlags> = { reusable: flag, forced: flag };

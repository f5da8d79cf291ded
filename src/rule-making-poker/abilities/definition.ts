/** What the file of one ability must say. `kinds.ts` lists them all. */

import * as v from 'valibot';
import type { Schema } from '../../core/schema.js';
import type { Seat } from '../../core/types.js';
import type { Ability, AbilityFlags } from '../model/abilities.js';
import type { RuleId } from '../model/rule-card.js';
import type { RulesInPlay } from '../model/rules-in-play.js';
import type { Choice, Effect, State } from '../model/types.js';

export type Kind = Ability['kind'];
export type AbilityOf<K extends Kind> = Extract<Ability, { readonly kind: K }>;
export type ChoiceOf<K extends Kind> = Extract<Choice, { readonly kind: K }>;

/** An ability at the moment of its use. */
export interface Use {
  readonly book: RulesInPlay;
  /** The state before anything has happened: the used rule is still held. */
  readonly state: State;
  readonly seat: Seat;
  readonly rule: RuleId;
}

/** A schema for each key of a type. A key that is missing, one too many or a wrong value does not compile. */
type KeySchemas<T> = { readonly [Key in Exclude<keyof T, 'kind'>]: Schema<T[Key]> };

export interface Definition<K extends Kind> {
  /**
   * Its keys in a deck, beside `kind`. The deck's schema and its fingerprint are both made from these. Stored games
   * depend on the fingerprint, so a further key must be optional and come last.
   */
  readonly keys: KeySchemas<AbilityOf<K>>;
  /** A well-formed copy of an untrusted choice, without its unknown keys. Throws `malformed-action`. */
  readChoice(fields: Readonly<Record<string, unknown>>): ChoiceOf<K>;
  /** Every legal choice, in a stable order. With none, the ability cannot be used. */
  choices(use: Use, ability: AbilityOf<K>): ChoiceOf<K>[];
  /** Refuses an illegal choice, and says what a legal one does. */
  effects(use: Use, choice: ChoiceOf<K>, ability: AbilityOf<K>): Effect[];
  /** For a choice that can be spelled in many ways: the spelling that was offered. Refuses one that was not. */
  asOffered?(use: Use, choice: ChoiceOf<K>, ability: AbilityOf<K>): ChoiceOf<K>;
  /** For effects that cannot be trusted: runs `apply`, and says whose fault it is if that fails. */
  blame?<T>(use: Use, ability: AbilityOf<K>, apply: () => T): T;
}

const flag: Schema<boolean | undefined> = v.optional(v.boolean());

/** The keys that nearly every ability has. */
export const FLAGS: KeySchemas<AbilityFlags> = { reusable: flag, forced: flag };

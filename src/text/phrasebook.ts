import type { Ability } from '../rule-making-poker/abilities/types.js';
import type { Card as PokerCard } from '../rule-making-poker/cards.js';
import type { RuleId, Score } from '../rule-making-poker/deck/types.js';
import type {
  Action as PokerAction,
  Event as PokerEvent,
  Phase as PokerPhase,
} from '../rule-making-poker/types.js';
import type { Fault } from '../types/fault.js';
import type { Seat } from '../types/game.js';
import type { Color, Card as VoodooCard } from '../voodoo-prince/cards.js';
import type {
  Action as VoodooAction,
  Event as VoodooEvent,
  Phase as VoodooPhase,
} from '../voodoo-prince/types.js';

/** A card of either game. */
export type AnyCard = VoodooCard | PokerCard;

/** An action of either game. */
export type AnyAction = VoodooAction | PokerAction;

/** An event of either game. */
export type AnyEvent = VoodooEvent | PokerEvent;

export type Phase = VoodooPhase | PokerPhase;

/** What things are called in one description, in its language. */
export interface Names {
  player(seat: Seat): string;
  rule(id: RuleId): string;
  card(card: string): string;
}

export type BuiltInScore = Exclude<Score, { kind: 'custom' }>;
export type BuiltInAbility = Exclude<Ability, { kind: 'custom' }>;

/** One language. Each function is an exhaustive switch, so a missing translation does not compile. */
export interface Phrasebook {
  readonly colors: Readonly<Record<Color, string>>;
  readonly jokers: Readonly<Record<'black-joker' | 'red-joker', string>>;
  readonly winsOnTie: string;
  readonly giveAway: string;
  player(seat: Seat, name: string | undefined): string;
  fault(fault: Fault, names: Names): string;
  event(event: AnyEvent, names: Names): string;
  action(action: AnyAction, names: Names): string;
  score(score: BuiltInScore): string;
  ability(ability: BuiltInAbility): string;
}

import type { Seat } from './game.js';
import type { GameRecord } from './record.js';

/** What is wrong with one part of some data. Later releases may add reasons. */
export type IssueReason =
  | 'missing'
  | 'unknown-key'
  | 'invalid-value'
  | 'too-large'
  | 'not-json'
  | 'duplicate'
  | 'inconsistent'
  | 'other-game'
  | 'other-deck'
  | 'never-scores'
  | 'no-function'
  | 'custom-failed'
  | 'unreadable'
  | 'ambiguous';

/** One thing that is wrong with options, a save, a record, a deck, an argument or typed text. */
export interface Issue {
  /** Where it is, such as `rules[3].score.size`. Empty for the value as a whole. */
  readonly path: string;
  /** What kind of thing is wrong. */
  readonly reason: IssueReason;
  /** The cause in English. The wording may change between releases. */
  readonly message: string;
  /** What would be right, in a notation that needs no translation, such as `<=5`. */
  readonly expected?: string;
  /** The typed text that could not be read. */
  readonly text?: string;
  /** The id of the rule card that it belongs to. */
  readonly rule?: string;
}

/** The codes for data that is not what it should be, as opposed to a move that is against the rules. */
export type DataFaultCode =
  | 'invalid-options'
  | 'malformed-action'
  | 'invalid-state'
  | 'invalid-deck'
  | 'invalid-record'
  | 'invalid-argument'
  | 'invalid-text';

/** The details of a fault in data. */
export interface DataFault<Code extends DataFaultCode = DataFaultCode> {
  /** Which kind of data it is. */
  readonly code: Code;
  /** The path of the first issue. */
  readonly path: string;
  /** What is wrong; never empty. */
  readonly issues: readonly Issue[];
}

/** Why a card cannot go in a cell. */
export type PlacementReason = 'first-card' | 'occupied' | 'detached' | 'too-large';

/** Why the choice for an ability, or for a gift, is refused. */
export type ChoiceReason =
  | 'no-ability'
  | 'other-ability'
  | 'not-the-new-rule'
  | 'not-own-rule'
  | 'not-their-rule'
  | 'not-own-card'
  | 'same-card'
  | 'not-offered'
  | 'not-the-gift'
  | 'not-an-opponent';

/**
 * Why something was refused, as plain JSON: a stable `code`, typed details, and an English `message` whose
 * wording may change. Later releases may add codes and reasons.
 */
export type Fault = { readonly message: string } & (
  | { [Code in DataFaultCode]: DataFault<Code> }[Exclude<DataFaultCode, 'invalid-record'>]
  | (DataFault<'invalid-record'> & {
      /** The index of the action that was refused. */
      readonly index?: number;
      /** Why the options or that action were refused. */
      readonly cause?: Fault;
    })
  | { readonly code: 'unsupported-format'; readonly format: number }
  | { readonly code: 'game-over' }
  | { readonly code: 'not-your-turn'; readonly player: Seat; readonly currentPlayer: Seat }
  | { readonly code: 'wrong-phase'; readonly phase: string; readonly action: string }
  | { readonly code: 'card-not-in-hand'; readonly card: string }
  | { readonly code: 'must-follow-color'; readonly color: 'red' | 'yellow' | 'green' | 'blue' | 'purple' }
  | { readonly code: 'not-available'; readonly reason: 'card-not-open'; readonly card: string }
  | {
      readonly code: 'not-available';
      readonly reason: 'rule-not-open' | 'rule-not-held';
      readonly rule: string;
    }
  | {
      readonly code: 'illegal-placement';
      readonly reason: PlacementReason;
      readonly row: number;
      readonly col: number;
    }
  | { readonly code: 'illegal-choice'; readonly reason: ChoiceReason; readonly rule: string }
  | { readonly code: 'cannot-pass' }
  | {
      readonly code: 'bot-failed';
      readonly player: Seat;
      /** The game up to the decision that failed. */
      readonly record: GameRecord;
      /** The seed of the bots' generators, to run the same match again. */
      readonly botSeed: string;
      /** Why the bot's action was refused. Absent if the bot threw. */
      readonly cause?: Fault;
    }
);

/** Every code that a `Fault` can have. */
export type FaultCode = Fault['code'];

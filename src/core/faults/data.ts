/** What is wrong with one part of some data. Later releases may add reasons. */
export type IssueReason =
  | 'missing'
  | 'unknown-key'
  | 'invalid-value'
  | 'too-large'
  | 'not-json'
  | 'not-utf8'
  | 'duplicate'
  | 'inconsistent'
  | 'other-game'
  | 'other-deck'
  | 'other-rules'
  | 'misplaced'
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
  /** For an unknown key: the known key that is most like it. */
  readonly nearest?: string;
  /** The typed text that could not be read. */
  readonly text?: string;
  /** Where in JSON text it is, counted from 1. */
  readonly line?: number;
  /** Where in that line it is, counted from 1. */
  readonly column?: number;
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

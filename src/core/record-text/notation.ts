/** What a game says about its own text. The rest of the text is the same for every game. */
import type { GameTypes, Seat } from '../types.js';
import type { Reader } from './reader.js';

/** How the tag of one option is written and read. */
export interface TagValue<Value> {
  write(value: Value): string;
  read(reader: Reader): Value;
}

export const INTEGER: TagValue<number> = { write: String, read: (reader) => reader.integer() };

/** The options that every game has. */
type SharedOption = 'players' | 'seed' | 'firstPlayer';

export interface Notation<T extends GameTypes> {
  /** A tag for each of the game's own options. One that is missing does not compile. */
  readonly options: {
    readonly [Key in Exclude<keyof T['options'], SharedOption>]-?: TagValue<NonNullable<T['options'][Key]>>;
  };
  /** Whole house rules from some of them. Throws `invalid-record`. */
  resolveRules(given: unknown): object;
  roundOf(state: T['state']): number;
  /** A comment for the start of a round, if the text would otherwise not show something that a reader needs. */
  noteOn(state: T['state']): string | null;
  /** What stands before the action: a new line, or a space. With a `label`, it is followed by the seat. */
  lead(state: T['state'], lastSeat: Seat | null, seat: Seat): { newLine: boolean; label: boolean };
  /** The action without its seat. */
  write(state: T['state'], action: T['action']): string;
  /** Reads an action. `seat` is `undefined` if the text names none. The engine checks the result. */
  read(reader: Reader, state: T['state'], seat: Seat | undefined): T['action'];
  /** The action that goes without saying, if one must come before `next` in this state. */
  implied(state: T['state'], next: T['action']): T['action'] | null;
}

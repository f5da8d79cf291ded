/** The lists of a log. An entry counts, and can be wrong, only once the game has turned it up. */
import { dataFault, quote, refuse } from '../../core/errors.js';
import type { IssueReason } from '../../core/faults/data.js';
import type { Fault } from '../../core/faults/fault.js';
import type { Needs } from './types.js';

/** One list of a log, read against the deck that its entries come from. */
export interface Entries<Item extends string> {
  readonly what: Needs['what'];
  readonly listed: readonly unknown[];
  /** Where in `listed` this deck starts. Each draw for a tie is from a fresh one. */
  readonly start: number;
  /** The whole deck, top first: the listed entries up to the first wrong one, and then the rest in any order. */
  readonly order: readonly Item[];
  /** How many at the top of `order` are from the log. */
  readonly known: number;
}

export function readEntries<Item extends string>(
  what: Needs['what'],
  deck: readonly Item[],
  listed: readonly unknown[],
  start: number = 0,
): Entries<Item> {
  const rest = new Set<unknown>(deck);
  let known = 0;
  while (rest.delete(listed[start + known])) known++;
  // Each of these was in the deck.
  const order = [...listed.slice(start, start + known), ...rest] as Item[];
  return { what, listed, start, order, known };
}

export function refuseEntry(path: string, reason: IssueReason, cause: Fault, index?: number): never {
  const fault = dataFault('invalid-record', [{ path, reason, message: cause.message }]);
  refuse({ ...fault, ...(index !== undefined && { index }), cause });
}

function refuseWrongEntry({ what, listed, start, order, known }: Entries<string>): never {
  const path = `${what}[${start + known}]`;
  const entry = listed[start + known];
  const item = typeof entry === 'string' && entry.length <= 200 ? entry : quote(entry);
  const isRepeat = order.some((other) => other === entry);
  const reason = isRepeat ? 'already-seen' : 'not-in-deck';
  const message = `${quote(entry)} ${isRepeat ? 'has already left the deck' : 'is not in the deck'}.`;
  refuseEntry(path, isRepeat ? 'duplicate' : 'invalid-value', {
    code: 'cannot-turn-up',
    reason,
    what,
    item,
    message,
  });
}

/** What the log lacks once `count` entries have left the deck. Refuses a wrong entry among them. */
export function shortfall(entries: Entries<string>, count: number): Needs | null {
  const { what, listed, start, known } = entries;
  if (count <= known) return null;
  if (start + known < listed.length) refuseWrongEntry(entries);
  return { what, count: count - known };
}

/** Refuses a log whose actions go on past something that it does not list. */
export function refuseGap({ what, count }: Needs, listed: number): never {
  const message = `Before the next action, ${count} more must be listed in "${what}".`;
  refuseEntry(`${what}[${listed}]`, 'missing', { code: 'not-listed', what, count, message });
}

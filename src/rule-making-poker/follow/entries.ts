/** The lists of a log. An entry counts, and can be wrong, only once the game has turned it up. */
import { quote } from '../../core/errors.js';
import { contradicting, refuseEntry } from '../../core/table-log.js';
import type { Needs } from './types.js';

/** The path of each card, or of each rule, that lay on the table when the log began. */
export type Places = ReadonlyMap<unknown, string>;

/** One list of a log, read against the deck that its entries come from. */
export interface Entries<Item extends string> {
  readonly what: Needs['what'];
  readonly listed: readonly unknown[];
  /** Where in `listed` this deck starts. Each draw for a tie is from a fresh one. */
  readonly start: number;
  readonly onTable: Places;
  /** The whole deck, top first: the listed entries up to the first wrong one, and then the rest in any order. */
  readonly order: readonly Item[];
  /** How many at the top of `order` are from the log. */
  readonly known: number;
}

/** The deck holds `all` that is not `onTable`. */
export function readEntries<Item extends string>(
  what: Needs['what'],
  all: readonly Item[],
  onTable: Places,
  listed: readonly unknown[],
  start: number = 0,
): Entries<Item> {
  const rest = new Set<unknown>(all.filter((item) => !onTable.has(item)));
  let known = 0;
  while (rest.delete(listed[start + known])) known++;
  // Each of these was in the deck.
  const order = [...listed.slice(start, start + known), ...rest] as Item[];
  return { what, listed, start, onTable, order, known };
}

export function refuseUnknown(path: string, what: Needs['what'], entry: unknown): never {
  const item = typeof entry === 'string' && entry.length <= 200 ? entry : quote(entry);
  const message = `${quote(entry)} is not in the deck.`;
  refuseEntry(path, { code: 'cannot-turn-up', reason: 'not-in-deck', what, item, message }, 'invalid-value');
}

function refuseWrongEntry({ what, listed, start, onTable, known }: Entries<string>): never {
  const index = start + known;
  const entry = listed[index];
  const first = listed.indexOf(entry, start);
  const earlier = first >= 0 && first < index ? `${what}[${first}]` : onTable.get(entry);
  const path = `${what}[${index}]`;
  if (earlier === undefined) refuseUnknown(path, what, entry);
  const message = `${quote(entry)} has already left the deck.`;
  const cause = {
    code: 'cannot-turn-up',
    reason: 'already-seen',
    what,
    item: String(entry),
    message,
  } as const;
  refuseEntry(path, contradicting(cause, earlier), 'duplicate');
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
  refuseEntry(`${what}[${listed}]`, { code: 'not-listed', what, count, message }, 'missing');
}

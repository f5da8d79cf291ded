/**
 * What a custom ability offers. A bot tries each of thousands of choices, and each try must find its choice in the
 * list. So the latest long lists are kept. That is safe, since the deck's functions are pure and see only the table.
 */
import { isJson, isRecord, type Json } from '../../core/json.js';
import { checkSize } from '../../core/schema.js';
import { verdict } from '../../core/verdict.js';
import type { RulesInPlay } from '../model/rules-in-play.js';
import { tableOf } from '../model/table.js';
import { askForChoices, type Call } from './custom-calls.js';

export interface Offer {
  /** Each value as JSON text, in the order offered. */
  readonly texts: ReadonlySet<string>;
  /** The same, by `withSortedKeys`. It is made when it is first needed. */
  bySortedKeys?: ReadonlyMap<string, string>;
}

/** A shorter list is made again about as fast as it would be found. */
const LONG_LIST = 32;
/** About how much memory the lists of one game may take. A longer list is still kept, alone. */
const BYTES_KEPT = 8_000_000;
const BYTES_PER_ENTRY = 40;

interface Kept {
  /** By all that the function saw. The one that was used last comes last. */
  readonly offers: Map<string, Offer>;
  bytes: number;
}

const keptByGame: WeakMap<RulesInPlay, Kept> = /* @__PURE__ */ new WeakMap();

function keyOf({ state, seat, rule }: Call): string {
  return JSON.stringify([rule, seat, tableOf(state)]);
}

function bytesOf(key: string, { texts }: Offer): number {
  let bytes = key.length;
  for (const text of texts) bytes += text.length + BYTES_PER_ENTRY;
  return bytes;
}

function keep(call: Call, offer: Offer): void {
  const kept = keptByGame.get(call.book) ?? { offers: new Map<string, Offer>(), bytes: 0 };
  keptByGame.set(call.book, kept);
  const key = keyOf(call);
  kept.bytes += bytesOf(key, offer);
  for (const [oldKey, old] of kept.offers) {
    if (kept.bytes <= BYTES_KEPT) break;
    kept.offers.delete(oldKey);
    kept.bytes -= bytesOf(oldKey, old);
  }
  kept.offers.set(key, offer);
}

function findKept(call: Call): Offer | undefined {
  const offers = keptByGame.get(call.book)?.offers;
  if (offers === undefined) return undefined;
  const key = keyOf(call);
  const offer = offers.get(key);
  if (offer !== undefined && offers.delete(key)) offers.set(key, offer);
  return offer;
}

export function offerOf(call: Call): Offer {
  const known = findKept(call);
  if (known !== undefined) return known;
  const offer = { texts: askForChoices(call) };
  if (offer.texts.size >= LONG_LIST) keep(call, offer);
  return offer;
}

function withSortedKeys(value: Json): string {
  return JSON.stringify(value, (_, part: Json) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** The offered text that equals an untrusted value, in any order of keys. */
export function findOffered(offer: Offer, value: unknown): string | undefined {
  const isTooLarge = verdict('state', () => checkSize('malformed-action', value)) !== null;
  if (isTooLarge || !isJson(value)) return undefined;
  const text = JSON.stringify(value);
  if (offer.texts.has(text)) return text;
  offer.bySortedKeys ??= new Map(
    [...offer.texts].map((offered) => [withSortedKeys(JSON.parse(offered)), offered]),
  );
  return offer.bySortedKeys.get(withSortedKeys(value));
}

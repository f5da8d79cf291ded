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
const LISTS_KEPT = 8;

/** For each game, its offers by all that the function saw. The one that was used last comes last. */
const keptOffers: WeakMap<RulesInPlay, Map<string, Offer>> = /* @__PURE__ */ new WeakMap();

function keyOf({ state, seat, rule }: Call): string {
  return JSON.stringify([rule, seat, tableOf(state)]);
}

export function offerOf(call: Call): Offer {
  const kept = keptOffers.get(call.book);
  const offer = kept?.get(keyOf(call)) ?? { texts: askForChoices(call) };
  if (offer.texts.size < LONG_LIST) return offer;
  const offers = kept ?? new Map<string, Offer>();
  const key = keyOf(call);
  offers.delete(key);
  offers.set(key, offer);
  if (offers.size > LISTS_KEPT) offers.delete([...offers.keys()][0]);
  keptOffers.set(call.book, offers);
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

import type { Json } from '../../core/json.js';

/**
 * What the fingerprint holds for each key of `T`, so that no key can be forgotten. Stored games depend on the order.
 * A key that is added to a released type must give `undefined` for its default, and is then left out.
 */
export type Key<T> = { readonly [Name in keyof T & string]: Json | undefined };

export function listKey<T>(key: Key<T>): Json {
  return Object.values<Json | undefined>(key).filter((value) => value !== undefined);
}

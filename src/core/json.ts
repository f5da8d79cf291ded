/** Any value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** Whether a value survives `JSON.stringify` unchanged. Check its depth first. */
export function isJson(value: unknown): value is Json {
  if (Array.isArray(value)) return Array.from(value).every(isJson);
  if (isRecord(value)) {
    return Object.prototype.toString.call(value) === '[object Object]' && Object.values(value).every(isJson);
  }
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** Whether an object has a key of its own. An inherited one, such as `constructor`, does not count. */
export function hasKey(owner: object, key: string): boolean {
  return Object.getOwnPropertyDescriptor(owner, key) !== undefined;
}

export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Whether two JSON values are equal, in any key order. It looks no deeper than `known` goes. */
export function sameJson(known: unknown, other: unknown): boolean {
  if (Array.isArray(known)) {
    return (
      Array.isArray(other) && known.length === other.length && known.every((x, i) => sameJson(x, other[i]))
    );
  }
  if (!isRecord(known) || !isRecord(other)) return known === other;
  const keys = Object.keys(known);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => hasKey(other, key) && sameJson(known[key], other[key]))
  );
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Hostile JSON: anything at all, and valid values with one part damaged. */
import * as fc from 'fast-check';
import { copy, objectsIn } from './checks.js';

const KEYS = ['__proto__', 'constructor', 'prototype', 'toString', 'length', 'kind', 'type'];

const nasty = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 17 }),
  fc.constantFrom(...KEYS, null, true, -0, 0.5, 1e9, 2 ** 53, -1e308, '', 'red-joker', [], {}, [[]], [null]),
  fc
    .constantFrom('{"__proto__":{"polluted":1}}', '{"toString":1,"valueOf":1}', '{"length":1e9}')
    .map(JSON.parse),
);

/** Sets an own key, as JSON.parse does, even if it is `__proto__`. */
function put(owner, key, value) {
  Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}

function damageOnce([valid, spot, other, how, value, newKey]) {
  const root = [copy(valid)];
  const parts = objectsIn(root).flatMap((owner) => Object.keys(owner).map((key) => [owner, key]));
  // Long lists would take most of the damage, so half of it goes to the keys of objects.
  const fields = parts.filter(([owner]) => !Array.isArray(owner));
  const targets = spot % 2 === 0 && fields.length > 0 ? fields : parts;
  const [owner, key] = targets[(spot >> 1) % targets.length];
  const [source, sourceKey] = parts[other % parts.length];
  const isList = Array.isArray(owner);
  if (how === 'remove' && isList) owner.splice(key, 1);
  else if (how === 'remove') delete owner[key];
  else if (how === 'add') put(owner, isList ? owner.length : newKey, copy(isList ? owner[key] : value));
  else if (how === 'nudge' && typeof owner[key] === 'number') owner[key] += other % 2 ? 1 : -1;
  else put(owner, key, how === 'borrow' ? copy(source[sourceKey]) : structuredClone(value));
  return root[0] ?? null;
}

/** Values of `valid` with one part replaced, removed, added, changed by one, or copied from another part. */
export function damaged(valid) {
  const place = fc.noBias(fc.nat());
  const how = fc.constantFrom('replace', 'replace', 'remove', 'add', 'nudge', 'borrow');
  return fc.tuple(valid, place, place, how, nasty, fc.constantFrom(...KEYS)).map(damageOnce);
}

export const hostile = (valid) => fc.oneof(nasty, fc.jsonValue(), { weight: 8, arbitrary: damaged(valid) });

/** What the solver has proved about positions at the start of a trick. A full memory forgets, but is never wrong. */

/** An entry holds its whole key, the most points that are proved to be safe, and the fewest that are proved not to be. */
export const KEY_SIZE = 6;
export const AT_LEAST = 6;
export const TOO_MANY = 7;
const ENTRY_SIZE = 8;

const FIRST_ENTRIES = 1 << 11;

/** That is 64 MB. */
const MOST_ENTRIES = 1 << 21;

export interface Memory {
  entries: Int32Array;
  /** How many entries it has room for. It is a power of two. */
  room: number;
  added: number;
}

export function createMemory(): Memory {
  return { entries: new Int32Array(FIRST_ENTRIES * ENTRY_SIZE), room: FIRST_ENTRIES, added: 0 };
}

/** How many places are tried for a key. If others have them all, it takes the first from its owner. */
const TRIES = 8;

function hasKey(entries: Int32Array, place: number, keys: Int32Array, from: number): boolean {
  for (let i = 0; i < KEY_SIZE; i++) if (entries[place + i] !== keys[from + i]) return false;
  return true;
}

/** Where the entry of a key starts, or where it would go. */
function placeOf({ entries, room }: Memory, keys: Int32Array, from: number): number {
  let hash = 0;
  for (let i = 0; i < KEY_SIZE; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ keys[from + i], 0x9e3779b1);
  const first = hash >>> Math.clz32(room - 1);
  for (let tries = 0; tries < TRIES; tries++) {
    const place = ((first + tries) & (room - 1)) * ENTRY_SIZE;
    if (entries[place + TOO_MANY] === 0 || hasKey(entries, place, keys, from)) return place;
  }
  return first * ENTRY_SIZE;
}

/** Where the entry of a key starts, or -1 if there is none. No key is all zeros, since some card is left. */
export function find(memory: Memory, key: Int32Array): number {
  const place = placeOf(memory, key, 0);
  return hasKey(memory.entries, place, key, 0) ? place : -1;
}

function grow(memory: Memory): void {
  const old = memory.entries;
  memory.room *= 4;
  memory.entries = new Int32Array(memory.room * ENTRY_SIZE);
  for (let from = 0; from < old.length; from += ENTRY_SIZE) {
    if (old[from + TOO_MANY] === 0) continue;
    const place = placeOf(memory, old, from);
    for (let i = 0; i < ENTRY_SIZE; i++) memory.entries[place + i] = old[from + i];
  }
}

/** Where the entry of a key starts. If there is none, it makes one that says nothing yet. */
export function findOrAdd(memory: Memory, key: Int32Array): number {
  if (memory.added > memory.room / 2 && memory.room < MOST_ENTRIES) grow(memory);
  const place = placeOf(memory, key, 0);
  if (hasKey(memory.entries, place, key, 0)) return place;
  memory.added++;
  for (let i = 0; i < KEY_SIZE; i++) memory.entries[place + i] = key[i];
  memory.entries[place + AT_LEAST] = 0;
  memory.entries[place + TOO_MANY] = 2 ** 30;
  return place;
}

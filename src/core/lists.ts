/** `[make(0), …, make(count - 1)]`. It is made as `replaceAt` makes lists, so that engines meet one kind of array. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const list = new Array<T>(count);
  for (let index = 0; index < count; index++) list[index] = make(index);
  return list;
}

/** `[0, 1, …, count - 1]`. */
export function range(count: number): number[] {
  return times(count, (index) => index);
}

// Hermes has neither `toSorted` nor `at`.

export function sorted<T>(list: readonly T[], compare: (a: T, b: T) => number): T[] {
  return [...list].sort(compare);
}

export function lastOf<T>(list: readonly T[]): T | undefined {
  return list[list.length - 1];
}

// These three are on the path of every move, where a loop into a list of the right length beats the built-ins.

export function replaceAt<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = new Array<T>(list.length);
  for (let i = 0; i < list.length; i++) copy[i] = list[i];
  copy[index] = item;
  return copy;
}

export function append<T>(list: readonly T[], item: T): T[] {
  const copy = new Array<T>(list.length + 1);
  for (let i = 0; i < list.length; i++) copy[i] = list[i];
  copy[list.length] = item;
  return copy;
}

/** A copy without an item that is in the list exactly once. */
export function without<T>(list: readonly T[], item: T): T[] {
  const copy = new Array<T>(list.length - 1);
  let skipped = 0;
  for (let i = 0; i < copy.length; i++) {
    skipped |= +(list[i] === item);
    copy[i] = list[i + skipped];
  }
  return copy;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** Adds an item to the list that a map has under a key. */
export function addTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The items with the highest value, in their order. */
export function allBest<T>(list: readonly T[], value: (item: T) => number): T[] {
  let best: T[] = [];
  let highest = -Infinity;
  for (const item of list) {
    const own = value(item);
    if (own === highest) best.push(item);
    if (own > highest) {
      best = [item];
      highest = own;
    }
  }
  return best;
}

/** The index of the first item that repeats an earlier one, or -1. */
export function firstRepeat(list: readonly unknown[]): number {
  const seen = new Set<unknown>();
  for (let index = 0; index < list.length; index++) {
    if (seen.has(list[index])) return index;
    seen.add(list[index]);
  }
  return -1;
}

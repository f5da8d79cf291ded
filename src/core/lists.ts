/** `[make(0), …, make(count - 1)]`. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < count; index++) list.push(make(index));
  return list;
}

export function replaceAt<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

export function without<T>(list: readonly T[], item: T): T[] {
  return list.filter((other) => other !== item);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** The items with the highest value, in their order. */
export function allBest<T>(list: readonly T[], value: (item: T) => number): T[] {
  const values = list.map(value);
  const best = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return list.filter((_, index) => values[index] === best);
}

/** The index of the first item that repeats an earlier one, or -1. */
export function firstRepeat(list: readonly unknown[]): number {
  const seen = new Set<unknown>();
  return list.findIndex((item) => seen.size === seen.add(item).size);
}

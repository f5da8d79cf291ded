/** A list of numbers that never allocates. Slot 0 holds its size, and the items follow from slot 1. */
export type Pile = Uint16Array;

export function sizeOf(pile: Pile): number {
  return pile[0];
}

export function itemAt(pile: Pile, index: number): number {
  return pile[index + 1];
}

export function setItem(pile: Pile, index: number, item: number): void {
  pile[index + 1] = item;
}

export function clear(pile: Pile): void {
  pile[0] = 0;
}

export function add(pile: Pile, item: number): void {
  pile[++pile[0]] = item;
}

/** Makes room for more items at the end, and gives the index of the first. The caller sets them. */
export function extend(pile: Pile, count: number): number {
  const size = pile[0];
  pile[0] = size + count;
  return size;
}

/** The index of an item, or -1. */
export function indexOf(pile: Pile, item: number): number {
  for (let slot = pile[0]; slot > 0; slot--) {
    if (pile[slot] === item) return slot - 1;
  }
  return -1;
}

/** Takes an item out, and keeps the order of the others. */
export function removeAt(pile: Pile, index: number): void {
  const size = pile[0]--;
  // Starting at `index` would take a branch that a random index defeats.
  for (let slot = 1; slot < size; slot++) pile[slot] = pile[slot + +(slot > index)];
}

/** Takes out an item that is in the pile. */
export function remove(pile: Pile, item: number): void {
  removeAt(pile, indexOf(pile, item));
}

/** Empties one pile on to the end of another. */
export function moveAll(from: Pile, to: Pile): void {
  const size = sizeOf(from);
  const first = extend(to, size);
  for (let index = 0; index < size; index++) setItem(to, first + index, itemAt(from, index));
  clear(from);
}

export function fill(pile: Pile, items: readonly number[]): void {
  pile[0] = items.length;
  for (let index = 0; index < items.length; index++) pile[index + 1] = items[index];
}

export function listOf<T>(pile: Pile, convert: (item: number) => T): T[] {
  const list: T[] = [];
  for (let slot = 1; slot <= pile[0]; slot++) list.push(convert(pile[slot]));
  return list;
}

import { times } from '../../core/lists.js';
import type { Placement } from '../../rule-making-poker/internal.js';
import { FACES, RANKS, rankOf, SIDE, SUITS, suitOf } from '../../rule-making-poker/internal.js';
import type { Numbering, Numbers } from './numbers.js';

/** A cell of an observation has a number for each rank, each suit and each joker. */
export const CELL_SIZE = 19;

/** Writes the index of each of a list's flags within its piece, from `start` on. Returns where it stopped. */
type Locate<Item> = (list: readonly Item[], indexes: Int16Array, start: number) => number;

/**
 * Writes the lists of a table, such as each seat's field, as flags. The lists of a state never change, and most moves
 * leave most of them alone, so for states it `remembers` their flags. The lists of a view may be changed by its owner.
 */
export class Flags {
  /** A slot for each list: its number of flags, and then their indexes. One array keeps them close in memory. */
  private readonly slots: Int16Array;
  private readonly slotSize: number;
  private readonly remembers: boolean;
  private readonly lists: unknown[];

  constructor(lists: number, mostFlags: number, remembers: boolean) {
    this.slotSize = 1 + mostFlags;
    this.slots = new Int16Array(lists * this.slotSize);
    this.remembers = remembers;
    this.lists = times(lists, () => null);
  }

  write<Item>(
    slot: number,
    locate: Locate<Item>,
    list: readonly Item[],
    out: Float32Array,
    offset: number,
  ): void {
    const { slots } = this;
    const start = slot * this.slotSize + 1;
    if (list !== this.lists[slot]) {
      slots[start - 1] = locate(list, slots, start) - start;
      if (this.remembers) this.lists[slot] = list;
    }
    for (let i = start, end = start + slots[start - 1]; i < end; i++) out[offset + slots[i]] = 1;
  }
}

export function locateNames<Name>(number: Numbering<Name>): Locate<Name> {
  return (names, indexes, start) => {
    for (let i = 0; i < names.length; i++) indexes[start + i] = number(names[i]);
    return start + names.length;
  };
}

export function locateField(numbers: Numbers): Locate<Placement> {
  return (field, indexes, start) => {
    const top = numbers.top(field);
    const left = numbers.left(field);
    let end = start;
    for (let i = 0; i < field.length; i++) {
      const cell = ((field[i].row - top) * SIDE + field[i].col - left) * CELL_SIZE;
      const card = numbers.card(field[i].card);
      if (card < FACES.length) {
        indexes[end++] = cell + rankOf(card);
        indexes[end++] = cell + RANKS.length + suitOf(card);
      } else {
        indexes[end++] = cell + RANKS.length + SUITS.length + card - FACES.length;
      }
    }
    return end;
  };
}

import { FACES, RANKS, rankOf, SUITS, suitOf } from '../../rule-making-poker/model/cards.js';
import { SIDE } from '../../rule-making-poker/model/field/cell-set.js';
import type { Placement } from '../../rule-making-poker/model/field/placement.js';
import type { Numbering, Numbers } from './numbers.js';

/** A cell of an observation has a number for each rank, each suit and each joker. */
export const CELL_SIZE = 19;

/** Writes the indexes of a list's flags within its piece, and returns how many there are. */
type Locate<Item> = (list: readonly Item[], indexes: number[]) => number;

/** Writes one list of the table, such as a seat's field, as flags. */
export class Flags<Item> {
  private readonly indexes: number[] = [];
  private count = 0;
  private last: readonly Item[] | null = null;

  /**
   * The lists of a state never change, and most moves leave most of them alone. So for states it `remembers` the flags of
   * the last list. A view's lists may be changed by their owner.
   */
  constructor(
    private readonly locate: Locate<Item>,
    private readonly remembers: boolean,
  ) {}

  write(list: readonly Item[], out: Float32Array, offset: number): void {
    if (!this.remembers || list !== this.last) this.count = this.locate(list, this.indexes);
    this.last = list;
    const { indexes, count } = this;
    for (let i = 0; i < count; i++) out[offset + indexes[i]] = 1;
  }
}

export function locateNames<Name>(number: Numbering<Name>): Locate<Name> {
  return (names, indexes) => {
    for (let i = 0; i < names.length; i++) indexes[i] = number(names[i]);
    return names.length;
  };
}

export function locateField(numbers: Numbers): Locate<Placement> {
  return (field, indexes) => {
    const top = numbers.top(field);
    const left = numbers.left(field);
    let count = 0;
    for (let i = 0; i < field.length; i++) {
      const cell = ((field[i].row - top) * SIDE + field[i].col - left) * CELL_SIZE;
      const card = numbers.card(field[i].card);
      if (card < FACES.length) {
        indexes[count++] = cell + rankOf(card);
        indexes[count++] = cell + RANKS.length + suitOf(card);
      } else {
        indexes[count++] = cell + RANKS.length + SUITS.length + card - FACES.length;
      }
    }
    return count;
  };
}

/** Copies of the lists that every card or trick changes. A literal is much faster than a loop, so the usual lengths are written out. */
import { append, without } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { CardId } from '../model/cards.js';
import type { State, StoredPlay } from '../model/types.js';

/** A copy of a list that has an item for each seat. */
export function copyBySeat<T>(list: readonly T[]): T[] {
  switch (list.length) {
    case 3:
      return [list[0], list[1], list[2]];
    case 4:
      return [list[0], list[1], list[2], list[3]];
    case 5:
      return [list[0], list[1], list[2], list[3], list[4]];
    default:
      return list.slice();
  }
}

export function handsWithout(hands: State['hands'], player: Seat, card: CardId): State['hands'] {
  const copy = copyBySeat(hands);
  copy[player] = without(hands[player], card);
  return copy;
}

export function trickWith(trick: readonly StoredPlay[], play: StoredPlay): StoredPlay[] {
  switch (trick.length) {
    case 0:
      return [play];
    case 1:
      return [trick[0], play];
    case 2:
      return [trick[0], trick[1], play];
    case 3:
      return [trick[0], trick[1], trick[2], play];
    default:
      return append(trick, play);
  }
}

/** The two lists that every card changes. A literal is much faster than a loop, so the usual lengths are written out. */
import { append, without } from '../core/lists.js';
import type { Seat } from '../types/game.js';
import type { CardId } from './cards.js';
import type { AnyState, StoredPlay } from './types.js';

function copyOf(hands: AnyState['hands']): (readonly CardId[])[] {
  switch (hands.length) {
    case 3:
      return [hands[0], hands[1], hands[2]];
    case 4:
      return [hands[0], hands[1], hands[2], hands[3]];
    case 5:
      return [hands[0], hands[1], hands[2], hands[3], hands[4]];
    default:
      return hands.slice();
  }
}

export function handsWithout(hands: AnyState['hands'], player: Seat, card: CardId): AnyState['hands'] {
  const copy = copyOf(hands);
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

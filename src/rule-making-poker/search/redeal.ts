import type { Random } from '../../core/random.js';
import { CARDS } from '../cards.js';
import { MAX_RULES } from '../deck/schema.js';
import { cardSlot, type Position } from './position.js';

/** Marks the items that are being shuffled. */
const present: Uint8Array = /* @__PURE__ */ new Uint8Array(MAX_RULES);

/**
 * Shuffles `count` slots from `first` on, which hold numbers below `limit`. The items are put in by rising number, so
 * the result does not depend on the order that they were in, which is a secret.
 */
function shuffle(slots: Uint16Array, first: number, count: number, limit: number, random: Random): void {
  present.fill(0, 0, limit);
  for (let index = 0; index < count; index++) present[slots[first + index]] = 1;
  for (let item = 0, placed = 0; placed < count && item < limit; item++) {
    if (present[item] === 0) continue;
    const slot = first + random.int(placed + 1);
    slots[first + placed++] = slots[slot];
    slots[slot] = item;
  }
}

/** Draws again all that nobody has seen: the order of both decks, and the cards that would break a tie. */
export function redeal(at: Position, random: Random): void {
  // The unseen cards are the first that were put in the ring, so they never wrap around its end.
  shuffle(at.cardRing, cardSlot(at, 0), at.unseenCards, CARDS.length, random);
  shuffle(at.ruleDeck, 0, at.rulesLeft, at.setting.traits.length, random);
  at.seed = random.int(2 ** 30);
}

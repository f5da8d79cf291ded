import type { Random } from '../../core/random.js';
import { MAX_RULES } from '../deck/schema.js';
import { CARDS } from '../model/cards.js';
import { cardSlot, type Position } from './position.js';

/** Marks the items that are being sorted. */
const PRESENT: Uint8Array = /* @__PURE__ */ new Uint8Array(MAX_RULES);

/** Sorts `count` slots from `first` on, which hold distinct numbers below `limit`. */
function sort(slots: Uint16Array, first: number, count: number, limit: number): void {
  PRESENT.fill(0, 0, limit);
  for (let index = 0; index < count; index++) PRESENT[slots[first + index]] = 1;
  for (let item = 0, placed = 0; item < limit; item++)
    if (PRESENT[item] === 1) slots[first + placed++] = item;
}

function shuffle(slots: Uint16Array, first: number, count: number, random: Random): void {
  for (let placed = 0; placed < count; placed++) {
    const item = slots[first + placed];
    const slot = first + random.int(placed + 1);
    slots[first + placed] = slots[slot];
    slots[slot] = item;
  }
}

/** Sorts what nobody has seen, so that a shuffle does not depend on the order that it was in, which is a secret. */
export function sortHidden(at: Position): void {
  // The unseen cards are the first that were put in the ring, so they never wrap around its end.
  sort(at.cardRing, cardSlot(at, 0), at.unseenCards, CARDS.length);
  sort(at.ruleDeck, 0, at.rulesLeft, at.setting.traits.length);
}

export function shuffleHidden(at: Position, random: Random): void {
  shuffle(at.cardRing, cardSlot(at, 0), at.unseenCards, random);
  shuffle(at.ruleDeck, 0, at.rulesLeft, random);
  // Without `| 0`, V8 stores it as a fraction at first and as an integer later, and then compiles its users again.
  at.seed = random.int(2 ** 30) | 0;
}

/** Draws again all that nobody has seen: the order of both decks, and the cards that would break a tie. */
export function redeal(at: Position, random: Random): void {
  sortHidden(at);
  shuffleHidden(at, random);
}

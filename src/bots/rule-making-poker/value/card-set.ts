/** A set of the 52 faces, as two masks of 26 bits. */
import { countBits } from '../../../core/bits.js';

export interface CardSet {
  low: number;
  high: number;
}

/** The cards that may still be turned up. */
export interface Supply {
  readonly cards: CardSet;
  /** Their number, jokers included. It is at least 1. */
  readonly cardCount: number;
  /** The chance that one of them is turned up. */
  readonly cardsSeen: number;
  /** About how many of them a player takes. */
  readonly cardsToTake: number;
}

const HALF = 26;

/** Jokers are left out. */
export function cardSetOf(cards: readonly number[]): CardSet {
  const set = { low: 0, high: 0 };
  for (const card of cards) {
    if (card < HALF) set.low |= 1 << card;
    else if (card < 2 * HALF) set.high |= 1 << (card - HALF);
  }
  return set;
}

export function addAll(set: CardSet, more: CardSet): void {
  set.low |= more.low;
  set.high |= more.high;
}

export function difference(set: CardSet, less: CardSet): CardSet {
  return { low: set.low & ~less.low, high: set.high & ~less.high };
}

function countHalf(mask: number): number {
  return countBits(mask & 0xffff) + countBits(mask >> 16);
}

/** How many cards are in both sets. */
export function countCommon(one: CardSet, other: CardSet): number {
  return countHalf(one.low & other.low) + countHalf(one.high & other.high);
}

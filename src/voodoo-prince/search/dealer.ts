/**
 * Uniform deals of the hidden cards that respect every void.
 *
 * Dealing until the voids fit can take tens of thousands of tries. So the dealer first counts the deals that fit. It
 * then gives each card to a group of seats with the same voids, in proportion to the deals that go on from there.
 * Last, it shares each group's cards among its seats.
 */
import { listBits } from '../../core/bits.js';
import { refuseData } from '../../core/errors.js';
import { sum } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { Seat } from '../../types/game.js';
import { type CardId, COLORS, type ColorSet, cardId, colorOf, hasColor, rankOf } from '../cards.js';
import { MAX_PLAYERS } from '../house-rules.js';
import { drawFraction, drawIndex } from './draws.js';
import type { HiddenCards } from './hidden-cards.js';

/** The holder, after all seats, of the cards that were set aside. */
export const ASIDE: number = MAX_PLAYERS;

/** The room for a deal: the ranks as bits, by holder and then by colour. */
export const DEAL_SIZE = 30;

export function slotOf(holder: number, color: number): number {
  return holder * 5 + color;
}

/** The seats that have shown the same voids. */
interface Group {
  readonly voids: ColorSet;
  readonly seats: readonly Seat[];
  /** How many cards its seats hold together. */
  readonly size: number;
  /** The cards that the groups still need are the digits of one number. This is the value of this group's digit. */
  stride: number;
  /** The first `count` of these are its cards in the deal that is under way. */
  readonly cards: CardId[];
  count: number;
}

/** What is counted once for any number of deals. */
export interface Dealer {
  readonly cards: readonly CardId[];
  readonly handSizes: readonly number[];
  /** The groups that have voids. */
  readonly groups: readonly Group[];
  /** The seats without voids. This group takes every other card, those to be set aside included. */
  readonly rest: Group;
  /** How many values `needs` can have. */
  readonly width: number;
  /** At `i * width + needs`: in how many ways the cards from `i` on can fill exactly those needs. */
  readonly ways: Float64Array;
}

function countDeals(cards: readonly CardId[], groups: readonly Group[], width: number): Float64Array {
  const ways = new Float64Array((cards.length + 1) * width);
  ways[cards.length * width] = 1;
  for (let i = cards.length - 1; i >= 0; i--) {
    const row = i * width;
    const later = row + width;
    ways.copyWithin(row, later, later + width);
    for (const { size, voids, stride } of groups) {
      if (hasColor(voids, colorOf(cards[i]))) continue;
      const period = stride * (size + 1);
      for (let start = 0; start < width; start += period) {
        for (let needs = start + stride; needs < start + period; needs++) {
          ways[row + needs] += ways[later + needs - stride];
        }
      }
    }
  }
  return ways;
}

/** Counts the deals. Throws `invalid-state` if there is none. */
export function createDealer({ ranks, handSizes, voids }: HiddenCards): Dealer {
  const cards: CardId[] = [];
  for (let color = 0; color < COLORS.length; color++) {
    for (const rank of listBits(ranks[color])) cards.push(cardId(color, rank));
  }
  const holders = [...handSizes.keys()].filter((seat) => handSizes[seat] > 0);
  const groupOf = (shown: ColorSet): Group => {
    const seats = holders.filter((seat) => voids[seat] === shown);
    const size = sum(seats.map((seat) => handSizes[seat]));
    return { voids: shown, seats, size, stride: 0, cards: cards.slice(), count: 0 };
  };
  const groups = [...new Set(holders.map((seat) => voids[seat]))].filter((shown) => shown !== 0).map(groupOf);
  let width = 1;
  for (const group of groups) {
    group.stride = width;
    width *= group.size + 1;
  }
  const ways = countDeals(cards, groups, width);
  if (ways[width - 1] === 0 || sum(handSizes) > cards.length) {
    refuseData('invalid-state', 'handSizes', 'inconsistent', 'no deal fits the play so far');
  }
  return { cards, handSizes: handSizes.slice(), groups, rest: groupOf(0), width, ways };
}

function dealToGroups({ cards, groups, rest, width, ways }: Dealer, random: Random): void {
  for (let g = 0; g < groups.length; g++) groups[g].count = 0;
  rest.count = 0;
  let needs = width - 1;
  let i = 0;
  for (; needs > 0; i++) {
    const later = (i + 1) * width + needs;
    // The number of a deal, less the deals in which this card goes to the rest.
    let pick = drawFraction(random) * ways[later - width] - ways[later];
    let taker = rest;
    for (let g = 0; g < groups.length && pick >= 0; g++) {
      const group = groups[g];
      if (hasColor(group.voids, colorOf(cards[i])) || group.count === group.size) continue;
      const deals = ways[later - group.stride];
      if (deals > 0) taker = group;
      pick -= deals;
    }
    taker.cards[taker.count++] = cards[i];
    needs -= taker.stride;
  }
  for (; i < cards.length; i++) rest.cards[rest.count++] = cards[i];
}

function give(deal: Int32Array, holder: number, card: CardId): void {
  deal[slotOf(holder, colorOf(card))] |= 1 << rankOf(card);
}

/** Each seat draws its hand from the group's cards, and what is left over is set aside. */
function shareOut(
  { seats, cards, count }: Group,
  handSizes: readonly number[],
  random: Random,
  deal: Int32Array,
): void {
  let left = count;
  for (let s = 0; s < seats.length; s++) {
    const seat = seats[s];
    const end = left - handSizes[seat];
    while (left > end) {
      // A seat that gets all the cards that are left has nothing to draw.
      const index = end === 0 ? 0 : drawIndex(random, left);
      give(deal, seat, cards[index]);
      cards[index] = cards[--left];
    }
  }
  while (left > 0) give(deal, ASIDE, cards[--left]);
}

/** Fills `deal` with a uniform deal. It allocates nothing. */
export function dealHidden(dealer: Dealer, random: Random, deal: Int32Array): void {
  const { groups, rest, handSizes } = dealer;
  for (let slot = 0; slot < DEAL_SIZE; slot++) deal[slot] = 0;
  dealToGroups(dealer, random);
  for (let g = 0; g < groups.length; g++) shareOut(groups[g], handSizes, random, deal);
  shareOut(rest, handSizes, random, deal);
}

/** A holder's cards in a deal, ascending. */
export function cardsDealt(deal: Int32Array, holder: number): CardId[] {
  const cards: CardId[] = [];
  for (let color = 0; color < COLORS.length; color++) {
    for (const rank of listBits(deal[slotOf(holder, color)])) cards.push(cardId(color, rank));
  }
  return cards;
}

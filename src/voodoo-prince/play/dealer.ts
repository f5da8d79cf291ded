/**
 * Uniform deals of the hidden cards that respect every void.
 *
 * Dealing until the voids fit can take tens of thousands of tries. So the dealer first counts the deals that fit. Seats
 * with the same voids form a group, and a deal has three steps:
 *
 * 1. Each card of a colour that someone lacks goes to a group, in proportion to the deals that go on from there.
 * 2. Each group draws what it still needs from the other cards, which are free to go anywhere.
 * 3. Each seat draws its hand from its group's cards. The seats without voids draw from those that no group took.
 */
import { listBits, lowestBit } from '../../core/bits.js';
import { refuseData } from '../../core/errors.js';
import { range, sum } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { ALL_COLORS, type CardId, COLORS, type ColorSet, cardId, colorOf, hasColor } from '../model/cards.js';
import { MAX_PLAYERS } from '../model/house-rules.js';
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
  /** A bit for each seat. */
  readonly seats: number;
  /** How many cards its seats hold together. */
  readonly size: number;
  /** The cards that the groups still need are the digits of one number, `needs`. This is the value of its digit. */
  readonly stride: number;
}

/** What is counted once for any number of deals. */
export interface Dealer {
  /** The hidden ranks, by colour. */
  readonly ranks: Int32Array;
  /** The seats that hold hidden cards. */
  readonly seats: Uint8Array;
  /** The cards of the colours that someone lacks. */
  readonly limited: Uint8Array;
  readonly free: Uint8Array;
  readonly handSizes: Uint8Array;
  readonly groups: readonly Group[];
  /** A bit for each seat without voids. */
  readonly otherSeats: number;
  /** How many values `needs` can have. */
  readonly width: number;
  /** At `i * width + needs`: in how many ways the limited cards from `i` on and the free cards fill those needs. */
  readonly ways: Float64Array;
}

/** For each value of `needs`, in how many ways the free cards alone fill it: a multinomial coefficient. */
function countFreeDeals(free: number, groups: readonly Group[], ways: Float64Array): void {
  const cardsLeft = new Int8Array(ways.length);
  ways[0] = 1;
  cardsLeft[0] = free;
  for (const { size, stride } of groups) {
    for (let needs = stride; needs < stride * (size + 1); needs++) {
      const oneLess = needs - stride;
      ways[needs] = (ways[oneLess] * Math.max(0, cardsLeft[oneLess])) / Math.floor(needs / stride);
      cardsLeft[needs] = cardsLeft[oneLess] - 1;
    }
  }
}

function countDeals(
  limited: Uint8Array,
  free: number,
  groups: readonly Group[],
  width: number,
): Float64Array {
  const ways = new Float64Array((limited.length + 1) * width);
  countFreeDeals(free, groups, ways.subarray(limited.length * width));
  for (let i = limited.length - 1; i >= 0; i--) {
    const row = i * width;
    const later = row + width;
    ways.copyWithin(row, later, later + width);
    for (const { size, voids, stride } of groups) {
      if (hasColor(voids, colorOf(limited[i]))) continue;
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

function cardsIn({ ranks }: HiddenCards, colors: ColorSet): Uint8Array {
  const cards: CardId[] = [];
  for (const color of listBits(colors))
    for (const rank of listBits(ranks[color])) cards.push(cardId(color, rank));
  return new Uint8Array(cards);
}

/** A bit for each seat that holds hidden cards and has shown just these voids. */
function seatsWith({ handSizes, voids }: HiddenCards, shown: ColorSet): number {
  let seats = 0;
  for (let seat = 0; seat < voids.length; seat++)
    if (handSizes[seat] > 0 && voids[seat] === shown) seats |= 1 << seat;
  return seats;
}

/** Counts the deals. Throws `invalid-state` if there is none. */
export function createDealer(hidden: HiddenCards): Dealer {
  const { handSizes } = hidden;
  const groups: Group[] = [];
  let lacked = 0;
  let width = 1;
  for (const voids of new Set(hidden.voids)) {
    const seats = seatsWith(hidden, voids);
    if (voids === 0 || seats === 0) continue;
    const size = sum(listBits(seats).map((seat) => handSizes[seat]));
    groups.push({ voids, seats, size, stride: width });
    lacked |= voids;
    width *= size + 1;
  }
  const limited = cardsIn(hidden, lacked);
  const free = cardsIn(hidden, ALL_COLORS ^ lacked);
  const ways = countDeals(limited, free.length, groups, width);
  if (ways[width - 1] === 0 || sum(handSizes) > limited.length + free.length) {
    refuseData('invalid-state', 'handSizes', 'inconsistent', 'no deal fits the play so far');
  }
  const otherSeats = seatsWith(hidden, 0);
  return {
    ranks: new Int32Array(hidden.ranks),
    seats: new Uint8Array(range(handSizes.length).filter((seat) => handSizes[seat] > 0)),
    limited,
    free,
    handSizes: new Uint8Array(handSizes),
    groups,
    otherSeats,
    width,
    ways,
  };
}

// The deal that is under way: a pile for each group, and then one for the cards that no group took.
const REST = 5;
const PILE_SIZE = 80;
const PILES: Uint8Array = /* @__PURE__ */ new Uint8Array(6 * 80);
const PILE_COUNTS: Int32Array = /* @__PURE__ */ new Int32Array(6);

function addToPile(pile: number, card: CardId): void {
  PILES[pile * PILE_SIZE + PILE_COUNTS[pile]++] = card;
}

/** Takes the card at `index` out of the piles, and fills the gap with the one at `last`. */
function takeCard(index: number, last: number): CardId {
  const card = PILES[index];
  PILES[index] = PILES[last];
  return card;
}

function dealLimitedCards({ limited, groups, width, ways }: Dealer, random: Random): void {
  let needs = width - 1;
  for (let i = 0; i < limited.length; i++) {
    const card = limited[i];
    const later = (i + 1) * width + needs;
    // The number of a deal, less the deals in which no group takes this card.
    let pick = drawFraction(random) * ways[later - width] - ways[later];
    let taker = REST;
    for (let g = 0; g < groups.length && pick >= 0; g++) {
      const { voids, size, stride } = groups[g];
      if (hasColor(voids, colorOf(card)) || PILE_COUNTS[g] === size) continue;
      const deals = ways[later - stride];
      if (deals > 0) taker = g;
      pick -= deals;
    }
    addToPile(taker, card);
    if (taker !== REST) needs -= groups[taker].stride;
  }
}

function dealFreeCards({ free, groups }: Dealer, random: Random): void {
  const first = REST * PILE_SIZE + PILE_COUNTS[REST];
  let left = free.length;
  PILES.set(free, first);
  for (let g = 0; g < groups.length; g++) {
    const end = g * PILE_SIZE + groups[g].size;
    for (let to = g * PILE_SIZE + PILE_COUNTS[g]; to < end; to++, left--) {
      PILES[to] = takeCard(first + drawIndex(random, left), first + left - 1);
    }
    PILE_COUNTS[g] = groups[g].size;
  }
  PILE_COUNTS[REST] += left;
}

/** Gives a seat `size` of the `left` cards from `first` on. The hand is gathered in variables, which is much faster. */
function drawHand(
  seat: number,
  size: number,
  first: number,
  left: number,
  random: Random,
  deal: Int32Array,
): void {
  // Each of these holds two colours.
  let low = 0;
  let middle = 0;
  let high = 0;
  for (let last = left - 1; last >= left - size; last--) {
    const card =
      size === left ? PILES[first + last] : takeCard(first + drawIndex(random, last + 1), first + last);
    low |= +(card < 32) << card;
    middle |= ((card >> 5) & 1) << card;
    high |= (card >> 6) << card;
  }
  const slot = slotOf(seat, 0);
  deal[slot] = low & 0xffff;
  deal[slot + 1] = low >>> 16;
  deal[slot + 2] = middle & 0xffff;
  deal[slot + 3] = middle >>> 16;
  deal[slot + 4] = high;
}

/** Each of the seats draws its hand from the pile. */
function shareOut(
  pile: number,
  seats: number,
  handSizes: Uint8Array,
  random: Random,
  deal: Int32Array,
): void {
  let left = PILE_COUNTS[pile];
  for (let waiting = seats; waiting !== 0; waiting &= waiting - 1) {
    const seat = lowestBit(waiting);
    drawHand(seat, handSizes[seat], pile * PILE_SIZE, left, random, deal);
    left -= handSizes[seat];
  }
}

/** What no seat has drawn is set aside. */
function setAside({ ranks, seats }: Dealer, deal: Int32Array): void {
  for (let color = 0; color < ranks.length; color++) {
    let left = ranks[color];
    for (let i = 0; i < seats.length; i++) left ^= deal[slotOf(seats[i], color)];
    deal[slotOf(ASIDE, color)] = left;
  }
}

/** Writes a uniform deal of the hidden cards, and leaves the other seats as they are. It allocates nothing. */
export function dealHidden(dealer: Dealer, random: Random, deal: Int32Array): void {
  const { groups, handSizes } = dealer;
  for (let pile = 0; pile <= REST; pile++) PILE_COUNTS[pile] = 0;
  dealLimitedCards(dealer, random);
  dealFreeCards(dealer, random);
  for (let g = 0; g < groups.length; g++) shareOut(g, groups[g].seats, handSizes, random, deal);
  shareOut(REST, dealer.otherSeats, handSizes, random, deal);
  setAside(dealer, deal);
}

/** A holder's cards in a deal, ascending. */
export function cardsDealt(deal: Int32Array, holder: number): CardId[] {
  const cards: CardId[] = [];
  for (let color = 0; color < COLORS.length; color++) {
    for (const rank of listBits(deal[slotOf(holder, color)])) cards.push(cardId(color, rank));
  }
  return cards;
}

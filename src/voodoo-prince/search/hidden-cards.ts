import { refuseData } from '../../core/errors.js';
import { sum, times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import { type CardId, type ColorId, colorOf } from '../cards.js';
import type { Rules } from '../rulebook.js';
import type { StoredPlay } from '../types.js';

/** Someone whose cards are hidden. */
interface Holder {
  readonly size: number;
  /** A bit for each colour that they have shown they lack. */
  readonly voids: number;
}

/** The bit of the colour that a play shows its player to lack, or 0. */
export function voidShown(card: CardId, led: ColorId): number {
  return colorOf(card) === led ? 0 : 1 << led;
}

export function voidsShown(tricks: readonly (readonly StoredPlay[])[], players: number): number[] {
  const voids = times(players, () => 0);
  for (const plays of tricks) {
    for (const { player, card } of plays) voids[player] |= voidShown(card, colorOf(plays[0].card));
  }
  return voids;
}

/** The cards in play that are in none of these tricks and not among `known`. */
export function cardsBesides(
  tricks: readonly (readonly StoredPlay[])[],
  known: readonly CardId[],
  rules: Rules,
): CardId[] {
  const seen = new Set([...known, ...tricks.flat().map((play) => play.card)]);
  return rules.pack.filter((card) => !seen.has(card));
}

/** A holder with voids, whose remaining need is one digit of a mixed-radix number. */
interface Digit extends Holder {
  readonly holder: number;
  readonly stride: number;
}

/**
 * `ways[i][needs]`: in how many ways the cards from `i` on can fill exactly those needs. Every other card goes to
 * a common pile.
 */
function countDeals(cards: readonly CardId[], digits: readonly Digit[], size: number): Float64Array[] {
  const ways = [new Float64Array(size).fill(1, 0, 1)];
  for (const card of [...cards].reverse()) {
    const later = ways[0];
    const now = later.slice();
    for (const { size: most, voids, stride } of digits) {
      if (voids & (1 << colorOf(card))) continue;
      const period = stride * (most + 1);
      for (let start = 0; start < size; start += period) {
        for (let needs = start + stride; needs < start + period; needs++) now[needs] += later[needs - stride];
      }
    }
    ways.unshift(now);
  }
  return ways;
}

/**
 * Prepares uniform deals of `cards` that respect every void. The dealer returns a hand for each holder, and then the
 * cards that are left over.
 *
 * Dealing until the voids fit can take tens of thousands of tries. So this counts the deals that fit, and gives each
 * card to a holder in proportion to the deals that go on from there.
 */
export function createDealer(
  cards: readonly CardId[],
  holders: readonly Holder[],
): (random: Random) => CardId[][] {
  const digits: Digit[] = [];
  let size = 1;
  holders.forEach(({ size: most, voids }, holder) => {
    if (voids === 0) return;
    digits.push({ size: most, voids, holder, stride: size });
    size *= most + 1;
  });
  const ways = countDeals(cards, digits, size);
  if (ways[0][size - 1] === 0 || sum(holders.map((holder) => holder.size)) > cards.length) {
    refuseData('invalid-state', 'handSizes', 'inconsistent', 'no deal fits the play so far');
  }

  return (random) => {
    const hands = holders.map((): CardId[] => []);
    const pile: CardId[] = [];
    let needs = size - 1;
    cards.forEach((card, i) => {
      let taker: Digit | undefined;
      let rest = needs === 0 ? -1 : random.float() * ways[i][needs] - ways[i + 1][needs];
      for (const digit of digits) {
        if (rest < 0) break;
        if (digit.voids & (1 << colorOf(card)) || hands[digit.holder].length === digit.size) continue;
        const deals = ways[i + 1][needs - digit.stride];
        if (deals > 0) taker = digit;
        rest -= deals;
      }
      (taker ? hands[taker.holder] : pile).push(card);
      needs -= taker?.stride ?? 0;
    });
    const leftovers = shuffled(pile, (n) => random.int(n));
    return [
      ...holders.map((holder, i) => (holder.voids ? hands[i] : leftovers.splice(0, holder.size))),
      leftovers,
    ];
  };
}

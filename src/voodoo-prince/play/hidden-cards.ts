/** What the play so far shows about the cards that a seat cannot see. */
import { countBits } from '../../core/bits.js';
import { times } from '../../core/lists.js';
import {
  ALL_COLORS,
  type CardId,
  COLORS,
  type ColorId,
  type ColorSet,
  colorOf,
  hasColor,
  rankOf,
} from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import { voidShown } from '../model/rules.js';
import type { StoredPlay } from '../model/types.js';
import { trumpInsteadAfter } from './trick.js';

/** The unseen cards, and who may hold them. Those that fit in no hand were set aside. */
export interface HiddenCards {
  /** The unseen ranks as bits, by colour. */
  readonly ranks: number[];
  /** How many unseen cards each seat holds: none for the seat that is looking. */
  readonly handSizes: number[];
  /** The colours that each seat has shown it lacks. */
  readonly voids: ColorSet[];
}

/** What playing `card` after the plays `before` shows its player to lack. */
export function voidShownAfter(
  rules: Rules,
  before: readonly StoredPlay[],
  card: CardId,
  trump: ColorId,
): ColorSet {
  if (before.length === 0) return 0;
  return voidShown(colorOf(card), colorOf(before[0].card), trumpInsteadAfter(rules, before, trump));
}

/** The colours that each seat has shown it lacks in these tricks. */
export function voidsShown(
  rules: Rules,
  tricks: readonly (readonly StoredPlay[])[],
  trump: ColorId,
): ColorSet[] {
  const voids = times(rules.players, () => 0);
  for (const plays of tricks) {
    plays.forEach(({ player, card }, index) => {
      voids[player] |= voidShownAfter(rules, plays.slice(0, index), card, trump);
    });
  }
  return voids;
}

/** The ranks in play besides those of `seen`, as bits by colour. */
export function ranksBesides(rules: Rules, seen: readonly CardId[]): number[] {
  const ranks = COLORS.map(() => (2 << rules.topRank) - (1 << rules.lowRank));
  for (const card of seen) ranks[colorOf(card)] &= ~(1 << rankOf(card));
  return ranks;
}

/** Some colours have more unseen cards than there are places for them. */
export interface Surplus {
  readonly colors: ColorSet;
  readonly unseen: number;
  readonly places: number;
}

function countUnseen({ ranks }: HiddenCards, colors: ColorSet): number {
  let count = 0;
  for (let color = 0; color < ranks.length; color++)
    if (hasColor(colors, color)) count += countBits(ranks[color]);
  return count;
}

/**
 * Why no deal fits, or `null` if one does. By Hall's theorem one fits exactly when, for every set of colours, its
 * unseen cards have room among the cards set aside and in the hands that do not lack the whole set.
 */
export function findSurplus(hidden: HiddenCards): Surplus | null {
  const { handSizes, voids } = hidden;
  const lacked = voids.reduce((colors, shown) => colors | shown);
  const all = countUnseen(hidden, ALL_COLORS);
  for (let colors = 1; colors <= lacked; colors++) {
    // A colour that nobody lacks opens every hand to the set.
    if ((colors & lacked) !== colors) continue;
    let places = all;
    for (let seat = 0; seat < voids.length; seat++)
      if ((voids[seat] & colors) === colors) places -= handSizes[seat];
    const unseen = countUnseen(hidden, colors);
    if (unseen > places) return { colors, unseen, places };
  }
  return null;
}

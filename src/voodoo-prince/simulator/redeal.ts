import { times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { Seat } from '../../core/types.js';
import { COLORS, type ColorId } from '../model/cards.js';
import { ASIDE, createDealer, DEAL_SIZE, type Dealer, dealHidden } from '../play/dealer.js';
import type { HiddenCards } from '../play/hidden-cards.js';
import * as p from './position.js';

/** Search deals from one position thousands of times, so what was counted for the latest position is kept. */
export interface Redealer {
  readonly hidden: HiddenCards;
  /** The dealer for `hidden`, once there is one. */
  dealer: Dealer | null;
  /** The seat for which `dealer` serves the first position, if that is known. */
  firstViewer: Seat | null;
  /** The next deal. The position gets it only when it is whole, since a generator can fail half way. */
  readonly deal: Int32Array;
}

export function createRedealer(players: number): Redealer {
  const zeros = (count: number): number[] => times(count, () => 0);
  const hidden = { ranks: zeros(COLORS.length), handSizes: zeros(players), voids: zeros(players) };
  return { hidden, dealer: null, firstViewer: null, deal: new Int32Array(DEAL_SIZE) };
}

/** The ranks of a colour that `viewer` cannot see, as bits. */
export function ranksUnseen(at: p.Position, viewer: Seat, color: ColorId): number {
  let held = 0;
  for (let holder = 0; holder <= ASIDE; holder++) held |= p.ranksHeld(at, holder, color);
  return held & ~p.ranksHeld(at, viewer, color);
}

/** Sets `hidden` to what `viewer` cannot see, and tells whether that changed it. */
function updateHidden({ ranks, handSizes, voids }: HiddenCards, at: p.Position, viewer: Seat): boolean {
  let changes = 0;
  for (let color = 0; color < ranks.length; color++) {
    const unseen = ranksUnseen(at, viewer, color);
    changes |= ranks[color] ^ unseen;
    ranks[color] = unseen;
  }
  for (let seat = 0; seat < handSizes.length; seat++) {
    const size = seat === viewer ? 0 : at[p.HAND_SIZES + seat];
    changes |= (handSizes[seat] ^ size) | (voids[seat] ^ at[p.VOIDS + seat]);
    handSizes[seat] = size;
    voids[seat] = at[p.VOIDS + seat];
  }
  return changes !== 0;
}

/**
 * Deals the cards that `viewer` cannot see again. The result does not depend on who held them. `isFirst` says that
 * `at` is the position that the caller always returns to, or differs from it only in the cards that `viewer` cannot see.
 */
export function redeal(
  redealer: Redealer,
  at: p.Position,
  isFirst: boolean,
  viewer: Seat,
  random: Random,
): void {
  const { hidden, deal } = redealer;
  if (!isFirst || redealer.firstViewer !== viewer) {
    if (updateHidden(hidden, at, viewer)) redealer.dealer = null;
    redealer.firstViewer = isFirst ? viewer : null;
    for (let slot = 0; slot < DEAL_SIZE; slot++) deal[slot] = at[p.HANDS + slot];
  }
  redealer.dealer ??= createDealer(hidden);
  dealHidden(redealer.dealer, random, deal);
  at.set(deal, p.HANDS);
}

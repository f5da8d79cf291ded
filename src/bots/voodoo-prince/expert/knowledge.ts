/** What one seat can work out about the cards and the trick. */
import { countBits } from '../../../core/bits.js';
import type { Seat } from '../../../core/types.js';
import * as p from '../../../voodoo-prince/internal.js';
import {
  type CardId,
  type ColorId,
  colorOf,
  dollWins,
  NO_COLOR,
  rankOf,
  trickWorth,
  winningCard,
} from '../../../voodoo-prince/internal.js';
import type { Scene } from './scene.js';

/** What is worked out once for a decision. */
interface Seen {
  /** The ranks that another seat may hold, by colour. */
  readonly unseen: Int32Array;
  /** The class of each card in the hand. */
  readonly classes: Uint8Array;
  /** The card that is winning the trick. */
  winning: CardId;
  /** How many tricks its player needs to go out, less one, up to 2. */
  winnerNeeds: number;
  /** How many seats are still to play after this one. */
  behind: number;
  /** The colours that one of those seats lacks while it may hold trumps. */
  trumpedColors: number;
}

/** Describing the situation fills it, and describing the moves reads it. One serves all, so that none allocates. */
export const seen: Seen = {
  unseen: /* @__PURE__ */ new Int32Array(5),
  classes: /* @__PURE__ */ new Uint8Array(80),
  winning: 0,
  winnerNeeds: 0,
  behind: 0,
  trumpedColors: 0,
};

/** 0 if no other card is unseen, 1 for the highest, 2 for the lowest, and 3 to 10 from high to low between them. */
export function levelOf(rank: number, unseen: number): number {
  const higher = countBits(unseen >> (rank + 1));
  const lower = countBits(unseen & ((1 << rank) - 1));
  if (higher === 0) return lower === 0 ? 0 : 1;
  return lower === 0 ? 2 : 3 + (((8 * higher) / (higher + lower)) | 0);
}

export function isSplit({ rules }: Scene, card: CardId): number {
  return trickWorth(rules, rankOf(card)) - 1;
}

export function kindOf(scene: Scene, card: CardId, unseen: number): number {
  return dollWins(scene.rules, unseen | (1 << rankOf(card))) && !dollWins(scene.rules, unseen)
    ? 2
    : isSplit(scene, card);
}

export function tricksNeeded({ rules, at }: Scene, seat: Seat): number {
  return rules.tricksToGoOut - at[p.TRICKS_WON + seat];
}

/** `NO_COLOR` before it is chosen, and in a round without one. */
export function trumpIn({ at }: Scene): ColorId {
  return at[p.TRUMP] === p.UNCHOSEN ? NO_COLOR : at[p.TRUMP];
}

/** The card that would be winning if these ranks of this colour were added to the trick. */
export function winningWith({ rules, at }: Scene, color: ColorId, ranks: number): CardId {
  const led = at[p.LED];
  const trump = at[p.TRUMP];
  const ledRanks = at[p.TRICK_RANKS + led] | (color === led ? ranks : 0);
  const trumpRanks = at[p.TRICK_RANKS + trump] | (color === trump ? ranks : 0);
  return winningCard(rules, led, ledRanks, trump, trumpRanks);
}

/** The unseen ranks of its own colour that would take the trick from a card that is winning it. */
export function beatersOf(scene: Scene, card: CardId): number {
  const unseen = seen.unseen[colorOf(card)];
  const inTrick = scene.at[p.TRICK_RANKS + colorOf(card)] | (1 << rankOf(card));
  if (dollWins(scene.rules, inTrick)) return 0;
  if (dollWins(scene.rules, inTrick | 1)) return unseen & 1;
  return unseen & (-2 << rankOf(card));
}

import type { Seat } from '../types.js';

/** @inline */
type VoodooColor = 'red' | 'yellow' | 'green' | 'blue' | 'purple';

/** The faults that only Voodoo Prince has. */
export type VoodooPrinceFault =
  | { readonly code: 'card-not-in-hand'; readonly card: string }
  | {
      readonly code: 'must-follow-color';
      readonly color: VoodooColor;
      /** The trump, if the house rule `mayTrumpAfterTrump` allows that too. */
      readonly orTrump?: VoodooColor;
    }
  // The rest are causes for which `follow` or `scoreRound` refuses a log.
  | { readonly code: 'wrong-hand-size'; readonly size: number; readonly handSize: number }
  | { readonly code: 'card-twice-in-hand'; readonly card: string }
  | {
      readonly code: 'rank-not-in-play';
      readonly card: string;
      readonly lowRank: number;
      readonly topRank: number;
    }
  | {
      readonly code: 'card-already-played';
      readonly card: string;
      /** Who played it before. */
      readonly player: Seat;
    }
  | {
      readonly code: 'card-in-own-hand';
      readonly card: string;
      /** The other player, who is said to have played it. */
      readonly player: Seat;
    }
  | {
      readonly code: 'color-shown-void';
      readonly card: string;
      readonly player: Seat;
      readonly color: VoodooColor;
    }
  | {
      readonly code: 'too-many-unseen';
      readonly card: string;
      readonly player: Seat;
      /** The colours whose unseen cards would have no room. */
      readonly colors: readonly VoodooColor[];
      /** How many cards of those colours have not been seen. */
      readonly unseen: number;
      /** How many cards were set aside, or are in hands that can still hold one of those colours. */
      readonly places: number;
    }
  | { readonly code: 'trump-missing'; readonly round: number }
  | { readonly code: 'round-over'; readonly round: number }
  | {
      readonly code: 'round-not-over';
      readonly round: number;
      /** Who the round is waiting for. */
      readonly player: Seat;
    }
  | {
      readonly code: 'too-many-points';
      readonly player: Seat;
      readonly points: number;
      /** No round gives this player more. */
      readonly most: number;
      /** Whether this player is the one who was left in. */
      readonly isLast: boolean;
    }
  | { readonly code: 'already-out'; readonly player: Seat }
  | { readonly code: 'no-trick-left' }
  | {
      readonly code: 'too-many-splits';
      /** How many cards of the pack make a split. */
      readonly most: number;
    };

/** Every number and switch of the rules, as plain data. */
import { deepFreeze } from '../core/json.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;

/** How many can play. */
export type PlayerCount = 2 | 3 | 4 | 5;

/** What the player count decides. */
export interface CountRules {
  /** The lowest rank in play, from 0 to 15. */
  readonly lowRank: number;
  /** The highest rank in play, from `lowRank` to 15. */
  readonly topRank: number;
  /** Cards dealt to each player, from 1 to 16. */
  readonly handSize: number;
  /** Tricks that take a player out of the round, from 1 to 100. */
  readonly tricksToGoOut: number;
}

/** One set of rules, with every default filled in. */
export interface HouseRules {
  /** The pack, the hand and the goal for each player count. */
  readonly byPlayers: { readonly [Players in PlayerCount]: CountRules };
  /** Whether a 0 beats the top rank of its colour. `true` by default. */
  readonly doll: boolean;
  /** A trick won with one of these ranks counts twice. `[5, 7]` by default. */
  readonly splitRanks: readonly number[];
}

export const STANDARD_RULES: HouseRules = /* @__PURE__ */ deepFreeze({
  byPlayers: {
    2: { lowRank: 0, topRank: 10, handSize: 13, tricksToGoOut: 7 },
    3: { lowRank: 0, topRank: 10, handSize: 13, tricksToGoOut: 4 },
    4: { lowRank: 0, topRank: 12, handSize: 13, tricksToGoOut: 3 },
    5: { lowRank: 0, topRank: 15, handSize: 14, tricksToGoOut: 3 },
  },
  doll: true,
  splitRanks: [5, 7],
});

export const PLAYER_COUNTS: readonly PlayerCount[] = [2, 3, 4, 5];

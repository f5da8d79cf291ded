/** Every number and switch of the rules, as plain data. */
import * as v from 'valibot';
import { refuseData } from '../../core/errors.js';
import type { DataFaultCode } from '../../core/faults/data.js';
import { deepFreeze, sameJson } from '../../core/json.js';
import { sorted } from '../../core/lists.js';
import { exact, integer, list, notArray, parse, type Schema } from '../../core/schema.js';
import { COLORS, MAX_RANK } from './cards.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;
export const MAX_HAND_SIZE = 16;
export const MAX_TRICKS_TO_GO_OUT = 100;
const MAX_TARGET_SCORE = 1_000_000;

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
  /** With `'none'`, round 1 has no trump, unless the option `firstTrump` names one. `'random'` by default. */
  readonly openingTrump: 'random' | 'none';
  /** Whether, once a trump lies in the trick, a player may trump in place of following. `false` by default. */
  readonly mayTrumpAfterTrump: boolean;
  /** With `false`, a player who is left in scores nothing. `true` by default. */
  readonly lastPlayerScores: boolean;
  /** The game ends as soon as someone has this many points, from 1 to 1,000,000. `null` by default. */
  readonly targetScore: number | null;
}

/** Changes to what one player count decides. What is left out is standard. */
export type CountRulesInput = { readonly [Key in keyof CountRules]?: CountRules[Key] | undefined };

/** Changes to the standard rules: any of the keys of `HouseRules`. */
export type HouseRulesInput = {
  readonly [Key in Exclude<keyof HouseRules, 'byPlayers'>]?: HouseRules[Key] | undefined;
} & {
  /** Changes for any of the player counts. */
  readonly byPlayers?: { readonly [Players in PlayerCount]?: CountRulesInput | undefined } | undefined;
};

export const STANDARD_RULES: HouseRules = /* @__PURE__ */ deepFreeze({
  byPlayers: {
    2: { lowRank: 0, topRank: 10, handSize: 13, tricksToGoOut: 7 },
    3: { lowRank: 0, topRank: 10, handSize: 13, tricksToGoOut: 4 },
    4: { lowRank: 0, topRank: 12, handSize: 13, tricksToGoOut: 3 },
    5: { lowRank: 0, topRank: 15, handSize: 14, tricksToGoOut: 3 },
  },
  doll: true,
  splitRanks: [5, 7],
  openingTrump: 'random',
  mayTrumpAfterTrump: false,
  lastPlayerScores: true,
  targetScore: null,
});

export const PLAYER_COUNTS: readonly PlayerCount[] = [2, 3, 4, 5];

function inputSchema(): Schema<HouseRulesInput> {
  const rank = integer(0, MAX_RANK);
  const count = v.optional(
    notArray(
      exact({
        lowRank: v.optional(rank),
        topRank: v.optional(rank),
        handSize: v.optional(integer(1, MAX_HAND_SIZE)),
        tricksToGoOut: v.optional(integer(1, MAX_TRICKS_TO_GO_OUT)),
      }),
    ),
  );
  return notArray(
    exact({
      byPlayers: v.optional(notArray(exact({ 2: count, 3: count, 4: count, 5: count }))),
      doll: v.optional(v.boolean()),
      splitRanks: v.optional(list(rank, 0, MAX_RANK + 1)),
      openingTrump: v.optional(v.picklist(['random', 'none'])),
      mayTrumpAfterTrump: v.optional(v.boolean()),
      lastPlayerScores: v.optional(v.boolean()),
      targetScore: v.nullish(integer(1, MAX_TARGET_SCORE)),
    }),
  );
}

/** Adding 0 turns -0, which JSON lacks, into 0. */
function withoutSign(rank: number): number {
  return rank + 0;
}

function resolveCount(code: DataFaultCode, players: PlayerCount, given: CountRulesInput = {}): CountRules {
  const standard = STANDARD_RULES.byPlayers[players];
  const lowRank = withoutSign(given.lowRank ?? standard.lowRank);
  const topRank = withoutSign(given.topRank ?? standard.topRank);
  const handSize = given.handSize ?? standard.handSize;
  const path = `houseRules.byPlayers.${players}`;
  if (topRank < lowRank) {
    const message = `the top rank ${topRank} is below the low rank ${lowRank}`;
    refuseData(code, `${path}.topRank`, 'inconsistent', message, `>=${lowRank}`);
  }
  const cards = COLORS.length * (topRank - lowRank + 1);
  if (players * handSize > cards) {
    const message = `a pack of ${cards} cards is too small for ${players} hands of ${handSize}`;
    refuseData(code, `${path}.handSize`, 'inconsistent', message, `<=${Math.floor(cards / players)}`);
  }
  return { lowRank, topRank, handSize, tricksToGoOut: given.tricksToGoOut ?? standard.tricksToGoOut };
}

/** Checks house rules and fills in their defaults. Rules that equal the standard ones give `STANDARD_RULES` itself. */
export function resolveHouseRules(code: DataFaultCode, input: unknown): HouseRules {
  const given = parse(code, v.object({ houseRules: inputSchema() }), { houseRules: input }, 1000).houseRules;
  const count = (players: PlayerCount): CountRules => resolveCount(code, players, given.byPlayers?.[players]);
  const splitRanks = (given.splitRanks ?? STANDARD_RULES.splitRanks).map(withoutSign);
  const resolved: HouseRules = {
    byPlayers: { 2: count(2), 3: count(3), 4: count(4), 5: count(5) },
    doll: given.doll ?? STANDARD_RULES.doll,
    // Rules that mean the same must be equal, so that they open each other's saves.
    splitRanks: sorted([...new Set(splitRanks)], (a, b) => a - b),
    openingTrump: given.openingTrump ?? STANDARD_RULES.openingTrump,
    mayTrumpAfterTrump: given.mayTrumpAfterTrump ?? STANDARD_RULES.mayTrumpAfterTrump,
    lastPlayerScores: given.lastPlayerScores ?? STANDARD_RULES.lastPlayerScores,
    targetScore: given.targetScore ?? STANDARD_RULES.targetScore,
  };
  return sameJson(STANDARD_RULES, resolved) ? STANDARD_RULES : deepFreeze(resolved);
}

/** Reiner Knizia's Marshmallow Test (Gamewright, 2020), as reviews describe it. */
export const MARSHMALLOW_TEST: HouseRulesInput = {
  byPlayers: {
    2: { lowRank: 1, topRank: 12, handSize: 12, tricksToGoOut: 6 },
    3: { lowRank: 1, topRank: 12, handSize: 12, tricksToGoOut: 4 },
    4: { lowRank: 1, topRank: 12, handSize: 12, tricksToGoOut: 3 },
    5: { lowRank: 1, topRank: 12, handSize: 12, tricksToGoOut: 3 },
  },
  doll: false,
  splitRanks: [],
  openingTrump: 'none',
  mayTrumpAfterTrump: true,
  lastPlayerScores: false,
  targetScore: 20,
};

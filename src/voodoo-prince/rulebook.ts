/** House rules, worked out once into the form that the engine reads. */
import { refuseValue } from '../core/errors.js';
import { times } from '../core/lists.js';
import { type CardId, COLORS, cardId } from './cards.js';
import {
  type CountRules,
  type HouseRules,
  MAX_PLAYERS,
  MIN_PLAYERS,
  PLAYER_COUNTS,
  type PlayerCount,
  STANDARD_RULES,
} from './house-rules.js';

/** The rules at one table: one set of house rules, for one player count. */
export interface Rules extends CountRules {
  readonly players: number;
  /** The cards in play, ascending. */
  readonly pack: readonly CardId[];
  /** The two ranks that make a doll when they meet, as bits. */
  readonly dollBits: number;
  /** The ranks that split, as bits. */
  readonly splitBits: number;
  readonly houseRules: HouseRules;
}

/** One set of house rules, for every player count. */
export interface Rulebook {
  readonly id: 'voodoo-prince';
  readonly houseRules: HouseRules;
  /** From the fewest players to the most. */
  readonly tables: readonly Rules[];
}

/** A bit that no rank has, so that no trick holds it. */
const NO_DOLL = 1 << 16;

function makeRules(houseRules: HouseRules, players: PlayerCount): Rules {
  const { lowRank, topRank, handSize, tricksToGoOut } = houseRules.byPlayers[players];
  const pack = COLORS.flatMap((_, color) => times(topRank - lowRank + 1, (i) => cardId(color, lowRank + i)));
  return Object.freeze({
    players,
    lowRank,
    topRank,
    handSize,
    tricksToGoOut,
    // It is not frozen, since V8 copies a frozen array slowly, and every deal copies this one.
    pack,
    dollBits: houseRules.doll && topRank > 0 ? (1 << topRank) | 1 : NO_DOLL,
    splitBits: houseRules.splitRanks.reduce((bits, rank) => bits | (1 << rank), 0),
    houseRules,
  });
}

function makeRulebook(houseRules: HouseRules): Rulebook {
  return Object.freeze({
    id: 'voodoo-prince',
    houseRules,
    tables: PLAYER_COUNTS.map((players) => makeRules(houseRules, players)),
  });
}

export const STANDARD_RULEBOOK: Rulebook = /* @__PURE__ */ makeRulebook(STANDARD_RULES);

export function rulesFor(rulebook: Rulebook, players: number): Rules {
  return (
    rulebook.tables[players - MIN_PLAYERS] ??
    refuseValue('invalid-state', 'players', `${MIN_PLAYERS}..${MAX_PLAYERS}`, players)
  );
}

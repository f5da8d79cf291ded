/** Each pattern, asked the other way round: given all cards of a group but one, which faces can the last one have? */
import { countBits } from '../../../core/bits.js';
import { RANKS } from '../../model/cards.js';
import type { Pattern } from '../../model/scores.js';
import { type FaceSet, facesWith, type Side } from '../faces.js';

/** The other cards. Ranks and suits are sets, with a bit for each. */
export interface Others {
  readonly count: number;
  readonly suits: number;
  /** The ranks that they have at least once, twice and three times. */
  readonly once: number;
  readonly twice: number;
  readonly thrice: number;
}

export const ALL_RANKS = 0x1fff;
export const ALL_SUITS = 0b1111;
const RED_SUITS = 0b0110;

/** What one more must be, if all are to be the same. */
function same(set: number, all: number): number {
  if (set === 0) return all;
  return countBits(set) === 1 ? set : 0;
}

function ranksForRun({ count, once, twice }: Others): number {
  let ranks = 0;
  for (let start = 0; twice === 0 && start + count <= RANKS.length; start++) {
    const stretch = ((2 << count) - 1) << start;
    // The bit above the king is the ace.
    const run = (stretch & ALL_RANKS) | (stretch >> RANKS.length);
    if ((once & ~run) === 0) ranks |= run ^ once;
  }
  return ranks;
}

function suitsForColor({ suits }: Others): number {
  const black = ALL_SUITS ^ RED_SUITS;
  return ((suits & black) === 0 ? RED_SUITS : 0) | ((suits & RED_SUITS) === 0 ? black : 0);
}

function ofTwoRanks({ once }: Others, full: number): number {
  return countBits(once) === 2 ? once ^ full : 0;
}

export const LAST_CARD: Readonly<Record<Pattern, (side: Side, others: Others) => FaceSet>> = {
  'same-rank': (side, { once }) => facesWith(side, same(once, ALL_RANKS), ALL_SUITS),
  'same-suit': (side, { suits }) => facesWith(side, ALL_RANKS, same(suits, ALL_SUITS)),
  'same-color': (side, others) => facesWith(side, ALL_RANKS, suitsForColor(others)),
  'different-suits': (side, { count, suits }) =>
    countBits(suits) === count ? facesWith(side, ALL_RANKS, ALL_SUITS ^ suits) : 0,
  'different-ranks': (side, { once, twice }) =>
    twice === 0 ? facesWith(side, ALL_RANKS ^ once, ALL_SUITS) : 0,
  run: (side, others) => facesWith(side, ranksForRun(others), ALL_SUITS),
  'same-suit-run': (side, others) => facesWith(side, ranksForRun(others), same(others.suits, ALL_SUITS)),
  'two-pair': (side, others) => facesWith(side, ofTwoRanks(others, others.twice), ALL_SUITS),
  'full-house': (side, others) => facesWith(side, ofTwoRanks(others, others.thrice), ALL_SUITS),
};

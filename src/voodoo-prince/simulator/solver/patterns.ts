/**
 * What matters of the cards that are left in one colour: who holds each, which split or make a doll, and the order
 * between the cards of different seats. The ranks and the colour do not, so many positions are the same to the solver.
 */
import { highestBit, listBits } from '../../../core/bits.js';
import type { Seat } from '../../../core/types.js';
import { COLORS, type ColorId } from '../../model/cards.js';
import type { Rules } from '../../model/rulebook.js';
import { dollWins, trickWorth } from '../../model/rules.js';
import * as p from '../position.js';

export interface Pattern {
  /** Equal patterns have the same, and no cards have 0. It is below 2 ** 19, since there are no more sets of ranks. */
  readonly id: number;
  /** The ranks that are as good as a lower one, and so need not be tried. */
  readonly repeats: number;
  /** The seat that holds all of the cards, or `NOBODY`. */
  readonly owner: Seat;
}

function holderOf(at: p.Position, color: ColorId, rank: number): Seat {
  let seat = 0;
  while (((p.ranksHeld(at, seat, color) >> rank) & 1) === 0) seat++;
  return seat;
}

/** Gives the pattern of a set of ranks. No card changes hands, so `start` tells who holds each for the whole round. */
export function createPatterns(rules: Rules, start: p.Position): (color: ColorId, ranks: number) => Pattern {
  const ids = new Map([['', 0]]);
  const patterns: Pattern[] = [];
  /** By colour and ranks, the place in `patterns`, counted from 1. */
  const places = new Int32Array(COLORS.length << (rules.topRank + 1));

  function describe(color: ColorId, ranks: number): Pattern {
    // The two halves of a doll never meet if they are in one hand.
    const hasDoll =
      dollWins(rules, ranks) && holderOf(start, color, 0) !== holderOf(start, color, highestBit(ranks));
    /** Neighbours in one hand never meet, so their order does not matter. */
    const runs: { readonly holder: number; readonly dollHalf: number; plain: number; splits: number }[] = [];
    let repeats = 0;
    for (const rank of listBits(ranks)) {
      const holder = holderOf(start, color, rank);
      const dollHalf = hasDoll ? Number(rank === 0) + 2 * Number(rank === highestBit(ranks)) : 0;
      let run = runs[runs.length - 1];
      if (run?.holder !== holder || run.dollHalf !== dollHalf) {
        run = { holder, dollHalf, plain: 0, splits: 0 };
        runs.push(run);
      }
      const equals = trickWorth(rules, rank) === 1 ? run.plain++ : run.splits++;
      if (equals > 0) repeats |= 1 << rank;
    }
    const text = runs
      .map((run) => String.fromCharCode(run.holder, run.dollHalf, run.plain, run.splits))
      .join('');
    const id = ids.get(text) ?? ids.size;
    ids.set(text, id);
    return { id, repeats, owner: runs.length === 1 ? runs[0].holder : p.NOBODY };
  }

  return (color, ranks) => {
    const slot = (color << (rules.topRank + 1)) | ranks;
    if (places[slot] === 0) places[slot] = patterns.push(describe(color, ranks));
    return patterns[places[slot] - 1];
  };
}

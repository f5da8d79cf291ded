/** Reads a position at the start of a trick: which cards are as good as others, and which positions are the same. */
import { countBits } from '../../../core/bits.js';
import { COLORS, type ColorId } from '../../model/cards.js';
import type { Rules } from '../../model/rulebook.js';
import { isOut } from '../../model/rules.js';
import * as p from '../position.js';
import { KEY_SIZE } from './memory.js';
import { createPatterns } from './patterns.js';

/** What held at the start of a trick. */
export interface TrickStart {
  /** By colour, the ranks of the seats that are still in. */
  readonly inPlay: Int32Array;
  /** By colour, the ranks that are as good as another card, and so need not be tried. */
  readonly repeats: Int32Array;
  /**
   * The same for positions that play alike. The first slots have a colour's pattern each: that of the trump last, and
   * the others ascending. Above the pattern lie a seat's loose cards, and in the first slot also the leader. The last
   * slot has the tricks.
   */
  readonly key: Int32Array;
}

export function createTrickStart(): TrickStart {
  const { length } = COLORS;
  return { inPlay: new Int32Array(length), repeats: new Int32Array(length), key: new Int32Array(KEY_SIZE) };
}

/** Where each part lies within a slot of the key. A seat has at most 16 cards, and so gains at most 32 tricks. */
const LOOSE_SHIFT = 19;
const LEADER_SHIFT = 29;
const BITS_FOR_TRICKS = 6;

/** Loose cards are counted in one number: 1 for a plain card, and this for one that splits. */
const ONE_SPLIT = 32;

/** Fills `inPlay`, and returns how many of those cards would split a trick. */
export function readCardsInPlay(rules: Rules, at: p.Position, { inPlay }: TrickStart): number {
  for (let color = 0; color < COLORS.length; color++) inPlay[color] = 0;
  for (let seat = 0; seat < rules.players; seat++) {
    if (isOut(rules, at[p.TRICKS_WON + seat])) continue;
    for (let color = 0; color < COLORS.length; color++) inPlay[color] |= p.ranksHeld(at, seat, color);
  }
  let splitCards = 0;
  for (let color = 0; color < COLORS.length; color++)
    splitCards += countBits(inPlay[color] & rules.splitBits);
  return splitCards;
}

/** Gives a function that fills `repeats` and `key`, once `inPlay` has been read. Its positions follow from `start`. */
export function createSurveyor(rules: Rules, start: p.Position): (at: p.Position, trick: TrickStart) => void {
  const { players, splitBits } = rules;
  const patternOf = createPatterns(rules, start);
  /**
   * By seat, its loose cards: those of the colours that nobody else holds, the trump aside. Nobody can follow them or
   * lead them to the seat, so their colour and rank do not matter.
   */
  const loose = new Int32Array(players);

  /** Counts some loose cards, and returns those that are as good as one that was counted before. */
  function addLoose(owner: number, ranks: number): number {
    const before = loose[owner];
    const plain = ranks & ~splitBits;
    const splits = ranks & splitBits;
    loose[owner] += countBits(plain) + ONE_SPLIT * countBits(splits);
    return (before % ONE_SPLIT > 0 ? plain : 0) | (before >= ONE_SPLIT ? splits : 0);
  }

  /** Notes the repeats of a colour, and returns its part of the key. */
  function readColor({ inPlay, repeats }: TrickStart, color: ColorId, isTrump: boolean): number {
    const pattern = patternOf(color, inPlay[color]);
    repeats[color] = pattern.repeats;
    if (isTrump || pattern.owner === p.NOBODY) return pattern.id;
    repeats[color] |= addLoose(pattern.owner, inPlay[color]);
    return 0;
  }

  return (at, trick) => {
    const { key } = trick;
    let sorted = 0;
    for (let color = 0; color < COLORS.length; color++) {
      const isTrump = color === at[p.TRUMP];
      const id = readColor(trick, color, isTrump);
      let place = isTrump ? COLORS.length - 1 : sorted++;
      for (; !isTrump && place > 0 && key[place - 1] > id; place--) key[place] = key[place - 1];
      key[place] = id;
    }
    let tricks = 0;
    for (let seat = 0; seat < players; seat++) {
      key[seat] |= loose[seat] << LOOSE_SHIFT;
      loose[seat] = 0;
      tricks = (tricks << BITS_FOR_TRICKS) | (at[p.TRICKS_WON + seat] - start[p.TRICKS_WON + seat]);
    }
    key[0] |= at[p.PLAYER] << LEADER_SHIFT;
    key[COLORS.length] = tricks;
  };
}

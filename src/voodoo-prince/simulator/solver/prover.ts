/** Answers one question, by a search of all the play that can matter: can a seat make sure of so many points? */
import { countBits } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import { COLORS, NO_COLOR } from '../../model/cards.js';
import type { Rules } from '../../model/rulebook.js';
import { isOut } from '../../model/rules.js';
import * as p from '../position.js';
import { settledByCounting } from './bounds.js';
import { AT_LEAST, add, createMemory, find, KEY_SIZE, TOO_MANY } from './memory.js';
import {
  createMerits,
  createOptions,
  learn,
  listOptions,
  type Options,
  type TrickStart,
} from './ordering.js';
import { createPatterns } from './patterns.js';

/** Whether the seat that is to move at the start gets `goal` points after `move`; `null` once the nodes are used up. */
export type Prover = (move: number, goal: number) => boolean | null;

/** The room for one depth of the search. */
interface Frame extends TrickStart {
  readonly at: p.Position;
  readonly options: Options;
  readonly key: Int32Array;
}

/** `rules` must have no `targetScore`. */
export function createProver(rules: Rules, start: p.Position, maxNodes: number): Prover {
  const { players } = rules;
  const seat = start[p.PLAYER];
  const patternOf = createPatterns(rules, start);
  const memory = createMemory();
  const frames = times(
    players * start[p.HAND_SIZES + seat] + 2,
    (): Frame => ({
      at: start.slice(),
      options: createOptions(),
      inPlay: new Int32Array(COLORS.length),
      key: new Int32Array(KEY_SIZE),
      repeats: new Int32Array(COLORS.length),
    }),
  );
  const merits = createMerits();
  const lastTrick = { inPlay: new Int32Array(COLORS.length), repeats: new Int32Array(COLORS.length) };
  let nodesLeft = maxNodes;
  let goal = 0;

  /**
   * Describes the trick that starts in a frame, and returns the most that the tricks to come can count for. The key has
   * the patterns, that of the trump last and the others ascending, and then the tricks. The leader is in its first slot.
   */
  function survey({ at, key, inPlay, repeats }: Frame): number {
    let splitCards = 0;
    let sorted = 0;
    for (let color = 0; color < COLORS.length; color++) inPlay[color] = 0;
    for (let each = 0; each < players; each++) {
      if (isOut(rules, at[p.TRICKS_WON + each])) continue;
      for (let color = 0; color < COLORS.length; color++) inPlay[color] |= p.ranksHeld(at, each, color);
    }
    for (let color = 0; color < COLORS.length; color++) {
      const ranks = inPlay[color];
      const pattern = patternOf(color, ranks);
      repeats[color] = pattern.repeats;
      splitCards += countBits(ranks & rules.splitBits);
      let place = color === at[p.TRUMP] ? COLORS.length - 1 : sorted++;
      if (color !== at[p.TRUMP])
        for (; place > 0 && key[place - 1] > pattern.id; place--) key[place] = key[place - 1];
      key[place] = pattern.id;
    }
    key[0] |= at[p.PLAYER] << 20;
    // A seat gains at most 32 tricks, which fits in 6 bits.
    let tricks = 0;
    for (let each = 0; each < players; each++)
      tricks = (tricks << 6) | (at[p.TRICKS_WON + each] - start[p.TRICKS_WON + each]);
    key[COLORS.length] = tricks;
    const cards = at[p.HAND_SIZES + seat];
    return cards + Math.min(splitCards, cards);
  }

  /** Tries the cards of one player, until one gets that player's way. */
  function choose(depth: number, trick: TrickStart): boolean {
    const { at, options } = frames[depth];
    const wanted = at[p.PLAYER] === seat;
    const count = listOptions(rules, at, trick, seat, goal, merits, options);
    for (let i = 0; i < count; i++) {
      const served = holdsAfter(depth, options.cards[i], trick) === wanted;
      if (count > 1) learn(merits, options, i, served);
      if (served) return wanted;
    }
    return !wanted;
  }

  function holdsAtLead(depth: number): boolean {
    const frame = frames[depth];
    // The last trick plays itself.
    if (frame.at[p.HAND_SIZES + seat] === 1) return choose(depth, lastTrick);
    const counted = settledByCounting(rules, frame.at, seat, goal, survey(frame));
    if (counted !== null) return counted;
    let entry = find(memory, frame.key);
    if (entry >= 0 && memory.entries[entry + AT_LEAST] >= goal) return true;
    if (entry >= 0 && memory.entries[entry + TOO_MANY] <= goal) return false;
    const holds = choose(depth, frame);
    // The search may have moved the entry, or taken its place.
    entry = find(memory, frame.key);
    if (entry < 0) entry = add(memory, frame.key);
    if (holds) memory.entries[entry + AT_LEAST] = goal;
    else memory.entries[entry + TOO_MANY] = goal;
    return holds;
  }

  function holdsAfter(depth: number, move: number, trick: TrickStart): boolean {
    // From here on the answers mean nothing, and only end the search.
    if (--nodesLeft < 0) return false;
    const { at } = frames[depth + 1];
    at.set(frames[depth].at);
    p.makeMove(rules, at, move);
    if (at[p.PLAYER] === p.NOBODY || isOut(rules, at[p.TRICKS_WON + seat]))
      return at[p.POINTS + seat] >= goal;
    return at[p.LED] === NO_COLOR ? holdsAtLead(depth + 1) : choose(depth + 1, trick);
  }

  // In a trick that has begun, a card on the table may lie between two that seem equal. There all are tried.
  if (start[p.LED] === NO_COLOR) survey(frames[0]);
  return (move, points) => {
    goal = points;
    const holds = holdsAfter(0, move, frames[0]);
    return nodesLeft < 0 ? null : holds;
  };
}

/** Answers one question, by a search of all the play that can matter: can a seat make sure of so many points? */
import { times } from '../../../core/lists.js';
import { NO_COLOR } from '../../model/cards.js';
import type { Rules } from '../../model/rulebook.js';
import { isOut } from '../../model/rules.js';
import * as p from '../position.js';
import { settledByCounting } from './bounds.js';
import { AT_LEAST, createMemory, find, findOrAdd, TOO_MANY } from './memory.js';
import { createMerits, createOptions, learn, listOptions, type Options } from './ordering.js';
import { createSurveyor, createTrickStart, readCardsInPlay, type TrickStart } from './survey.js';

/** Whether the seat that is to move at the start gets `goal` points after `move`; `null` once the nodes are used up. */
export type Prover = (move: number, goal: number) => boolean | null;

/** The room for one depth of the search. */
interface Frame {
  readonly at: p.Position;
  readonly options: Options;
  readonly trick: TrickStart;
}

/** `rules` must have no `targetScore`. */
export function createProver(rules: Rules, start: p.Position, maxNodes: number): Prover {
  const { players } = rules;
  const seat = start[p.PLAYER];
  const survey = createSurveyor(rules, start);
  const memory = createMemory();
  const frames = times(
    players * start[p.HAND_SIZES + seat] + 2,
    (): Frame => ({ at: start.slice(), options: createOptions(), trick: createTrickStart() }),
  );
  const merits = createMerits();
  const lastTrick = createTrickStart();
  let nodesLeft = maxNodes;
  let goal = 0;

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
    const { at, trick } = frames[depth];
    const cards = at[p.HAND_SIZES + seat];
    // The last trick plays itself.
    if (cards === 1) return choose(depth, lastTrick);
    const splitCards = readCardsInPlay(rules, at, trick);
    const counted = settledByCounting(rules, at, seat, goal, cards + Math.min(splitCards, cards));
    if (counted !== null) return counted;
    survey(at, trick);
    const known = find(memory, trick.key);
    if (known >= 0 && memory.entries[known + AT_LEAST] >= goal) return true;
    if (known >= 0 && memory.entries[known + TOO_MANY] <= goal) return false;
    const holds = choose(depth, trick);
    // The search may have moved the entry, or taken its place.
    const entry = findOrAdd(memory, trick.key);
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
  const { trick } = frames[0];
  if (start[p.LED] === NO_COLOR) {
    readCardsInPlay(rules, start, trick);
    survey(start, trick);
  }
  return (move, points) => {
    goal = points;
    const holds = holdsAfter(0, move, trick);
    return nodesLeft < 0 ? null : holds;
  };
}

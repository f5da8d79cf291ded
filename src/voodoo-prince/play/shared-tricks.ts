/**
 * Each view shows all the finished tricks of its round, and a match makes a view for every move. So a trick that was
 * just shown is not made again: the views share it, frozen.
 */
import type { Rules } from '../model/rulebook.js';
import type { Round, Trick } from '../model/types.js';
import { checkList } from './state.js';
import { showTrick } from './trick.js';

interface Shown {
  readonly rules: Rules;
  readonly round: Round;
  readonly tricks: readonly Trick[];
}

/** Only the last round is remembered. A `WeakMap` of all tricks is slower, since it burdens the garbage collector. */
let lastShown: Shown | null = null;

function frozenTrick(rules: Rules, { finishedTricks, trump, number }: Round, place: number): Trick {
  const trick = showTrick(rules, finishedTricks[place], trump, number);
  Object.freeze(trick.plays);
  return Object.freeze(trick);
}

function show(rules: Rules, round: Round, last: Shown | null): Shown {
  checkList('round.finishedTricks', round.finishedTricks);
  const isAlike =
    last?.rules === rules && last.round.number === round.number && last.round.trump === round.trump;
  const tricks = round.finishedTricks.map((plays, place) =>
    isAlike && last.round.finishedTricks[place] === plays
      ? last.tricks[place]
      : frozenTrick(rules, round, place),
  );
  return { rules, round, tricks };
}

export function showFinishedTricks(rules: Rules, round: Round): Trick[] {
  if (lastShown?.round !== round || lastShown.rules !== rules) lastShown = show(rules, round, lastShown);
  return lastShown.tricks.slice();
}

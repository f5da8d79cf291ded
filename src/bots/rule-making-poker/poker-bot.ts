/** What the bots for Rule Making Poker take and give. */

import { checkRandom } from '../../core/arguments.js';
import { checkOwnView } from '../../core/envelope.js';
import { checkForfeited } from '../../core/forfeits.js';
import type { Random } from '../../core/random.js';
import type { Seat } from '../../core/types.js';
import { reading } from '../../core/verdict.js';
import type { Action, Rulebook, Types, View } from '../../rule-making-poker/internal.js';
import type { Bot } from '../bot.js';
import { choicesOf } from '../bot.js';

/** A bot plans no more gifts ahead than a trade can cause. A custom ability can cause far too many to try them all. */
export const MOST_GIFTS = 2;

/** One decision. */
export interface Decision {
  readonly view: View;
  readonly seat: Seat;
  /** The opponents that cannot win. A bot that plays out a forfeited seat plays it as well as any other. */
  readonly forfeited: readonly Seat[];
  readonly random: Random;
}

/** Checks the arguments of a bot, and passes them on. */
export function withDecision<T>(
  book: Rulebook,
  view: View,
  random: Random,
  use: (decision: Decision) => T,
): T {
  return reading('view', () => {
    const seat = choicesOf(view)[0].player;
    checkRandom(random);
    checkOwnView(book, view);
    checkForfeited(view.players, view.forfeited);
    return use({ view, seat, forfeited: view.forfeited.filter((other) => other !== seat), random });
  });
}

/** Makes a bot that checks its arguments, and asks `decide` only when there is a choice. */
export function checkedBot(book: Rulebook, decide: (decision: Decision) => Action): Bot<Types> {
  return (view, random) =>
    withDecision(book, view, random, (decision) =>
      view.legalActions.length > 1 ? decide(decision) : view.legalActions[0],
    );
}

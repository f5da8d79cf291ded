/** What both bots for Rule Making Poker take and give. */
import { checkRandom } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import type { Random } from '../../core/random.js';
import { reading } from '../../core/verdict.js';
import type { Deck } from '../../rule-making-poker/deck/types.js';
import type { Rulebook } from '../../rule-making-poker/rulebook.js';
import { checkOwnView } from '../../rule-making-poker/sample.js';
import { readForfeited } from '../../rule-making-poker/search/simulator.js';
import type { Action, View } from '../../rule-making-poker/types.js';
import type { BaseView, GameTypes, Seat } from '../../types/game.js';
import { choicesOf } from '../bot.js';

/** Rule Making Poker with any deck and house rules, with forfeits or without. */
export type AnyPoker<T extends GameTypes> = Game<T> & {
  /** The rule cards. */
  readonly deck: Deck;
};

/** A `Bot` for Rule Making Poker. It also takes the views of the same game under `withForfeits`. */
export type PokerBot = {
  /** Picks an action. As a method, this type also accepts a bot that takes only a plain `View`. */
  decide(view: Omit<View, 'outcome'> & BaseView<Action>, random: Random): Action;
}['decide'];

/** A bot plans no more gifts ahead than a trade can cause. A custom ability can cause far too many to try them all. */
export const MOST_GIFTS = 2;

/** One decision with more than one legal action. */
export interface Decision {
  readonly view: View;
  readonly seat: Seat;
  /** The opponents that cannot win. A bot that plays out a forfeited seat plays it as well as any other. */
  readonly forfeited: readonly Seat[];
  readonly random: Random;
}

/** Makes a bot that checks its arguments, and asks `decide` only when there is a choice. */
export function checkedBot(book: Rulebook, decide: (decision: Decision) => Action): PokerBot {
  return (given, random) =>
    reading('view', () => {
      const actions = choicesOf(given);
      checkRandom(random);
      // A seat is to decide, so there is no outcome yet.
      const view: View & { readonly forfeited?: readonly Seat[] } = { ...given, outcome: null };
      checkOwnView(book, view);
      if (actions.length === 1) return actions[0];
      const seat = actions[0].player;
      const forfeited = readForfeited(view.forfeited ?? [], view.players).filter((other) => other !== seat);
      return decide({ view, seat, forfeited, random });
    });
}

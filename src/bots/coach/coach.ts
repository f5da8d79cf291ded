/** What `analyze`, `review` and `botFor` need from a game that has an expert. */
import type { Random } from '../../core/random.js';
import type { BaseAction, GameTypes, Seat } from '../../core/types.js';
import type { Bot } from '../bot.js';
import type { Effort } from '../search/effort.js';

/** How well a bot of `botFor` plays: 1 is a little better than random, and 8 is the expert. */
export type Level = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** What an expert thinks of one legal action. */
export interface Rating<Action extends BaseAction = BaseAction> {
  /** One of the view's own `legalActions`. */
  readonly action: Action;
  /** How many iterations went to it. */
  readonly visits: number;
  /** The chance to win the game after it, from 0 to 1. */
  readonly value: number;
  /** The lead in points over the best rival that is expected, as far ahead as the expert looks. */
  readonly margin: number;
  /** The standard error of the gap in `value` between the best action and this one. It is 0 if that gap is exact. */
  readonly valueNoise: number;
  /** The same for the gap in `margin`. */
  readonly marginNoise: number;
}

/** One game's expert, as a teacher. Its arguments have been checked, and the seat of a view is to decide. */
export interface Coach<T extends GameTypes> {
  /** Every legal action, also an only one, best first. A review names the action `played`, for a closer look. */
  rate(view: T['view'], random: Random, effort: Effort, played?: T['action']): Rating<T['action']>[];
  /** A bot with a name that tells its level. Level 8 is the expert itself. */
  botAt(level: Level): Bot<T>;
  /** For a game with early actions: the state in which a seat that acts out of turn would have been asked. */
  asIfAsked?(state: T['state'], seat: Seat): T['state'];
}

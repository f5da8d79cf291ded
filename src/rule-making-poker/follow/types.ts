import type { Forfeit, Seat } from '../../core/types.js';
import type { Card } from '../model/cards.js';
import type { RuleId } from '../model/rule-card.js';
import type { Action, View } from '../model/types.js';

/** What has been seen of a game that is played with real cards. */
export interface TableLog {
  /** How many play. */
  readonly players: number;
  /** Whose view is wanted; `null` for a spectator. */
  readonly seat: Seat | null;
  /** Who started the first round. Seat 0 by default. */
  readonly firstPlayer?: Seat | undefined;
  /** The cards in the order first turned up. One that comes back from the bottom of the deck is not repeated. */
  readonly cards: readonly Card[];
  /** The rules in the order turned up or drawn. */
  readonly rules: readonly RuleId[];
  /** The cards drawn to break a tie, in the order drawn. The tied players draw by ascending seat. */
  readonly draws?: readonly Card[] | undefined;
  /** Every action so far, in order. */
  readonly actions: readonly (Action | Forfeit)[];
}

/** What must be added to a log before the game can be followed further. */
export interface Needs {
  /** The list that is too short. */
  readonly what: 'cards' | 'rules' | 'draws';
  /** How many entries it lacks. More may be needed after these. */
  readonly count: number;
}

/** Where a log leads. */
export interface Followed {
  /** The view after the last action. While something is needed, it is the one before, or `null` at set-up. */
  readonly view: View | null;
  /** The first thing that was turned up and is not listed; `null` if the log is complete. */
  readonly needs: Needs | null;
}

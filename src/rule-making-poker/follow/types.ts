import type { Forfeit, Seat } from '../../core/types.js';
import type { Card } from '../model/cards.js';
import type { RuleId } from '../model/rule-card.js';
import type { Action, Table, View } from '../model/types.js';

/**
 * A table as it lies just before a turn, with nobody left to ask about seizing. Each key is as in a view.
 *
 * @inline
 */
export interface TableStart
  extends Omit<Table, 'players' | 'cardsLeft' | 'rulesLeft'>,
    Pick<View, 'round' | 'startPlayer' | 'turn'> {
  /** The seats that will lose their next turn. None by default. */
  readonly skipped?: readonly Seat[] | undefined;
  /** The seats that have forfeited. None by default. */
  readonly forfeited?: readonly Seat[] | undefined;
  /** The order of play. `true` by default. */
  readonly clockwise?: boolean | undefined;
  /** Whether the order of play will turn round when this round ends. `false` by default. */
  readonly reversesAfterRound?: boolean | undefined;
}

/** What has been seen of a game that is played with real cards. */
export interface TableLog {
  /** How many play. */
  readonly players: number;
  /** Whose view is wanted; `null` for a spectator. */
  readonly seat: Seat | null;
  /** Who started the first round. Seat 0 by default. */
  readonly firstPlayer?: Seat | undefined;
  /** Where the log begins, if not at the set-up. The lists then hold only what came after it. */
  readonly from?: TableStart | undefined;
  /** The cards in the order first turned up. One that comes back from the bottom of the deck is not repeated. */
  readonly cards: readonly Card[];
  /** The rules in the order turned up or drawn. Copies have their own ids, which may come in any order. */
  readonly rules: readonly RuleId[];
  /** The cards drawn to break a tie, in the order drawn. The tied players draw by ascending seat. */
  readonly draws?: readonly Card[] | undefined;
  /** Every action so far, in order. A pass may be left out where the next action shows it. */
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

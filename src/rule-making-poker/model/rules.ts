/** The rules of turns and rounds, one function each. The reducer and the simulator both play by these. */
import { seatAfter } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { CELLS } from './field/placement.js';
import { MAX_PLAYERS } from './schemas.js';

/** The next seat in the order of play. */
export function seatInTurnAfter(seat: Seat, players: number, clockwise: boolean): Seat {
  if (clockwise) return seatAfter(seat, players);
  return seat === 0 ? players - 1 : seat - 1;
}

export function mayTakeCard(openCards: number, cardsInField: number): boolean {
  return openCards > 0 && cardsInField < CELLS;
}

/** Ruling: a turn may be passed only by a player who can take neither a card nor a rule. */
export function mayPass(canTakeCard: boolean, openRules: number): boolean {
  return openRules === 0 && !canTakeCard;
}

/** Ruling: of those who acquire red rules together, the player whose turn it is gives first, and then the others clockwise. */
export function placeAmongGivers(seat: Seat, turn: Seat, players: number): number {
  return (seat - turn + players) % players;
}

/**
 * Ruling: before a turn, the holders of a seizing rule are asked in the order of play. This is the next one after
 * `seat`, or `turn` once all have been asked. `holders` has a bit for each of them.
 */
export function nextToAsk(
  seat: Seat,
  turn: Seat,
  players: number,
  clockwise: boolean,
  holders: number,
): Seat {
  let asked = seat;
  // The bound only matters for a damaged state, which must not hang.
  for (let tries = MAX_PLAYERS; tries > 0 && holders !== 0; tries--) {
    asked = seatInTurnAfter(asked, players, clockwise);
    if (asked === turn || ((holders >> asked) & 1) === 1) return asked;
  }
  return turn;
}

/**
 * Whether an empty deck ends the game after a whole turn. It always does at the end of a round, whose steps are then
 * not made. `endsAtOnce` is the house rule `ending`.
 */
export function runsOutAfterTurn(isEmpty: boolean, endsAtOnce: boolean, isLastSeat: boolean): boolean {
  return isEmpty && (endsAtOnce || isLastSeat);
}

/** Whether an empty deck ends the game with nobody taking another turn, as after a refill. */
export function runsOutBeforeTurn(isEmpty: boolean, endsAtOnce: boolean): boolean {
  return isEmpty && endsAtOnce;
}

/** Step 1 of the end of a round: the open cards that are left go under the deck, unless there are this many. */
export function discardsOpenCards(openCards: number, players: number): boolean {
  return openCards >= players;
}

/** Where a rule with `passesLeft` goes at the end of a round. Left stays left, whatever the order of play. */
export function leftOf(seat: Seat, players: number): Seat {
  return seatAfter(seat, players);
}

/** What states and positions have in common. */
export interface Turns {
  readonly players: number;
  round: number;
  startPlayer: Seat;
  turn: Seat;
  clockwise: boolean;
  reversesAfterRound: boolean;
}

/** Step 5: the order of play turns round if that was called, and then the next seat starts. */
export function startNextRound(turns: Turns): void {
  turns.clockwise = turns.clockwise !== turns.reversesAfterRound;
  turns.reversesAfterRound = false;
  turns.startPlayer = seatInTurnAfter(turns.startPlayer, turns.players, turns.clockwise);
  turns.turn = turns.startPlayer;
  turns.round++;
}

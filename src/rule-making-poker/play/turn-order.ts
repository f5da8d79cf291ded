/** How a turn ends, whose turn comes next, and when the game is over. */
import { copyJson } from '../../core/json.js';
import { without } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { mayTakeCard, runsOutAfterTurn, runsOutBeforeTurn, seatInTurnAfter } from '../model/rules.js';
import { aDeckHasRunOut, type Log, type Next } from '../model/state.js';
import type { Gift, State } from '../model/types.js';
import { endRound } from './round.js';
import { askAfter } from './seizing.js';
import { decideOutcome, drawFromSeed } from './winner.js';

export function canTakeCard(state: State, seat: Seat): boolean {
  return mayTakeCard(state.openCards.length, state.fields[seat].length);
}

function isLastSeat({ turn, players, startPlayer, clockwise }: State): boolean {
  return seatInTurnAfter(turn, players, clockwise) === startPlayer;
}

export function isOutAfterTurn(book: Rulebook, state: State): boolean {
  return runsOutAfterTurn(aDeckHasRunOut(state), book.houseRules.ending === 'at-once', isLastSeat(state));
}

export function isOutBeforeTurn(book: Rulebook, state: State): boolean {
  return runsOutBeforeTurn(aDeckHasRunOut(state), book.houseRules.ending === 'at-once');
}

export function endGame(book: Rulebook, next: Next, log: Log): void {
  next.endsAfterTurn = false;
  next.pending = { phase: 'over' };
  next.outcome = decideOutcome(book, next, drawFromSeed(book, next.seed));
  log?.push({ type: 'game-ended', outcome: copyJson(next.outcome) });
}

/** Moves `turn` on, into the next round if this one is complete. Returns `false` if the game ends instead. */
function moveOn(book: Rulebook, next: Next, log: Log): boolean {
  if (next.endsAfterTurn || isOutAfterTurn(book, next)) return false;
  if (!isLastSeat(next)) {
    next.turn = seatInTurnAfter(next.turn, next.players, next.clockwise);
    return true;
  }
  endRound(book, next, log);
  if (isOutBeforeTurn(book, next)) return false;
  log?.push({ type: 'round-started', round: next.round, player: next.startPlayer });
  return true;
}

function loseTurn(next: Next, log: Log): void {
  next.skipped = without(next.skipped, next.turn);
  log?.push({ type: 'turn-lost', player: next.turn });
}

export function finishTurn(book: Rulebook, next: Next, log: Log): void {
  while (moveOn(book, next, log)) {
    if (!next.skipped.includes(next.turn)) {
      askAfter(book, next, next.turn, log);
      return;
    }
    // Nobody is asked to seize before a lost turn.
    loseTurn(next, log);
  }
  endGame(book, next, log);
}

/** What is left of a turn once a rule has changed hands or been used: the gifts, and then perhaps a card to place. */
export function continueTurn(
  book: Rulebook,
  next: Next,
  gifts: readonly Gift[],
  thenPlace: boolean,
  log: Log,
): void {
  if (gifts.length > 0) next.pending = { phase: 'give', gifts, thenPlace };
  else if (thenPlace && canTakeCard(next, next.turn)) next.pending = { phase: 'place' };
  else finishTurn(book, next, log);
}

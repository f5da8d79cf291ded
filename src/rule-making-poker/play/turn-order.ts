import { copyJson } from '../../core/json.js';
import { seatAfter } from '../../core/turns.js';
import type { Seat } from '../../types/game.js';
import type { RuleId } from '../deck/types.js';
import { hasRoom } from '../field/placement.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import { MAX_PLAYERS } from '../schemas.js';
import { aDeckHasRunOut, type Log, type Next } from '../state.js';
import type { Gift, State } from '../types.js';
import { endRound } from './round.js';
import { decideOutcome, drawFromSeed } from './winner.js';

export function seizes(book: Rulebook, rule: RuleId): boolean {
  return ruleCard(book, rule).ability?.kind === 'seize-turn';
}

export function canSeize(book: Rulebook, state: State, seat: Seat): boolean {
  return state.rules[seat].some((rule) => seizes(book, rule));
}

export function canTakeCard(state: State, seat: Seat): boolean {
  return state.openCards.length > 0 && hasRoom(state.fields[seat]);
}

/** Asks the next holder of a seizing rule after `seat`. Once all have been asked, the turn starts. */
export function askAfter(book: Rulebook, next: Next, seat: Seat, log: Log): void {
  let asked = seatAfter(seat, next.players);
  // The bound only matters for a damaged state, which must not hang.
  for (let tries = MAX_PLAYERS; tries > 0 && asked !== next.turn; tries--) {
    if (canSeize(book, next, asked)) {
      next.pending = { phase: 'interrupt', asked };
      return;
    }
    asked = seatAfter(asked, next.players);
  }
  next.pending = { phase: 'turn' };
  log?.push({ type: 'turn-started', player: next.turn });
}

function endsTheGame(book: Rulebook, next: Next, log: Log): boolean {
  if (!aDeckHasRunOut(next)) return false;
  next.pending = { phase: 'over' };
  next.outcome = decideOutcome(book, next, drawFromSeed(next.seed));
  log?.push({ type: 'game-ended', outcome: copyJson(next.outcome) });
  return true;
}

export function finishTurn(book: Rulebook, next: Next, log: Log): void {
  if (endsTheGame(book, next, log)) return;
  next.turn = seatAfter(next.turn, next.players);
  if (next.turn === next.startPlayer) {
    endRound(next, log);
    if (endsTheGame(book, next, log)) return;
    log?.push({ type: 'round-started', round: next.round, player: next.startPlayer });
  }
  askAfter(book, next, next.turn, log);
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

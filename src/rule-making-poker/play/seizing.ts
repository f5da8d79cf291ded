/** What happens between two turns: who is asked to seize, and who need not wait to be asked. */

import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { RuleId } from '../model/rule-card.js';
import { nextToAsk } from '../model/rules.js';
import type { Log, Next } from '../model/state.js';
import type { State } from '../model/types.js';

export function seizes(book: Rulebook, rule: RuleId): boolean {
  return book.seizingRules.includes(rule);
}

export function canSeize({ seizingRules }: Rulebook, state: State, seat: Seat): boolean {
  // Every seat is searched before every turn. Both lists are short, and so two loops are faster than a set.
  const held = state.rules[seat];
  for (let one = 0; one < seizingRules.length; one++) {
    for (let other = 0; other < held.length; other++) if (held[other] === seizingRules[one]) return true;
  }
  return false;
}

export function startTurn(next: Next, log: Log): void {
  if (next.pending.phase !== 'turn') next.pending = { phase: 'turn' };
  log?.push({ type: 'turn-started', player: next.turn });
}

/** Asks the next holder of a seizing rule after `seat`. Once all have been asked, the turn starts. */
export function askAfter(book: Rulebook, next: Next, seat: Seat, log: Log): void {
  const { turn, players } = next;
  let holders = 0;
  for (let other = 0; other < players; other++) {
    if (other !== turn && canSeize(book, next, other)) holders |= 1 << other;
  }
  const asked = nextToAsk(seat, turn, players, next.clockwise, holders);
  if (asked === turn) startTurn(next, log);
  else next.pending = { phase: 'interrupt', asked };
}

/** Play jumps to the seizer. Before their turn starts, the other holders are asked again. */
export function seize(book: Rulebook, next: Next, player: Seat, log: Log): void {
  log?.push({ type: 'turn-seized', player, from: next.turn });
  next.turn = player;
  askAfter(book, next, player, log);
}

/** What a seat that is not the current player may do without waiting, under `seizing: 'any-time'`. */
export function earlyRight(book: Rulebook, state: State, seat: Seat): 'take-turn' | 'seize' | null {
  const { phase } = state.pending;
  if (book.houseRules.seizing !== 'any-time' || (phase !== 'interrupt' && phase !== 'turn')) return null;
  if (seat === state.turn) return 'take-turn';
  return seat >= 0 && seat < state.players && canSeize(book, state, seat) ? 'seize' : null;
}

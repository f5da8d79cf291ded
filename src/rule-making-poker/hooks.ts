/** What `withForfeits` and `predict` need to know of this game. */
import { checkArray } from '../core/arguments.js';
import { refuseData } from '../core/errors.js';
import { deepFreeze } from '../core/json.js';
import { range } from '../core/lists.js';
import { checkSeat } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { drawFromSave } from './load/outcome.js';
import { decideOutcome, drawFromSeed, totalScores } from './play/winner.js';
import type { Rulebook } from './rulebook.js';
import type { Event, HouseState, Outcome } from './types.js';

export const VIEW_WHEN_OVER: object = /* @__PURE__ */ deepFreeze({
  phase: 'over',
  pending: { phase: 'over' },
  earlyActions: [],
  endsAfterTurn: false,
});

export function judge(
  book: Rulebook,
  state: HouseState,
  forfeited: readonly Seat[],
  stored: unknown,
): Outcome {
  checkArray('forfeited', forfeited);
  for (const [index, seat] of forfeited.entries()) {
    checkSeat('invalid-argument', `forfeited[${index}]`, seat, state.players);
  }
  const seatsLeft = range(state.players).filter((seat) => !forfeited.includes(seat));
  if (seatsLeft.length === 0) refuseData('invalid-argument', 'forfeited', 'inconsistent', 'no seat is left');
  if (seatsLeft.length === 1) {
    // Only the types of a game with forfeits have this step.
    const decidedBy = 'forfeit' as Outcome['decidedBy'];
    return { scores: totalScores(book, state), winners: seatsLeft, decidedBy, draws: [] };
  }
  const drawCards = stored === undefined ? drawFromSeed(book, state.seed) : drawFromSave(book, stored);
  return decideOutcome(book, state, drawCards, forfeited);
}

/** The last unseen card or rule is no secret, since it is the only one that is missing from the table. */
export function turnsUpSecret(before: HouseState, events: readonly Event[]): boolean {
  checkArray('events', events);
  return events.some((event) => {
    switch (event.type) {
      case 'cards-revealed':
        return before.cardDeck.length > 1;
      case 'rules-revealed':
      case 'rule-drawn':
        return before.ruleDeck.length > 1;
      case 'game-ended':
        return event.outcome.draws.length > 0;
      default:
        return false;
    }
  });
}

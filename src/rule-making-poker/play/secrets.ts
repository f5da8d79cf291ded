import { checkArray } from '../../core/arguments.js';
import type { Event, State } from '../model/types.js';

/** The last unseen card or rule is no secret, since it is the only one that is missing from the table. */
export function turnsUpSecret(before: State, events: readonly Event[]): boolean {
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

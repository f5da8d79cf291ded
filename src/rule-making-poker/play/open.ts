/** The way in for a state. */

import { FORMAT, openState } from '../../core/envelope.js';
import { refuseData } from '../../core/errors.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { State } from '../model/types.js';

/** Whether each list that play copies by its length is one. Anything else could ask for all the memory there is. */
function hasLists(state: State): boolean {
  const { players, fields, rules, discardedRules, openCards, knownBottom, discardedCards } = state;
  if (!Array.isArray(openCards) || !Array.isArray(knownBottom) || !Array.isArray(discardedCards))
    return false;
  if (!Array.isArray(fields) || !Array.isArray(discardedRules) || !Array.isArray(rules)) return false;
  for (let seat = 0; seat < rules.length; seat++) {
    if (!Array.isArray(rules[seat])) return false;
  }
  return rules.length === players;
}

/** A state that this game object made shares its frozen parts, so its envelope needs no closer look. */
function isOwn(book: Rulebook, state: State): boolean {
  return (
    state?.deck === book.deckRef &&
    state.houseRules === book.houseRules &&
    state.game === book.id &&
    state.format === FORMAT &&
    typeof state.ply === 'number'
  );
}

/** The way in for a state that is trusted. It refuses one of another game, and one that is plainly damaged. */
export function open(book: Rulebook, given: State): State {
  const state = isOwn(book, given) ? given : openState(book, given);
  if (!hasLists(state)) {
    refuseData('invalid-state', '', 'inconsistent', 'the state is damaged (a list is missing or incomplete)');
  }
  return state;
}

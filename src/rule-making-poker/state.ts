import { type Formats, openState } from '../core/envelope.js';
import { refuseData } from '../core/errors.js';
import { copyJson } from '../core/json.js';
import type { Seat } from '../types/game.js';
import type { Rulebook } from './rulebook.js';
import type { Event, HouseState, Outcome } from './types.js';

/** The formats of this game's states that this release reads. Format 2 adds house rules. */
export const STATE_FORMATS: Formats = { oldest: 1, newest: 2 };

export function formatOf(book: Rulebook): 1 | 2 {
  return book.storedHouseRules ? 2 : 1;
}

/** Whether each list that play copies by its length is one. Anything else could ask for all the memory there is. */
function hasLists(state: HouseState): boolean {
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
function isOwn(book: Rulebook, state: HouseState): boolean {
  return (
    state?.deck === book.deckRef &&
    state.houseRules === book.storedHouseRules &&
    state.game === book.id &&
    state.format === formatOf(book) &&
    typeof state.ply === 'number'
  );
}

/** The way in for a state that is trusted. It refuses one of another game, and one that is plainly damaged. */
export function open(book: Rulebook, given: HouseState): HouseState {
  const state = isOwn(book, given) ? given : openState(book, STATE_FORMATS, given);
  if (!hasLists(state)) {
    refuseData('invalid-state', '', 'inconsistent', 'the state is damaged (a list is missing or incomplete)');
  }
  return state;
}

/** Where events go. `reduce` passes `null`, and then none is built. */
export type Log = Event[] | null;

/**
 * The next state while it is being made: a shallow copy whose keys may be set. Its lists are still shared with the
 * state before, so they are replaced and never changed.
 */
export type Next = { -readonly [Key in keyof HouseState]: HouseState[Key] };

/** Written out, since a spread of this many keys costs a tenth of a whole game's time. */
export function copyState(state: HouseState): Next {
  const next: Next = {
    game: state.game,
    format: state.format,
    deck: state.deck,
    seed: state.seed,
    ply: state.ply,
    round: state.round,
    startPlayer: state.startPlayer,
    turn: state.turn,
    pending: state.pending,
    cardDeck: state.cardDeck,
    ruleDeck: state.ruleDeck,
    players: state.players,
    openCards: state.openCards,
    openRules: state.openRules,
    knownBottom: state.knownBottom,
    discardedCards: state.discardedCards,
    discardedRules: state.discardedRules,
    fields: state.fields,
    rules: state.rules,
    outcome: state.outcome,
  };
  // These keys are absent unless they are in use, so that the first release can read every state that it could make.
  if (state.houseRules) next.houseRules = state.houseRules;
  if (state.skipped) next.skipped = state.skipped;
  if (state.endsAfterTurn) next.endsAfterTurn = true;
  return next;
}

export function currentPlayer({ pending, turn }: HouseState): Seat | null {
  switch (pending.phase) {
    case 'over':
      return null;
    case 'give':
      return pending.gifts[0].player;
    case 'interrupt':
      return pending.asked;
    case 'turn':
    case 'use-now':
    case 'place':
      return turn;
    default:
      refuseData('invalid-state', 'pending.phase', 'invalid-value', 'there is no such phase');
  }
}

export function cardsLeft({ cardDeck, knownBottom }: HouseState): number {
  return cardDeck.length + knownBottom.length;
}

export function aDeckHasRunOut(state: HouseState): boolean {
  return cardsLeft(state) === 0 || state.ruleDeck.length === 0;
}

export function copyOutcome(outcome: Outcome | null): Outcome | null {
  if (outcome === null) return null;
  const { scores, winners, decidedBy, draws } = outcome;
  return { scores: [...scores], winners: [...winners], decidedBy, draws: draws.map(copyJson) };
}

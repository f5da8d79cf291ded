import { refuseData } from '../../core/errors.js';
import { copyJson } from '../../core/json.js';
import type { Seat } from '../../core/types.js';
import type { Event, Outcome, State } from './types.js';

/** Where events go. `reduce` passes `null`, and then none is built. */
export type Log = Event[] | null;

/**
 * The next state while it is being made: a shallow copy whose keys may be set. Its lists are still shared with the
 * state before, so they are replaced and never changed.
 */
export type Next = { -readonly [Key in keyof State]: State[Key] };

/** A game that goes on. It is written out, since a spread of this many keys costs a tenth of a whole game's time. */
export function copyState(state: State): Next {
  return {
    game: state.game,
    format: state.format,
    houseRules: state.houseRules,
    forfeited: state.forfeited,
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
    skipped: state.skipped,
    endsAfterTurn: state.endsAfterTurn,
    clockwise: state.clockwise,
    reversesAfterRound: state.reversesAfterRound,
  };
}

export function currentPlayer({ pending, turn }: Pick<State, 'pending' | 'turn'>): Seat | null {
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

export function cardsLeft({ cardDeck, knownBottom }: State): number {
  return cardDeck.length + knownBottom.length;
}

export function aDeckHasRunOut(state: State): boolean {
  return cardsLeft(state) === 0 || state.ruleDeck.length === 0;
}

export function copyOutcome(outcome: Outcome | null): Outcome | null {
  if (outcome === null) return null;
  const { scores, winners, decidedBy, draws } = outcome;
  return { scores: [...scores], winners: [...winners], decidedBy, draws: draws.map(copyJson) };
}

import { refuseData } from '../core/errors.js';
import { copyJson, sameJson } from '../core/json.js';
import { type Random, seedFrom } from '../core/random.js';
import { shuffled } from '../core/seed.js';
import { checkViewer } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { CARDS } from './cards.js';
import { legalActions } from './play/legal-actions.js';
import type { Rulebook } from './rulebook.js';
import { currentPlayer } from './state.js';
import { copyFaceUp, tableOf } from './table.js';
import type { State, View } from './types.js';

export function viewOf(book: Rulebook, state: State, viewer: Seat | null): View {
  const seat = checkViewer(viewer, state.players);
  const player = currentPlayer(state);
  return {
    seat,
    ply: state.ply,
    currentPlayer: player,
    legalActions: seat === player ? legalActions(book, state) : [],
    outcome: copyJson(state.outcome),
    deck: book.deckRef,
    round: state.round,
    startPlayer: state.startPlayer,
    turn: state.turn,
    phase: state.pending.phase,
    pending: copyJson(state.pending),
    ...tableOf(state),
  };
}

function unseen<T>(all: readonly T[], seen: readonly (readonly T[])[]): T[] {
  const known = new Set(seen.flat());
  return all.filter((item) => !known.has(item));
}

/** The state behind a view, with the hidden decks in their unshuffled order. No verdict depends on that order. */
export function standIn(book: Rulebook, view: View): State {
  if (!sameJson(book.deckRef, view.deck))
    refuseData('invalid-state', 'deck', 'other-deck', 'the view is of another deck');
  const placed = view.fields.map((field) => field.map(({ card }) => card));
  return {
    game: book.id,
    format: 1,
    deck: book.deckRef,
    seed: '',
    ply: view.ply,
    round: view.round,
    startPlayer: view.startPlayer,
    turn: view.turn,
    pending: copyJson(view.pending),
    cardDeck: unseen(CARDS, [view.openCards, view.knownBottom, view.discardedCards, ...placed]),
    ruleDeck: unseen(book.ruleIds, [view.openRules, view.discardedRules, ...view.rules]),
    ...copyFaceUp(view),
    outcome: copyJson(view.outcome),
  };
}

export function sample(book: Rulebook, view: View, random: Random): State {
  const state = standIn(book, view);
  const draw = (n: number): number => random.int(n);
  return {
    ...state,
    seed: seedFrom(random),
    cardDeck: shuffled(state.cardDeck, draw),
    ruleDeck: shuffled(state.ruleDeck, draw),
  };
}

import { copyJson } from '../core/json.js';
import { checkViewer } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { earlyActions, legalActions } from './play/legal-actions.js';
import type { Rulebook } from './rulebook.js';
import { currentPlayer } from './state.js';
import { tableOf } from './table.js';
import type { FullView, HouseState } from './types.js';

export function viewOf(book: Rulebook, state: HouseState, viewer: Seat | null): FullView {
  const seat = checkViewer(viewer, state.players);
  const player = currentPlayer(state);
  return {
    seat,
    ply: state.ply,
    currentPlayer: player,
    legalActions: seat === player ? legalActions(book, state) : [],
    earlyActions: seat === player || seat === null ? [] : earlyActions(book, state, seat),
    outcome: copyJson(state.outcome),
    deck: book.deckRef,
    houseRules: book.houseRules,
    round: state.round,
    startPlayer: state.startPlayer,
    turn: state.turn,
    phase: state.pending.phase,
    pending: copyJson(state.pending),
    skipped: [...(state.skipped ?? [])],
    endsAfterTurn: state.endsAfterTurn ?? false,
    ...tableOf(state),
  };
}

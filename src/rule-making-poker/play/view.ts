import { copyJson } from '../../core/json.js';
import { checkViewer } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { copyField } from '../model/field/placement.js';
import { cardsLeft, copyOutcome, currentPlayer } from '../model/state.js';
import type { Pending, State, View } from '../model/types.js';
import { beforeStop } from './forfeit.js';
import { earlyActions, legalActions } from './legal-actions.js';

function stoppedAtOf(book: Rulebook, state: State, seat: Seat | null): View['stoppedAt'] {
  if (state.stoppedAt === undefined) return null;
  const { phase, pending, currentPlayer, earlyActions, endsAfterTurn } = viewOf(
    book,
    beforeStop(state),
    seat,
  );
  return { phase, pending, currentPlayer, earlyActions, endsAfterTurn };
}

function copyPending(pending: Pending): Pending {
  if (pending.phase === 'turn') return { phase: 'turn' };
  return pending.phase === 'give' ? copyJson(pending) : { ...pending };
}

/**
 * A copy throughout, so that nobody can change the game through a view. A match makes one for every move, so its keys
 * are written out: a spread would take longer than all the copying.
 */
export function viewOf(book: Rulebook, state: State, viewer: Seat | null): View {
  const seat = checkViewer(viewer, state.players);
  const player = currentPlayer(state);
  return {
    game: book.id,
    seat,
    ply: state.ply,
    currentPlayer: player,
    legalActions: seat === player ? legalActions(book, state) : [],
    earlyActions: seat === player || seat === null ? [] : earlyActions(book, state, seat),
    forfeited: state.forfeited.slice(),
    stoppedAt: stoppedAtOf(book, state, seat),
    outcome: copyOutcome(state.outcome),
    deck: book.deckRef,
    houseRules: book.houseRules,
    round: state.round,
    startPlayer: state.startPlayer,
    turn: state.turn,
    phase: state.pending.phase,
    pending: copyPending(state.pending),
    skipped: state.skipped.slice(),
    endsAfterTurn: state.endsAfterTurn,
    clockwise: state.clockwise,
    reversesAfterRound: state.reversesAfterRound,
    players: state.players,
    openCards: state.openCards.slice(),
    openRules: state.openRules.slice(),
    knownBottom: state.knownBottom.slice(),
    discardedCards: state.discardedCards.slice(),
    discardedRules: state.discardedRules.slice(),
    fields: state.fields.map(copyField),
    rules: state.rules.map((held) => held.slice()),
    cardsLeft: cardsLeft(state),
    rulesLeft: state.ruleDeck.length,
  };
}

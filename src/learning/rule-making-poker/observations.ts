import type { Seat } from '../../core/types.js';
import {
  CARDS,
  type Card,
  FACES,
  RANKS,
  rankOf,
  SUITS,
  suitOf,
} from '../../rule-making-poker/model/cards.js';
import { SIDE } from '../../rule-making-poker/model/field/cell-set.js';
import type { Placement } from '../../rule-making-poker/model/field/placement.js';
import { cardsLeft, currentPlayer } from '../../rule-making-poker/model/state.js';
import type { Phase, State, Types, View } from '../../rule-making-poker/model/types.js';
import { commonShapes, fromViewer, known, layOut, markSeats, observeCommon, writeBySeat } from '../layout.js';
import type { Coding } from '../types.js';
import type { Numbering, Numbers } from './numbers.js';

const PHASES: readonly Phase[] = ['turn', 'use-now', 'give', 'place', 'interrupt', 'over'];

/** A cell of an observation has a number for each rank, each suit and each joker. */
const CELL_SIZE = 19;

/** The part of a view that is observed. */
type Scene = Omit<
  View,
  'game' | 'deck' | 'houseRules' | 'ply' | 'legalActions' | 'earlyActions' | 'stoppedAt'
>;

/** Unlike a view, it shares the lists of the state. */
function sceneOf(state: State, seat: Seat): Scene {
  return {
    seat,
    players: state.players,
    currentPlayer: currentPlayer(state),
    forfeited: state.forfeited,
    outcome: state.outcome,
    round: state.round,
    startPlayer: state.startPlayer,
    turn: state.turn,
    phase: state.pending.phase,
    pending: state.pending,
    skipped: state.skipped,
    endsAfterTurn: state.endsAfterTurn,
    clockwise: state.clockwise,
    reversesAfterRound: state.reversesAfterRound,
    cardsLeft: cardsLeft(state),
    openCards: state.openCards,
    knownBottom: state.knownBottom,
    discardedCards: state.discardedCards,
    fields: state.fields,
    rulesLeft: state.ruleDeck.length,
    openRules: state.openRules,
    discardedRules: state.discardedRules,
    rules: state.rules,
  };
}

function mark<Name>(
  names: readonly Name[],
  number: Numbering<Name>,
  out: Float32Array,
  offset: number,
): void {
  for (let i = 0; i < names.length; i++) out[offset + number(names[i])] = 1;
}

/** Writes the place of each card in a list, from 1. */
function markOrder(cards: readonly Card[], number: Numbering<Card>, out: Float32Array, offset: number): void {
  for (let i = 0; i < cards.length; i++) out[offset + number(cards[i])] = i + 1;
}

function observeField(
  numbers: Numbers,
  field: readonly Placement[],
  out: Float32Array,
  offset: number,
): void {
  const top = numbers.top(field);
  const left = numbers.left(field);
  for (let i = 0; i < field.length; i++) {
    const cell = offset + ((field[i].row - top) * SIDE + field[i].col - left) * CELL_SIZE;
    const card = numbers.card(field[i].card);
    if (card < FACES.length) {
      out[cell + rankOf(card)] = 1;
      out[cell + RANKS.length + suitOf(card)] = 1;
    } else {
      out[cell + RANKS.length + SUITS.length + card - FACES.length] = 1;
    }
  }
}

export function pokerObservations(
  numbers: Numbers,
  players: number,
  canReverse: boolean,
): Pick<Coding<Types>, 'layout' | 'observe' | 'observeState'> {
  const { card, rule, rules } = numbers;
  const { layout, at } = layOut({
    ...commonShapes(players),
    phase: [PHASES.length],
    round: [1],
    startPlayer: [players],
    turn: [players],
    skipped: [players],
    endsAfterTurn: [1],
    pendingRules: [rules],
    thenPlace: [1],
    cardsLeft: [1],
    openCards: [CARDS.length],
    openOrder: [CARDS.length],
    knownBottom: [CARDS.length],
    discardedCards: [CARDS.length],
    fields: [players, SIDE, SIDE, CELL_SIZE],
    rulesLeft: [1],
    openRules: [rules],
    discardedRules: [rules],
    rules: [players, rules],
    scores: [players],
    counterclockwise: [canReverse ? 1 : 0],
    reversesAfterRound: [canReverse ? 1 : 0],
  });

  function observePending({ pending }: Scene, out: Float32Array): void {
    if (pending.phase === 'use-now') out[at.pendingRules + rule(pending.rule)] = 1;
    if (pending.phase !== 'give') return;
    for (let i = 0; i < pending.gifts.length; i++) out[at.pendingRules + rule(pending.gifts[i].rule)] = i + 1;
    out[at.thenPlace] = Number(pending.thenPlace);
  }

  function observe(view: Scene, out: Float32Array): void {
    observeCommon(view, out, at);
    out[at.phase + known(PHASES.indexOf(view.phase))] = 1;
    out[at.round] = view.round;
    out[at.startPlayer + fromViewer(view, view.startPlayer)] = 1;
    out[at.turn + fromViewer(view, view.turn)] = 1;
    markSeats(view, view.skipped, out, at.skipped);
    if (view.endsAfterTurn) out[at.endsAfterTurn] = 1;
    observePending(view, out);
    out[at.cardsLeft] = view.cardsLeft;
    mark(view.openCards, card, out, at.openCards);
    markOrder(view.openCards, card, out, at.openOrder);
    markOrder(view.knownBottom, card, out, at.knownBottom);
    mark(view.discardedCards, card, out, at.discardedCards);
    out[at.rulesLeft] = view.rulesLeft;
    mark(view.openRules, rule, out, at.openRules);
    mark(view.discardedRules, rule, out, at.discardedRules);
    for (let seat = 0; seat < players; seat++) {
      const place = fromViewer(view, seat);
      observeField(numbers, view.fields[seat], out, at.fields + place * SIDE * SIDE * CELL_SIZE);
      mark(view.rules[seat], rule, out, at.rules + place * rules);
    }
    if (view.outcome) writeBySeat(view, view.outcome.scores, out, at.scores);
    if (canReverse) {
      out[at.counterclockwise] = Number(!view.clockwise);
      out[at.reversesAfterRound] = Number(view.reversesAfterRound);
    }
  }

  return { layout, observe, observeState: (state, seat, out) => observe(sceneOf(state, seat), out) };
}

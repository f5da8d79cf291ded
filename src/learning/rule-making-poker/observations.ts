import type { Seat } from '../../core/types.js';
import type { Phase, State, Types, View } from '../../rule-making-poker/internal.js';
import { CARDS, type Card, cardsLeft, SIDE } from '../../rule-making-poker/internal.js';
import { commonShapes, fromViewer, known, layOut, markSeats, observeCommon } from '../layout.js';
import type { Observations } from '../types.js';
import { CELL_SIZE, Flags, locateField, locateNames } from './flags.js';
import type { Numbering, Numbers } from './numbers.js';

const PHASES: readonly Phase[] = ['turn', 'use-now', 'give', 'place', 'interrupt', 'over'];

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
    currentPlayer: seat,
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

/** Writes the place of each card in a list, from 1. */
function markOrder(cards: readonly Card[], number: Numbering<Card>, out: Float32Array, offset: number): void {
  for (let i = 0; i < cards.length; i++) out[offset + number(cards[i])] = i + 1;
}

export function pokerObservations(
  numbers: Numbers,
  players: number,
  canReverse: boolean,
): Observations<Types> {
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

  const ofCards = locateNames(card);
  const ofRules = locateNames(rule);
  const ofField = locateField(numbers);
  // The table has four lists of flags, and each seat has two.
  const createFlags = (remembers: boolean) =>
    new Flags(4 + 2 * players, Math.max(CARDS.length, rules), remembers);

  function observePending({ pending }: Scene, out: Float32Array): void {
    if (pending.phase === 'use-now') out[at.pendingRules + rule(pending.rule)] = 1;
    if (pending.phase !== 'give') return;
    for (let i = 0; i < pending.gifts.length; i++) out[at.pendingRules + rule(pending.gifts[i].rule)] = i + 1;
    out[at.thenPlace] = Number(pending.thenPlace);
  }

  function observe(view: Scene, flags: Flags, out: Float32Array): void {
    let slot = 0;
    observeCommon(view, out, at);
    out[at.phase + known(PHASES.indexOf(view.phase))] = 1;
    out[at.round] = view.round;
    out[at.startPlayer + fromViewer(view, view.startPlayer)] = 1;
    out[at.turn + fromViewer(view, view.turn)] = 1;
    markSeats(view, view.skipped, out, at.skipped);
    if (view.endsAfterTurn) out[at.endsAfterTurn] = 1;
    observePending(view, out);
    out[at.cardsLeft] = view.cardsLeft;
    flags.write(slot++, ofCards, view.openCards, out, at.openCards);
    markOrder(view.openCards, card, out, at.openOrder);
    markOrder(view.knownBottom, card, out, at.knownBottom);
    flags.write(slot++, ofCards, view.discardedCards, out, at.discardedCards);
    out[at.rulesLeft] = view.rulesLeft;
    flags.write(slot++, ofRules, view.openRules, out, at.openRules);
    flags.write(slot++, ofRules, view.discardedRules, out, at.discardedRules);
    for (let seat = 0; seat < players; seat++) {
      const place = fromViewer(view, seat);
      flags.write(slot++, ofField, view.fields[seat], out, at.fields + place * SIDE * SIDE * CELL_SIZE);
      flags.write(slot++, ofRules, view.rules[seat], out, at.rules + place * rules);
      if (view.outcome) out[at.scores + place] = view.outcome.scores[seat];
    }
    if (canReverse) {
      out[at.counterclockwise] = Number(!view.clockwise);
      out[at.reversesAfterRound] = Number(view.reversesAfterRound);
    }
  }

  const ofViews = createFlags(false);
  return {
    layout,
    observe: (view, out) => observe(view, ofViews, out),
    createObserver() {
      const flags = createFlags(true);
      return { observe: (state, seat, out) => observe(sceneOf(state, seat), flags, out) };
    },
  };
}

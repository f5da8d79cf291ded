/** From a state to a position, and back. */
import { FORMAT } from '../../core/envelope.js';
import { quote, refuseData } from '../../core/errors.js';
import { range, sum, times } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { CARDS, type Card } from '../model/cards.js';
import { boundsOf, checkLayout, type Placement } from '../model/field/placement.js';
import type { RuleId } from '../model/rule-card.js';
import { currentPlayer } from '../model/state.js';
import type { Pending, State } from '../model/types.js';
import { fieldOf } from './field.js';
import { placementOf } from './moves.js';
import { clear, fill, listOf } from './pile.js';
import { cardSlot, type Position } from './position.js';
import { cellAt } from './shapes.js';
import { holdRule } from './table.js';

const CARD_NUMBERS: ReadonlyMap<Card, number> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ CARDS.map((card, number) => [card, number]),
);

function numberOf<T>(numbers: ReadonlyMap<T, number>, item: T): number {
  return (
    numbers.get(item) ?? refuseData('invalid-state', '', 'inconsistent', `the game has no ${quote(item)}`)
  );
}

function cardNumber(card: Card): number {
  return numberOf(CARD_NUMBERS, card);
}

function readField(at: Position, seat: Seat, field: readonly Placement[]): void {
  checkLayout('invalid-state', `fields[${seat}]`, field);
  const { top, left } = at.setting.floats ? boundsOf(field) : { top: 0, left: 0 };
  const own = at.seats[seat];
  own.top = top;
  own.left = left;
  own.shape = field.reduce((shape, { row, col }) => shape | (1 << cellAt(row - top, col - left)), 0);
  fill(
    own.field,
    field.map(({ card, row, col }) => placementOf(cardNumber(card), row, col)),
  );
}

/** The piles have room for each card and each rule once. */
function checkCount(what: string, lists: readonly (readonly unknown[])[], expected: number): void {
  const count = sum(lists.map((list) => list.length));
  if (count !== expected)
    refuseData('invalid-state', '', 'inconsistent', `it has ${count} ${what}, not ${expected}`);
}

function readCards(at: Position, state: State): void {
  const piles = [state.cardDeck, state.knownBottom, state.openCards, state.discardedCards, ...state.fields];
  checkCount('cards', piles, at.setting.book.pack.length);
  at.cardRing.set([...state.cardDeck, ...state.knownBottom].map(cardNumber));
  at.cardsDrawn = 0;
  at.unseenCards = state.cardDeck.length;
  at.cardsLeft = state.cardDeck.length + state.knownBottom.length;
  fill(at.openCards, state.openCards.map(cardNumber));
  fill(at.discardedCards, state.discardedCards.map(cardNumber));
  for (let seat = 0; seat < at.players; seat++) readField(at, seat, state.fields[seat]);
}

function readRules(at: Position, state: State): void {
  const ruleNumber = (rule: RuleId): number => numberOf(at.setting.ruleNumbers, rule);
  const { pending } = state;
  const piles = [state.ruleDeck, state.openRules, state.discardedRules, ...state.rules];
  checkCount('rules', piles, at.setting.traits.length);
  at.ruleDeck.set(state.ruleDeck.map(ruleNumber).reverse());
  at.rulesLeft = state.ruleDeck.length;
  fill(at.openRules, state.openRules.map(ruleNumber));
  fill(at.discardedRules, state.discardedRules.map(ruleNumber));
  clear(at.heldRules);
  at.heldTraits = 0;
  for (let seat = 0; seat < at.players; seat++) {
    at.seats[seat].ruleCount = 0;
    at.seats[seat].traits = 0;
    for (const rule of state.rules[seat]) holdRule(at, seat, ruleNumber(rule));
  }
  at.newRule = pending.phase === 'use-now' ? ruleNumber(pending.rule) : 0;
  fill(at.gifts, pending.phase === 'give' ? pending.gifts.map(({ rule }) => ruleNumber(rule)) : []);
}

/** Makes a position the same as a state. It refuses the damage that would make the simulator hang. */
export function readState(at: Position, state: State): void {
  const { pending } = state;
  at.phase = pending.phase;
  at.turn = checkSeat('invalid-state', 'turn', state.turn, at.players);
  at.startPlayer = checkSeat('invalid-state', 'startPlayer', state.startPlayer, at.players);
  at.player = checkSeat('invalid-state', 'pending', currentPlayer(state) ?? at.turn, at.players);
  at.round = state.round;
  at.ply = state.ply;
  at.seed = state.seed;
  at.thenPlace = pending.phase === 'give' && pending.thenPlace;
  at.endsAfterTurn = state.endsAfterTurn === true;
  at.clockwise = state.clockwise === true;
  at.reversesAfterRound = state.reversesAfterRound === true;
  for (let seat = 0; seat < at.players; seat++) at.seats[seat].losesTurn = state.skipped.includes(seat);
  readCards(at, state);
  readRules(at, state);
}

function pendingOf(at: Position): Pending {
  const { phase, thenPlace } = at;
  const { ruleIds } = at.setting.book;
  if (phase === 'use-now') return { phase, rule: ruleIds[at.newRule] };
  if (phase === 'interrupt') return { phase, asked: at.player };
  if (phase !== 'give') return { phase };
  const gifts = listOf(at.gifts, (rule) => ({ player: at.holders[rule], rule: ruleIds[rule] }));
  return { phase, gifts, thenPlace };
}

/** The state that a position stands for, without an outcome. */
export function stateOf(at: Position): State {
  const { id, deckRef, ruleIds, houseRules } = at.setting.book;
  const cardName = (card: number): Card => CARDS[card];
  const ruleName = (rule: number): RuleId => ruleIds[rule];
  const deck = times(at.cardsLeft, (depth) => CARDS[at.cardRing[cardSlot(at, depth)]]);
  const held = listOf(at.heldRules, (rule) => rule);
  const skipped = range(at.players).filter((seat) => at.seats[seat].losesTurn);
  return {
    game: id,
    format: FORMAT,
    houseRules,
    forfeited: at.forfeited,
    deck: deckRef,
    seed: String(at.seed),
    ply: at.ply,
    round: at.round,
    startPlayer: at.startPlayer,
    turn: at.turn,
    pending: pendingOf(at),
    cardDeck: deck.slice(0, at.unseenCards),
    ruleDeck: times(at.rulesLeft, (depth) => ruleIds[at.ruleDeck[at.rulesLeft - 1 - depth]]),
    players: at.players,
    openCards: listOf(at.openCards, cardName),
    openRules: listOf(at.openRules, ruleName),
    knownBottom: deck.slice(at.unseenCards),
    discardedCards: listOf(at.discardedCards, cardName),
    discardedRules: listOf(at.discardedRules, ruleName),
    fields: at.seats.map(fieldOf),
    rules: times(at.players, (seat) => held.filter((rule) => at.holders[rule] === seat).map(ruleName)),
    outcome: null,
    skipped,
    endsAfterTurn: at.endsAfterTurn,
    clockwise: at.clockwise,
    reversesAfterRound: at.reversesAfterRound,
  };
}

/** Whose decision comes next in a position, by the rules in `model/rules.ts`. */
import type { Seat } from '../../core/types.js';
import {
  discardsOpenCards,
  leftOf,
  nextToAsk,
  runsOutAfterTurn,
  runsOutBeforeTurn,
  seatInTurnAfter,
  startNextRound,
} from '../model/rules.js';
import { clear, itemAt, listOf, moveAll, sizeOf } from './pile.js';
import { cardSlot, type Position } from './position.js';
import { canTakeCard, holdRule, releaseRule, revealCards, revealRules } from './table.js';
import { anyoneHolds, PASSES_LEFT, ruleHas, SEIZES, seatHolds } from './traits.js';

/** A bit for each seat that holds a seizing rule. */
function seizers(at: Position): number {
  let holders = 0;
  for (let seat = 0; seat < at.players; seat++) holders |= +seatHolds(at, seat, SEIZES) << seat;
  return holders;
}

/** Asks the next holder of a seizing rule after `seat`. Once all have been asked, the turn starts. */
export function askAfter(at: Position, seat: Seat): void {
  const asked = anyoneHolds(at, SEIZES)
    ? nextToAsk(seat, at.turn, at.players, at.clockwise, seizers(at))
    : at.turn;
  at.phase = asked === at.turn ? 'turn' : 'interrupt';
  at.player = asked;
}

function clearOpenCards(at: Position): void {
  const { openCards } = at;
  if (discardsOpenCards(sizeOf(openCards), at.players)) moveAll(openCards, at.discardedCards);
  for (let index = 0; index < sizeOf(openCards); index++) {
    at.cardRing[cardSlot(at, at.cardsLeft++)] = itemAt(openCards, index);
  }
  clear(openCards);
}

function passRulesLeft(at: Position): void {
  for (const rule of listOf(at.heldRules, (held) => held)) {
    if (!ruleHas(at, rule, PASSES_LEFT)) continue;
    const to = leftOf(at.holders[rule], at.players);
    releaseRule(at, rule);
    holdRule(at, to, rule);
  }
}

/** The five steps at the end of a round. */
function endRound(at: Position): void {
  if (anyoneHolds(at, PASSES_LEFT)) passRulesLeft(at);
  clearOpenCards(at);
  revealCards(at, at.players);
  moveAll(at.openRules, at.discardedRules);
  revealRules(at, at.players);
  startNextRound(at);
}

function aDeckHasRunOut(at: Position): boolean {
  return at.cardsLeft === 0 || at.rulesLeft === 0;
}

/** Moves `turn` on, into the next round if this one is complete. Returns `false` if the game ends instead. */
function moveOn(at: Position): boolean {
  const { endsAtOnce } = at.setting;
  const next = seatInTurnAfter(at.turn, at.players, at.clockwise);
  if (at.endsAfterTurn || runsOutAfterTurn(aDeckHasRunOut(at), endsAtOnce, next === at.startPlayer))
    return false;
  if (next === at.startPlayer) endRound(at);
  else at.turn = next;
  return !runsOutBeforeTurn(aDeckHasRunOut(at), endsAtOnce);
}

function finishAnyTurn(at: Position): void {
  while (moveOn(at)) {
    if (!at.seats[at.turn].losesTurn) {
      askAfter(at, at.turn);
      return;
    }
    at.seats[at.turn].losesTurn = false;
  }
  at.endsAfterTurn = false;
  at.phase = 'over';
}

/** After most turns the next seat simply follows. This case is small enough for an engine to copy into its callers. */
export function finishTurn(at: Position): void {
  const next = seatInTurnAfter(at.turn, at.players, at.clockwise);
  if (next === at.startPlayer || at.endsAfterTurn || aDeckHasRunOut(at) || at.seats[next].losesTurn) {
    finishAnyTurn(at);
    return;
  }
  at.turn = next;
  askAfter(at, next);
}

/** What is left of a turn once a rule has changed hands or been used: the gifts, and then perhaps a card to place. */
export function continueTurn(at: Position): void {
  if (sizeOf(at.gifts) > 0) {
    at.phase = 'give';
    at.player = at.holders[itemAt(at.gifts, 0)];
    return;
  }
  if (at.thenPlace && canTakeCard(at, at.turn)) {
    at.phase = 'place';
    at.player = at.turn;
  } else {
    finishTurn(at);
  }
  at.thenPlace = false;
}

/** Whose decision comes next: the twin of `play/turn-order.ts` and `play/round.ts`. */

import { seatAfter } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { seatInTurnAfter } from '../model/rules.js';
import { clear, itemAt, listOf, moveAll, sizeOf } from './pile.js';
import { cardSlot, type Position } from './position.js';
import { canTakeCard, holdRule, releaseRule, revealCards, revealRules } from './table.js';
import { anyoneHolds, PASSES_LEFT, ruleHas, SEIZES, seatHolds } from './traits.js';

/** Asks the next holder of a seizing rule after `seat`. Once all have been asked, the turn starts. */
export function askAfter(at: Position, seat: Seat): void {
  let asked = anyoneHolds(at, SEIZES) ? seatInTurnAfter(seat, at.players, at.clockwise) : at.turn;
  while (asked !== at.turn && !seatHolds(at, asked, SEIZES))
    asked = seatInTurnAfter(asked, at.players, at.clockwise);
  at.phase = asked === at.turn ? 'turn' : 'interrupt';
  at.player = asked;
}

function clearOpenCards(at: Position): void {
  const { openCards } = at;
  if (sizeOf(openCards) >= at.players) moveAll(openCards, at.discardedCards);
  for (let index = 0; index < sizeOf(openCards); index++) {
    at.cardRing[cardSlot(at, at.cardsLeft++)] = itemAt(openCards, index);
  }
  clear(openCards);
}

function passRulesLeft(at: Position): void {
  for (const rule of listOf(at.heldRules, (held) => held)) {
    if (!ruleHas(at, rule, PASSES_LEFT)) continue;
    const to = seatAfter(at.holders[rule], at.players);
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
  at.round++;
  at.clockwise = at.clockwise !== at.reversesAfterRound;
  at.reversesAfterRound = false;
  at.startPlayer = seatInTurnAfter(at.startPlayer, at.players, at.clockwise);
  at.turn = at.startPlayer;
}

function aDeckHasRunOut(at: Position): boolean {
  return at.cardsLeft === 0 || at.rulesLeft === 0;
}

/** Moves on to the next turn in order, and says whether the game has one. */
function passTurnOn(at: Position): boolean {
  const next = seatInTurnAfter(at.turn, at.players, at.clockwise);
  if (next !== at.startPlayer) at.turn = next;
  else if (aDeckHasRunOut(at)) return false;
  else endRound(at);
  return !(at.setting.endsAtOnce && aDeckHasRunOut(at));
}

function finishAnyTurn(at: Position): void {
  const endsNow = at.endsAfterTurn || (at.setting.endsAtOnce && aDeckHasRunOut(at));
  at.endsAfterTurn = false;
  while (!endsNow && passTurnOn(at)) {
    if (!at.seats[at.turn].losesTurn) {
      askAfter(at, at.turn);
      return;
    }
    at.seats[at.turn].losesTurn = false;
  }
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

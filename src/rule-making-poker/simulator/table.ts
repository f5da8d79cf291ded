/** The changes to cards and rules that turns and abilities are made of. None of them checks anything. */
import type { Seat } from '../../core/types.js';
import { mayTakeCard, placeAmongGivers } from '../model/rules.js';
import { add, extend, itemAt, remove, setItem, sizeOf } from './pile.js';
import { cardSlot, type Position } from './position.js';
import { GIVE_AWAY, ruleHas } from './traits.js';

/** Turns up `count` cards, or as many as the deck has. */
export function revealCards(at: Position, count: number): void {
  const { openCards, cardRing } = at;
  const drawn = Math.min(count, at.cardsLeft);
  const first = extend(openCards, drawn);
  for (let depth = 0; depth < drawn; depth++)
    setItem(openCards, first + depth, cardRing[cardSlot(at, depth)]);
  at.cardsDrawn += drawn;
  at.cardsLeft -= drawn;
  at.unseenCards = Math.max(0, at.unseenCards - drawn);
}

/** The same for rules. */
export function revealRules(at: Position, count: number): void {
  const { openRules, ruleDeck, rulesLeft } = at;
  const drawn = Math.min(count, rulesLeft);
  const first = extend(openRules, drawn);
  for (let depth = 0; depth < drawn; depth++)
    setItem(openRules, first + depth, ruleDeck[rulesLeft - 1 - depth]);
  at.rulesLeft -= drawn;
}

export function holdRule(at: Position, seat: Seat, rule: number): void {
  add(at.heldRules, rule);
  at.holders[rule] = seat;
  at.seats[seat].ruleCount++;
  at.seats[seat].traits |= at.setting.traits[rule];
  at.heldTraits |= at.setting.traits[rule];
}

/** Whoever acquires a red rule must give it away. */
export function acquireRule(at: Position, seat: Seat, rule: number): void {
  holdRule(at, seat, rule);
  if (!ruleHas(at, rule, GIVE_AWAY)) return;
  const { gifts } = at;
  const rank = (giver: Seat): number => placeAmongGivers(giver, at.turn, at.players);
  let index = extend(gifts, 1);
  for (; index > 0 && rank(seat) < rank(at.holders[itemAt(gifts, index - 1)]); index--) {
    setItem(gifts, index, itemAt(gifts, index - 1));
  }
  setItem(gifts, index, rule);
}

/** Takes a rule from its holder. */
export function releaseRule(at: Position, rule: number): void {
  const { heldRules, holders } = at;
  const { traits } = at.setting;
  const seat = holders[rule];
  remove(heldRules, rule);
  let ofSeat = 0;
  let ofAll = 0;
  for (let index = sizeOf(heldRules) - 1; index >= 0; index--) {
    const held = itemAt(heldRules, index);
    ofSeat |= holders[held] === seat ? traits[held] : 0;
    ofAll |= traits[held];
  }
  at.seats[seat].ruleCount--;
  at.seats[seat].traits = ofSeat;
  at.heldTraits = ofAll;
}

export function discardRule(at: Position, rule: number): void {
  releaseRule(at, rule);
  add(at.discardedRules, rule);
}

export function canTakeCard(at: Position, seat: Seat): boolean {
  return mayTakeCard(sizeOf(at.openCards), sizeOf(at.seats[seat].field));
}

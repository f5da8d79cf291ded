/** The legal moves, and what each does: the twin of `play/legal-actions.ts` and `play/reducer.ts`. */
import { mayPass } from '../model/rules.js';
import { checkUseCount } from '../play/legal-actions.js';
import { playInReducer } from './custom-ability.js';
import { placeCard, placementAt, spotOf } from './field.js';
import * as m from './moves.js';
import { indexOf, itemAt, removeAt, sizeOf } from './pile.js';
import type { Position } from './position.js';
import { firstSpot, freeSpots, hasSpot, withoutFirst } from './shapes.js';
import * as table from './table.js';
import { ACTS, FORCED, GIVE_AWAY, REUSABLE, ruleHas, SEIZES, seatHolds } from './traits.js';
import { askAfter, continueTurn, finishTurn } from './turns.js';

/** Where the player may put an open card. There is no such spot outside the phases in which cards are taken. */
function spotsToTake(at: Position): number {
  return at.phase === 'turn' || at.phase === 'place'
    ? freeSpots(at.seats[at.player].shape, at.setting.floats)
    : 0;
}

function listCards(at: Position, into: m.MoveList): void {
  const seat = at.seats[at.player];
  const spots = spotsToTake(at);
  if (spots === 0) return;
  for (let index = 0; index < sizeOf(at.openCards); index++) {
    const card = itemAt(at.openCards, index);
    for (let rest = spots; rest !== 0; rest = withoutFirst(rest)) {
      const placement = placementAt(card, firstSpot(rest), seat.top, seat.left);
      m.addMove(into, m.TAKE_CARD, placement);
    }
  }
}

/** Lists the uses of the player's rules that have a trait. */
export function listUses(at: Position, trait: number, into: m.MoveList): void {
  if (!seatHolds(at, at.player, trait)) return;
  const { heldRules, holders, player } = at;
  const { traits, abilities } = at.setting;
  for (let index = 0, size = sizeOf(heldRules); index < size; index++) {
    const rule = itemAt(heldRules, index);
    // Few rules have the trait, so a processor foresees that test better than the one for the holder.
    if ((traits[rule] & trait) !== 0 && holders[rule] === player) {
      abilities[rule]?.list(at, rule, into);
      checkUseCount(into.size);
    }
  }
}

function canPass(at: Position): boolean {
  if (at.phase === 'turn') return mayPass(table.canTakeCard(at, at.player), sizeOf(at.openRules));
  if (at.phase === 'use-now') return !ruleHas(at, at.newRule, FORCED);
  return at.phase === 'place' || at.phase === 'interrupt';
}

/** Replaces the contents of a list by the legal moves, in no fixed order. */
export function listMoves(at: Position, into: m.MoveList): void {
  into.size = 0;
  listCards(at, into);
  if (at.phase === 'turn') {
    for (let index = 0; index < sizeOf(at.openRules); index++) {
      m.addMove(into, m.TAKE_RULE, itemAt(at.openRules, index));
    }
    listUses(at, ACTS, into);
  } else if (at.phase === 'use-now') {
    at.setting.abilities[at.newRule]?.list(at, at.newRule, into);
  } else if (at.phase === 'interrupt') {
    listUses(at, SEIZES, into);
  } else if (at.phase === 'give') {
    for (let to = 0; to < at.players; to++) {
      if (to !== at.player) m.addMove(into, m.GIVE_RULE, m.pairOf(itemAt(at.gifts, 0), to));
    }
  }
  if (canPass(at)) m.addMove(into, m.PASS, 0);
}

function canPlace(at: Position, placement: number): boolean {
  const seat = at.seats[at.player];
  const card = m.cardOf(placement);
  const spot = spotOf(seat, placement);
  return (
    hasSpot(spotsToTake(at), spot) &&
    indexOf(at.openCards, card) >= 0 &&
    placement === placementAt(card, spot, seat.top, seat.left)
  );
}

function canUse(at: Position, rule: number): boolean {
  if (indexOf(at.heldRules, rule) < 0 || at.holders[rule] !== at.player) return false;
  if (at.phase === 'use-now') return rule === at.newRule;
  return at.phase === 'turn'
    ? ruleHas(at, rule, ACTS)
    : at.phase === 'interrupt' && ruleHas(at, rule, SEIZES);
}

/** Whether `listMoves` has a move. It makes no list, since one can be very long. */
export function isLegal(at: Position, move: number): boolean {
  const detail = m.detailOf(move);
  switch (m.headOf(move)) {
    case m.TAKE_CARD:
      return canPlace(at, detail);
    case m.TAKE_RULE:
      return at.phase === 'turn' && indexOf(at.openRules, detail) >= 0;
    case m.GIVE_RULE: {
      const to = m.secondOf(detail);
      return (
        at.phase === 'give' &&
        m.firstOf(detail) === itemAt(at.gifts, 0) &&
        to < at.players &&
        to !== at.player
      );
    }
    case m.PASS:
      return detail === 0 && canPass(at);
    default: {
      const rule = m.headOf(move) - m.USE_RULE;
      return canUse(at, rule) && at.setting.abilities[rule]?.allows(at, rule, detail) === true;
    }
  }
}

function takeCard(at: Position, index: number, spot: number): void {
  placeCard(at.seats[at.player], itemAt(at.openCards, index), spot);
  removeAt(at.openCards, index);
  finishTurn(at);
}

function canUseNow(at: Position, rule: number): boolean {
  if (!ruleHas(at, rule, ACTS) || ruleHas(at, rule, GIVE_AWAY)) return false;
  return at.setting.abilities[rule]?.canUse(at, rule) === true;
}

export function takeRule(at: Position, index: number): void {
  const rule = itemAt(at.openRules, index);
  removeAt(at.openRules, index);
  table.acquireRule(at, at.player, rule);
  if (canUseNow(at, rule)) {
    at.phase = 'use-now';
    at.newRule = rule;
  } else {
    continueTurn(at);
  }
}

function useRule(at: Position, rule: number, choice: number): void {
  if (!ruleHas(at, rule, REUSABLE)) table.discardRule(at, rule);
  if (at.phase === 'interrupt') {
    at.turn = at.player;
    askAfter(at, at.player);
    return;
  }
  at.setting.abilities[rule]?.apply?.(at, choice);
  continueTurn(at);
}

function giveRule(at: Position, rule: number, to: number): void {
  removeAt(at.gifts, 0);
  table.releaseRule(at, rule);
  table.holdRule(at, to, rule);
  continueTurn(at);
}

/** Makes a move that is known to be legal. */
export function makeMove(at: Position, move: number): void {
  const head = m.headOf(move);
  const detail = m.detailOf(move);
  if (head >= m.USE_RULE && !at.setting.abilities[head - m.USE_RULE]?.apply) {
    playInReducer(at, move);
    return;
  }
  at.ply++;
  if (head === m.TAKE_CARD) {
    takeCard(at, indexOf(at.openCards, m.cardOf(detail)), spotOf(at.seats[at.player], detail));
  } else if (head === m.TAKE_RULE) takeRule(at, indexOf(at.openRules, detail));
  else if (head === m.GIVE_RULE) giveRule(at, m.firstOf(detail), m.secondOf(detail));
  else if (head !== m.PASS) useRule(at, head - m.USE_RULE, detail);
  else if (at.phase === 'interrupt') askAfter(at, at.player);
  else finishTurn(at);
}

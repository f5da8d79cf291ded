/** The changes to cards and rules that turns and abilities are made of. None of them checks anything. */
import type { Seat } from '../../types/game.js';
import { CARDS } from '../cards.js';
import { CELLS, type Placement } from '../field/placement.js';
import { cardOf, columnsBeyond, placementOf, rowsBelow } from './moves.js';
import { add, itemAt, remove, sizeOf } from './pile.js';
import { cardSlot, type Position } from './position.js';
import * as shapes from './shapes.js';
import { GIVE_AWAY, ruleHas } from './traits.js';

/** Turns up `count` cards, or as many as the deck has. */
export function revealCards(at: Position, count: number): void {
  const drawn = Math.min(count, at.cardsLeft);
  for (let depth = 0; depth < drawn; depth++) add(at.openCards, at.cardRing[cardSlot(at, depth)]);
  at.cardsDrawn += drawn;
  at.cardsLeft -= drawn;
  at.unseenCards = Math.max(0, at.unseenCards - drawn);
}

export function drawRule(at: Position): number {
  return at.ruleDeck[--at.rulesLeft];
}

export function holdRule(at: Position, seat: Seat, rule: number): void {
  add(at.heldRules, rule);
  at.holders[rule] = seat;
  at.heldTraits[seat] |= at.setting.traits[rule];
}

/** Whoever acquires a red rule must give it away. */
export function acquireRule(at: Position, seat: Seat, rule: number): void {
  holdRule(at, seat, rule);
  if (ruleHas(at, rule, GIVE_AWAY)) add(at.gifts, rule);
}

/** Takes a rule from its holder. */
export function releaseRule(at: Position, rule: number): void {
  const { heldRules, holders } = at;
  const seat = holders[rule];
  remove(heldRules, rule);
  let traits = 0;
  for (let index = 0; index < sizeOf(heldRules); index++) {
    const held = itemAt(heldRules, index);
    if (holders[held] === seat) traits |= at.setting.traits[held];
  }
  at.heldTraits[seat] = traits;
}

export function discardRule(at: Position, rule: number): void {
  releaseRule(at, rule);
  add(at.discardedRules, rule);
}

export function countRules(at: Position, seat: Seat): number {
  let count = 0;
  for (let index = 0; index < sizeOf(at.heldRules); index++) {
    if (at.holders[itemAt(at.heldRules, index)] === seat) count++;
  }
  return count;
}

export function canTakeCard(at: Position, seat: Seat): boolean {
  return sizeOf(at.openCards) > 0 && sizeOf(at.fields[seat]) < CELLS;
}

export function freeSpotsOf(at: Position, seat: Seat): number {
  return shapes.freeSpots(at.shapes[seat], at.setting.floats);
}

/** A card in a spot of a shape that is counted from the row `top` and the column `left`. */
export function placementAt(card: number, spot: number, top: number, left: number): number {
  return placementOf(card, top + shapes.rowOfSpot(spot), left + shapes.colOfSpot(spot));
}

/** The spot of a seat's shape that a placement names, or -1. For a card in the field, this is its cell. */
export function spotOf(at: Position, seat: Seat, placement: number): number {
  return shapes.spotAt(rowsBelow(placement, at.tops[seat]), columnsBeyond(placement, at.lefts[seat]));
}

/** The index of a card in a seat's field, or -1. */
export function findCard(at: Position, seat: Seat, card: number): number {
  const field = at.fields[seat];
  let index = sizeOf(field) - 1;
  while (index >= 0 && cardOf(itemAt(field, index)) !== card) index--;
  return index;
}

/** Marks a spot as taken. The corner moves if the spot is above the shape or left of it. */
export function takeSpot(at: Position, seat: Seat, spot: number): void {
  at.shapes[seat] = shapes.withSpot(at.shapes[seat], spot);
  at.tops[seat] += Math.min(0, shapes.rowOfSpot(spot));
  at.lefts[seat] += Math.min(0, shapes.colOfSpot(spot));
}

export function placeCard(at: Position, seat: Seat, card: number, spot: number): void {
  add(at.fields[seat], placementAt(card, spot, at.tops[seat], at.lefts[seat]));
  takeSpot(at, seat, spot);
}

/** A placement in or beside a seat's field, as states and actions have it. */
export function readPlacement(at: Position, seat: Seat, placement: number): Placement {
  const top = at.tops[seat];
  const left = at.lefts[seat];
  return {
    card: CARDS[cardOf(placement)],
    row: top + rowsBelow(placement, top),
    col: left + columnsBeyond(placement, left),
  };
}

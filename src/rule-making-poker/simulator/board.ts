/**
 * What an ability can do to a position. `play/effects.ts` does the same to a state, but playouts of the standard deck
 * take three times as long if they go through it.
 */
import type { Seat } from '../../core/types.js';
import type { Board } from '../abilities/definition.js';
import { findCard, fitShape } from './field.js';
import { firstOf, pairOf, secondOf } from './moves.js';
import { add, indexOf, itemAt, remove, removeAt, setItem } from './pile.js';
import type { Position, SeatState } from './position.js';
import * as table from './table.js';

/**
 * Rules and cards are their numbers. A place is a pair: how many seats clockwise from the user its field is, and its
 * cell. So a cell of the user is a place as it stands.
 */
export class PositionBoard implements Board<number, number, number> {
  readonly user: Seat;
  private readonly at: Position;

  constructor(at: Position) {
    this.at = at;
    this.user = at.player;
  }

  private seatAt(place: number): SeatState {
    return this.at.seats[(this.user + firstOf(place)) % this.at.players];
  }

  holderOf(rule: number): Seat {
    return this.at.holders[rule];
  }

  placeOf(card: number): number {
    for (let steps = 0; ; steps++) {
      const seat = this.seatAt(pairOf(steps, 0));
      const index = findCard(seat, card);
      if (index >= 0) return pairOf(steps, secondOf(itemAt(seat.field, index)));
    }
  }

  moveRule(rule: number, to: Seat | 'discard'): void {
    const { at } = this;
    if (indexOf(at.heldRules, rule) >= 0) table.releaseRule(at, rule);
    else remove(at.discardedRules, rule);
    if (to === 'discard') add(at.discardedRules, rule);
    else table.acquireRule(at, to, rule);
  }

  moveCard(card: number, to: number | 'discard'): void {
    const { at } = this;
    const from = indexOf(at.openCards, card) >= 0 ? null : this.seatAt(this.placeOf(card));
    const target = to === 'discard' ? null : this.seatAt(to);
    const placement = to === 'discard' ? 0 : pairOf(card, secondOf(to));
    if (from !== null && from === target) {
      // Within its own field, a card keeps its place in the list.
      setItem(from.field, findCard(from, card), placement);
    } else {
      if (from === null) remove(at.openCards, card);
      else removeAt(from.field, findCard(from, card));
      if (target === null) add(at.discardedCards, card);
      else add(target.field, placement);
      if (from !== null) fitShape(from, at.setting.floats);
    }
    if (target !== null) fitShape(target, at.setting.floats);
  }

  drawRule(): void {
    table.acquireRule(this.at, this.user, this.at.ruleDeck[--this.at.rulesLeft]);
  }

  revealCards(count: number): void {
    table.revealCards(this.at, count);
    this.at.thenPlace = true;
  }

  skipTurn(seat: Seat): void {
    this.at.seats[seat].losesTurn = true;
  }

  reverse(): void {
    this.at.reversesAfterRound = !this.at.reversesAfterRound;
  }

  endGame(): void {
    this.at.endsAfterTurn = true;
  }
}

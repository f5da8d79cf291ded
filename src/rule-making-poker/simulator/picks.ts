/** The things that an ability can ask for, as a position has them. The player who is to decide picks. */
import type { PickName } from '../abilities/definition.js';
import { CARDS } from '../model/cards.js';
import { cellOf, findCard, placementAt, readPlacement } from './field.js';
import { addItem, cardOf, type MoveList, secondOf } from './moves.js';
import { itemAt, type Pile, sizeOf } from './pile.js';
import type { Position } from './position.js';
import * as shapes from './shapes.js';
import { PROTECTS, ruleHas, STAYS_DISCARDED, seatHolds } from './traits.js';

/** An item is a number below 1,024. A cell is the place of a placement, without its card. */
export interface FastPicker {
  /** Adds all that can be picked for the rule `used`, after `first`. */
  list(at: Position, into: MoveList, used: number, first: number): void;
  /** An item as an action has it. */
  name(at: Position, item: number): unknown;
}

const ruleName: FastPicker['name'] = (at, rule) => at.setting.book.ruleIds[rule];
const cardName: FastPicker['name'] = (_, card) => CARDS[card];

function addCards(field: Pile, from: number, into: MoveList): void {
  for (let index = from; index < sizeOf(field); index++) addItem(into, cardOf(itemAt(field, index)));
}

/** Where a card can move: next to the others, so that they are all in one piece again. */
function addCells(at: Position, into: MoveList, _used: number, card: number): void {
  const seat = at.seats[at.player];
  const { floats } = at.setting;
  if (sizeOf(seat.field) < 2) return;
  const from = itemAt(seat.field, findCard(seat, card));
  const others = shapes.withoutCell(seat.shape, cellOf(seat, from));
  const rows = floats ? shapes.emptyRows(others) : 0;
  const columns = floats ? shapes.emptyColumns(others) : 0;
  let spots = shapes.joiningSpots(shapes.shifted(others, rows, columns), floats);
  for (; spots !== 0; spots = shapes.withoutFirst(spots)) {
    const to = placementAt(card, shapes.firstSpot(spots), seat.top + rows, seat.left + columns);
    if (to !== from) addItem(into, secondOf(to));
  }
}

export const FAST_PICKERS: Readonly<Record<PickName, FastPicker>> = {
  ownRule: {
    list({ heldRules, holders, player }, into, used) {
      for (let index = 0; index < sizeOf(heldRules); index++) {
        const rule = itemAt(heldRules, index);
        if (holders[rule] === player && rule !== used) addItem(into, rule);
      }
    },
    name: ruleName,
  },
  theirRule: {
    list(at, into) {
      for (let index = 0; index < sizeOf(at.heldRules); index++) {
        const rule = itemAt(at.heldRules, index);
        if (at.holders[rule] !== at.player && !seatHolds(at, at.holders[rule], PROTECTS)) addItem(into, rule);
      }
    },
    name: ruleName,
  },
  discardedRule: {
    list(at, into) {
      for (let index = 0; index < sizeOf(at.discardedRules); index++) {
        const rule = itemAt(at.discardedRules, index);
        if (!ruleHas(at, rule, STAYS_DISCARDED)) addItem(into, rule);
      }
    },
    name: ruleName,
  },
  ownCard: { list: ({ seats, player }, into) => addCards(seats[player].field, 0, into), name: cardName },
  otherCard: {
    list: ({ seats, player }, into, _used, first) =>
      addCards(seats[player].field, findCard(seats[player], first) + 1, into),
    name: cardName,
  },
  theirCard: {
    list({ seats, player }, into) {
      for (let seat = 0; seat < seats.length; seat++)
        if (seat !== player) addCards(seats[seat].field, 0, into);
    },
    name: cardName,
  },
  openCard: {
    list({ openCards }, into) {
      for (let index = 0; index < sizeOf(openCards); index++) addItem(into, itemAt(openCards, index));
    },
    name: cardName,
  },
  cell: { list: addCells, name: ({ seats, player }, cell) => readPlacement(seats[player], cell) },
  seat: {
    list({ players, player }, into) {
      for (let seat = 0; seat < players; seat++) if (seat !== player) addItem(into, seat);
    },
    name: (_, seat) => seat,
  },
};

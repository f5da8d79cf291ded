/** The fast twins of the abilities that act on playing cards. */
import { CARDS } from '../model/cards.js';
import { CELLS } from '../model/field/placement.js';
import { cellOf, findCard, placementAt, readPlacement, spotOf, takeSpot } from './field.js';
import * as m from './moves.js';
import { add, itemAt, remove, removeAt, setItem, sizeOf } from './pile.js';
import type { AbilityTwin } from './position.js';
import * as shapes from './shapes.js';
import { revealCards } from './table.js';

export const revealCardsAbility: AbilityTwin = {
  most: () => 1,
  list(at, rule, into) {
    if (at.cardsLeft > 0) m.addMove(into, m.USE_RULE + rule, 0);
  },
  apply(at, _, rule) {
    revealCards(at, at.setting.revealCounts[rule]);
    at.thenPlace = true;
  },
  keys: () => ({}),
};

/** A choice is the card in its new place. */
export const moveCard: AbilityTwin = {
  most: () => CELLS * CELLS,
  list(at, rule, into) {
    const seat = at.seats[at.player];
    const { floats } = at.setting;
    const { field } = seat;
    if (sizeOf(field) < 2) return;
    for (let index = 0; index < sizeOf(field); index++) {
      const from = itemAt(field, index);
      const others = shapes.withoutCell(seat.shape, cellOf(seat, from));
      const rows = floats ? shapes.emptyRows(others) : 0;
      const columns = floats ? shapes.emptyColumns(others) : 0;
      let spots = shapes.joiningSpots(shapes.shifted(others, rows, columns), floats);
      for (; spots !== 0; spots = shapes.withoutFirst(spots)) {
        const spot = shapes.firstSpot(spots);
        const to = placementAt(m.cardOf(from), spot, seat.top + rows, seat.left + columns);
        if (to !== from) m.addMove(into, m.USE_RULE + rule, to);
      }
    }
  },
  apply(at, to) {
    const seat = at.seats[at.player];
    const index = findCard(seat, m.cardOf(to));
    const others = shapes.withoutCell(seat.shape, cellOf(seat, itemAt(seat.field, index)));
    const rows = at.setting.floats ? shapes.emptyRows(others) : 0;
    const columns = at.setting.floats ? shapes.emptyColumns(others) : 0;
    seat.shape = shapes.shifted(others, rows, columns);
    seat.top += rows;
    seat.left += columns;
    takeSpot(seat, spotOf(seat, to));
    setItem(seat.field, index, to);
  },
  keys(at, to) {
    const { card, row, col } = readPlacement(at.seats[at.player], to);
    return { ownCard: card, row, col };
  },
};

/** A choice is the two cards, in the order in which they were taken. */
export const swapCards: AbilityTwin = {
  most: () => (CELLS * (CELLS - 1)) / 2,
  list(at, rule, into) {
    const { field } = at.seats[at.player];
    for (let one = 0; one < sizeOf(field); one++) {
      const card = m.cardOf(itemAt(field, one));
      for (let other = one + 1; other < sizeOf(field); other++) {
        m.addMove(into, m.USE_RULE + rule, m.pairOf(card, m.cardOf(itemAt(field, other))));
      }
    }
  },
  apply(at, cards) {
    const { field } = at.seats[at.player];
    const one = findCard(at.seats[at.player], m.firstOf(cards));
    const other = findCard(at.seats[at.player], m.secondOf(cards));
    const firstPlace = itemAt(field, one);
    setItem(field, one, m.withCard(itemAt(field, other), m.firstOf(cards)));
    setItem(field, other, m.withCard(firstPlace, m.secondOf(cards)));
  },
  keys: (_, cards) => ({ ownCard: CARDS[m.firstOf(cards)], otherCard: CARDS[m.secondOf(cards)] }),
};

/** A choice is the player's own card, and the open card that takes its place. */
export const replaceCard: AbilityTwin = {
  most: () => CELLS * (CARDS.length - CELLS),
  list(at, rule, into) {
    const { field } = at.seats[at.player];
    for (let own = 0; own < sizeOf(field); own++) {
      const card = m.cardOf(itemAt(field, own));
      for (let open = 0; open < sizeOf(at.openCards); open++) {
        m.addMove(into, m.USE_RULE + rule, m.pairOf(card, itemAt(at.openCards, open)));
      }
    }
  },
  apply(at, cards) {
    const { field } = at.seats[at.player];
    const index = findCard(at.seats[at.player], m.firstOf(cards));
    const place = itemAt(field, index);
    removeAt(field, index);
    add(at.discardedCards, m.firstOf(cards));
    remove(at.openCards, m.secondOf(cards));
    add(field, m.withCard(place, m.secondOf(cards)));
  },
  keys: (_, cards) => ({ ownCard: CARDS[m.firstOf(cards)], openCard: CARDS[m.secondOf(cards)] }),
};

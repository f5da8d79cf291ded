import { range } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import { nextCells } from './field/openings.js';
import { copyField } from './field/placement.js';
import type { RulesInPlay } from './rules-in-play.js';
import { ruleCard } from './rules-in-play.js';
import { cardsLeft } from './state.js';
import type { AbilityTable, State, Table } from './types.js';

type FaceUp = Omit<Table, 'cardsLeft' | 'rulesLeft'>;

/** A copy of what states and views have in common. */
export function copyFaceUp(table: FaceUp): FaceUp {
  return {
    players: table.players,
    openCards: [...table.openCards],
    openRules: [...table.openRules],
    knownBottom: [...table.knownBottom],
    discardedCards: [...table.discardedCards],
    discardedRules: [...table.discardedRules],
    fields: table.fields.map(copyField),
    rules: table.rules.map((rules) => [...rules]),
  };
}

export function tableOf(state: State): Table {
  return { ...copyFaceUp(state), cardsLeft: cardsLeft(state), rulesLeft: state.ruleDeck.length };
}

/** No opponent may take a rule from a seat that holds one with `protects`. */
export function isProtected(book: RulesInPlay, state: State, seat: Seat): boolean {
  return state.rules[seat].some((rule) => ruleCard(book, rule).protects);
}

export function protectedSeats(book: RulesInPlay, state: State): Seat[] {
  return range(state.rules.length).filter((seat) => isProtected(book, state, seat));
}

export function abilityTableOf(book: RulesInPlay, state: State): AbilityTable {
  return {
    ...tableOf(state),
    protectedSeats: protectedSeats(book, state),
    freeCells: state.fields.map((field) => nextCells(field, book.houseRules.frame)),
  };
}

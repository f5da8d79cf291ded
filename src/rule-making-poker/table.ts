import { copyField } from './field/placement.js';
import { cardsLeft } from './state.js';
import type { State, Table } from './types.js';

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

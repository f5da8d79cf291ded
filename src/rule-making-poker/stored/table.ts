/** Checks that every card and rule of a saved state lies in one place, and lies there legally. */
import { quote, refuseData } from '../../core/errors.js';
import { insist } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import type { Rulebook } from '../deck/rulebook.js';
import { checkLayout, isConnected, isInFrame } from '../model/field/placement.js';
import type { State } from '../model/types.js';

type Pile = readonly [path: string, items: readonly string[]];

/** Refuses piles that do not hold each of `all` exactly once. */
function checkEachOnce(all: readonly string[], piles: readonly Pile[]): void {
  const missing = new Set(all);
  for (const [path, items] of piles) {
    items.forEach((item, index) => {
      if (missing.delete(item)) return;
      const at = `${path}[${index}]`;
      if (all.includes(item)) refuseData('invalid-state', at, 'duplicate', `${quote(item)} is there twice`);
      refuseData('invalid-state', at, 'invalid-value', `${quote(item)} is not in the deck`);
    });
  }
  for (const item of missing) {
    refuseData('invalid-state', piles[0][0], 'missing', `${quote(item)} is nowhere in the game`);
  }
}

export function checkSavedTable(book: Rulebook, state: State): void {
  const { players, fields, rules } = state;
  const oneEach = `there must be one list for each of ${players} players`;
  insist(fields.length === players, 'fields', oneEach);
  insist(rules.length === players, 'rules', oneEach);
  checkSeat('invalid-state', 'startPlayer', state.startPlayer, players);
  checkSeat('invalid-state', 'turn', state.turn, players);
  checkEachOnce(book.pack, [
    ['cardDeck', state.cardDeck],
    ['knownBottom', state.knownBottom],
    ['openCards', state.openCards],
    ['discardedCards', state.discardedCards],
    ...fields.map((field, seat): Pile => [`fields[${seat}]`, field.map(({ card }) => card)]),
  ]);
  checkEachOnce(book.ruleIds, [
    ['ruleDeck', state.ruleDeck],
    ['openRules', state.openRules],
    ['discardedRules', state.discardedRules],
    ...rules.map((held, seat): Pile => [`rules[${seat}]`, held]),
  ]);
  fields.forEach((field, seat) => {
    const path = `fields[${seat}]`;
    checkLayout('invalid-state', path, field);
    insist(isConnected(field), path, 'the field is not connected');
    const isFramed = field.every((cell) => isInFrame(book.houseRules.frame, cell));
    insist(isFramed, path, 'a card lies outside the fixed frame');
  });
}

/** Checks a saved outcome by deciding the game again. */
import * as v from 'valibot';
import { sameJson } from '../../core/json.js';
import { firstRepeat } from '../../core/lists.js';
import { insist, parse } from '../../core/schema.js';
import type { DrawCards } from '../play/ladder.js';
import { decideOutcome } from '../play/winner.js';
import type { Rulebook } from '../rulebook.js';
import type { HouseState, Outcome } from '../types.js';
import { drawsSchema } from './schema.js';

/** The cards that a save says were drawn. They are not drawn again, since a sampled state has another seed. */
export function drawFromSave(book: Rulebook, saved: unknown): DrawCards {
  const schema = v.object({ outcome: v.object({ draws: drawsSchema }) });
  const { draws } = parse('invalid-state', schema, { outcome: saved }).outcome;
  return (seats, index) => {
    const cards = draws[index]?.map(({ card }) => card) ?? [];
    const fits =
      cards.length === seats.length &&
      firstRepeat(cards) < 0 &&
      cards.every((card) => book.pack.includes(card));
    insist(fits, `outcome.draws[${index}]`, 'each tied player draws a card');
    return cards;
  };
}

export function checkOutcome(book: Rulebook, state: HouseState, outcome: Outcome): void {
  const expected = decideOutcome(book, state, drawFromSave(book, outcome));
  for (const key of ['scores', 'winners', 'decidedBy', 'draws'] as const) {
    insist(sameJson(expected[key], outcome[key]), `outcome.${key}`, 'it does not agree with the table');
  }
}

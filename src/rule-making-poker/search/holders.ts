/** The seats of a position as the scorer reads them. */
import { times } from '../../core/lists.js';
import type { Placement } from '../field/placement.js';
import { Grid } from '../scoring/grid.js';
import { fieldOf } from './convert.js';
import { cardOf } from './moves.js';
import { itemAt, sizeOf } from './pile.js';
import type { Position } from './position.js';
import { spotOf } from './table.js';

export interface SeatHolder {
  grid: Grid;
  readonly rules: number[];
  ruleCount: number;
  field(): readonly Placement[];
}

export function createHolders(at: Position): SeatHolder[] {
  return times(at.players, (seat) => ({
    grid: new Grid(),
    rules: [],
    ruleCount: 0,
    field: () => fieldOf(at, seat),
  }));
}

/** Brings the holders up to date. Moves leave them alone, since most positions are never scored. */
export function readHolders(at: Position, holders: readonly SeatHolder[]): void {
  for (let seat = 0; seat < at.players; seat++) {
    const holder = holders[seat];
    const field = at.fields[seat];
    holder.ruleCount = 0;
    holder.grid.clear();
    for (let index = 0; index < sizeOf(field); index++) {
      const placement = itemAt(field, index);
      holder.grid.put(spotOf(at, seat, placement), cardOf(placement));
    }
  }
  for (let index = 0; index < sizeOf(at.heldRules); index++) {
    const rule = itemAt(at.heldRules, index);
    const holder = holders[at.holders[rule]];
    holder.rules[holder.ruleCount++] = rule;
  }
}

/** The seats of a position as the scorer reads them. */
import { times } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Placement } from '../model/field/placement.js';
import { Grid } from '../scoring/grid.js';
import type { Holder } from '../scoring/part.js';
import { cellOf, fieldOf } from './field.js';
import { cardOf } from './moves.js';
import { itemAt, sizeOf } from './pile.js';
import type { Position } from './position.js';
import { seatHolds, WINS_WHEN } from './traits.js';

export class SeatHolder implements Holder {
  grid: Grid = new Grid();
  readonly rules: number[] = [];
  ruleCount = 0;
  at: Position;
  private readonly seat: Seat;

  constructor(at: Position, seat: Seat) {
    this.at = at;
    this.seat = seat;
  }

  field(): readonly Placement[] {
    return fieldOf(this.at.seats[this.seat]);
  }
}

export function createHolders(at: Position): SeatHolder[] {
  return times(at.players, (seat) => new SeatHolder(at, seat));
}

/** Brings the holders up to date. Moves leave them alone, since most positions are never scored. */
export function readHolders(at: Position, holders: readonly SeatHolder[]): void {
  for (let seat = 0; seat < at.players; seat++) {
    const holder = holders[seat];
    const own = at.seats[seat];
    const { field } = own;
    holder.at = at;
    holder.ruleCount = 0;
    const { cards } = holder.grid;
    for (let index = 0; index < sizeOf(field); index++) {
      const placement = itemAt(field, index);
      cards[cellOf(own, placement)] = cardOf(placement);
    }
    holder.grid.fill(own.shape);
  }
  for (let index = 0; index < sizeOf(at.heldRules); index++) {
    const rule = itemAt(at.heldRules, index);
    const holder = holders[at.holders[rule]];
    holder.rules[holder.ruleCount++] = rule;
  }
}

/** All simulators score with one set of holders, which so stays in the processor's cache. */
let spare: SeatHolder[] | null = null;

/** Up-to-date holders, to be put back in `spare`. A custom score might run another simulator in the meantime. */
function borrowHolders(at: Position): SeatHolder[] {
  const holders = spare?.length === at.players ? spare : createHolders(at);
  spare = null;
  readHolders(at, holders);
  return holders;
}

export function writeScores(at: Position, scores: number[]): void {
  const holders = borrowHolders(at);
  for (let seat = 0; seat < at.players; seat++) scores[seat] = at.setting.book.scorer.total(holders, seat);
  spare = holders;
}

/** Whether a seat meets the `winsWhen` of one of its rules. */
export function winsByRule(at: Position, seat: Seat): boolean {
  if (!seatHolds(at, seat, WINS_WHEN)) return false;
  const holders = borrowHolders(at);
  const wins = at.setting.book.scorer.winsByRule(holders, seat);
  spare = holders;
  return wins;
}

/** What each rule scores on one field, now and with more cards. Each figure is worked out when it is first needed. */
import { countBits, lowestBit } from '../../../core/bits.js';
import { range } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import { FACES, JOKERS } from '../../../rule-making-poker/model/cards.js';
import { CELLS } from '../../../rule-making-poker/model/field/placement.js';
import { Grid } from '../../../rule-making-poker/scoring/grid.js';
import type { SeatHolder } from '../../../rule-making-poker/simulator/holders.js';
import type { Position } from '../../../rule-making-poker/simulator/position.js';
import * as shapes from '../../../rule-making-poker/simulator/shapes.js';
import { cardsKey, createFacts, type Facts, factsFor, layoutKey, type Memo } from './memo.js';
import type { Outlook } from './outlook.js';

/** What holds for one set of cards in a seat's field, during one decision. */
interface CardSetFacts {
  /** For the rules that also read the rest of the table. */
  readonly ofTable: Facts;
  readonly drifts: (number | undefined)[];
  /** The field in each of the outlook's futures. */
  grown: readonly Grid[] | null;
}

/** The table that is being judged. Its holders change with each move that is tried. */
export interface Scene {
  readonly at: Position;
  readonly outlook: Outlook;
  readonly memo: Memo;
  /** For each seat, by `cardsKey`. */
  readonly cardSets: readonly Map<string, CardSetFacts>[];
  readonly holders: SeatHolder[];
  /** For each of the outlook's futures, the fields as they would grow from those of the first position. */
  readonly grown: readonly (readonly Grid[])[];
}

/** Its methods may be called only while the seat has the field that it was made for. */
export class Prospects {
  private readonly ofLayout: Facts;
  private readonly ofCards: Facts;
  private readonly ofDecision: CardSetFacts;
  private readonly meanGains: (number | undefined)[];
  private readonly scene: Scene;
  private readonly seat: Seat;

  constructor(scene: Scene, seat: Seat) {
    this.scene = scene;
    this.seat = seat;
    const { length } = scene.outlook.profile.rules;
    const { grid } = scene.holders[seat];
    const key = cardsKey(grid);
    const known = scene.cardSets[seat];
    this.ofLayout = factsFor(scene.memo, layoutKey(grid), length);
    this.ofCards = factsFor(scene.memo, key, length);
    this.ofDecision = known.get(key) ?? {
      ofTable: createFacts(length),
      drifts: new Array(length),
      grown: null,
    };
    known.set(key, this.ofDecision);
    this.meanGains = new Array(length);
  }

  private factsOf(rule: number): Facts {
    const { reach, readsTable } = this.scene.outlook.profile.rules[rule];
    if (readsTable) return this.ofDecision.ofTable;
    return reach === 'shaped' ? this.ofLayout : this.ofCards;
  }

  /** Copies of a rule share their facts. */
  private slotOf(rule: number): number {
    const { firstAlike, readsTable } = this.scene.outlook.profile.rules[rule];
    return readsTable ? rule : firstAlike;
  }

  private score(rule: number): number {
    return this.scene.at.setting.book.scorer.rulePoints(this.scene.holders, this.seat, rule);
  }

  /** The points of a rule now. */
  points(rule: number): number {
    const { points } = this.factsOf(rule);
    const slot = this.slotOf(rule);
    points[slot] ??= this.score(rule);
    return points[slot];
  }

  /** What one more card from the deck adds to a rule on average, if it goes in a good cell. */
  gain(rule: number): number {
    this.meanGains[rule] ??= this.meanGain(rule);
    return this.meanGains[rule];
  }

  /** What a `loose` rule gains or loses on average by the end, if all fields grow by random cards. */
  drift(rule: number): number {
    const { drifts } = this.ofDecision;
    drifts[rule] ??= this.meanAtEnd(rule) - this.points(rule);
    return drifts[rule];
  }

  private meanGain(rule: number): number {
    const { cardKinds, profile } = this.scene.outlook;
    const kinds = cardKinds[profile.rules[rule].cardBits];
    const facts = this.factsOf(rule);
    const slot = this.slotOf(rule);
    facts.gains[slot] ??= new Array(FACES.length);
    const gains = facts.gains[slot];
    if (kinds.some(({ card }) => gains[card] === undefined)) {
      const unknown = kinds.map(({ card }) => card).filter((card) => gains[card] === undefined);
      this.tryCards(rule, unknown, gains);
    }
    let mean = 0;
    for (const { card, share } of kinds) mean += share * (gains[card] ?? 0);
    return mean;
  }

  /** What a card in an empty cell adds to a rule. */
  private gainWith(rule: number, card: number, cell: number): number {
    const { grid } = this.scene.holders[this.seat];
    grid.put(cell, card);
    const points = this.score(rule);
    grid.remove(cell);
    return points - this.points(rule);
  }

  /** Two quick tests, which save most of the work: the cell must finish a shape, and a joker in it must gain. */
  private mayGainIn(rule: number, cell: number): boolean {
    const { jokersToTry, places } = this.scene.outlook.profile.rules[rule];
    const { cells, jokers } = this.scene.holders[this.seat].grid;
    if (places && !places.some((place) => (place & ~cells) === 1 << cell)) return false;
    const isAtLimit = countBits(jokers) === JOKERS.length;
    if (isAtLimit || jokersToTry.length === 0) return true;
    return jokersToTry.some((joker) => this.gainWith(rule, joker, cell) > 0);
  }

  /** Finds what each of the cards adds to a rule, in the first cell where it adds anything. */
  private tryCards(rule: number, cards: readonly number[], gains: (number | undefined)[]): void {
    const { at, outlook, holders } = this.scene;
    const { grid } = holders[this.seat];
    // The present points must be known before the grid changes.
    this.points(rule);
    for (const card of cards) gains[card] = 0;
    const isShaped = outlook.profile.rules[rule].reach === 'shaped';
    const free = shapes.freeSpots(grid.cells, at.setting.floats);
    forEachFreeCell(grid, isShaped ? free : shapes.onlyFirst(free), (cell) => {
      if (!this.mayGainIn(rule, cell)) return;
      for (const card of cards) gains[card] ||= Math.max(0, this.gainWith(rule, card, cell));
    });
  }

  private meanAtEnd(rule: number): number {
    const { outlook, holders, grown } = this.scene;
    const grids = holders.map(({ grid }) => grid);
    this.ofDecision.grown ??= outlook.futures.map((future) => grow(grids[this.seat], future[this.seat]));
    let total = 0;
    for (let future = 0; future < grown.length; future++) {
      for (let seat = 0; seat < holders.length; seat++) holders[seat].grid = grown[future][seat];
      holders[this.seat].grid = this.ofDecision.grown[future];
      total += this.score(rule);
    }
    for (const seat of range(holders.length)) holders[seat].grid = grids[seat];
    return total / grown.length;
  }
}

/** A field with more cards, as many as fit. They go in any cells, which is all that `loose` rules need. */
export function grow(field: Grid, cards: readonly number[]): Grid {
  const grid = new Grid();
  grid.copyFrom(field);
  for (const card of cards) {
    const cell = lowestBit(~grid.cells);
    if (cell < CELLS) grid.put(cell, card);
  }
  return grid;
}

/** Calls `visit` for each of some free spots, with the grid moved so that the spot is one of its cells. */
export function forEachFreeCell(
  grid: Grid,
  spots: number,
  visit: (cell: number, spot: number) => void,
): void {
  for (let rest = spots; rest !== 0; rest = shapes.withoutFirst(rest)) {
    const spot = shapes.firstSpot(rest);
    const down = shapes.pushesDown(spot);
    const right = shapes.pushesRight(spot);
    if (down + right > 0) grid.shift(down, right);
    visit(shapes.cellOfSpot(spot), spot);
    if (down + right > 0) grid.shift(-down, -right);
  }
}

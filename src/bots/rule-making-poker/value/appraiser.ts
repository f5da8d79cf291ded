/** What each rule is worth to each seat, in the positions that follow from one decision. A field is studied once. */
import { lowestBit } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { shuffled } from '../../../core/seed.js';
import type { Seat } from '../../../core/types.js';
import type { Position } from '../../../rule-making-poker/internal.js';
import {
  CELLS,
  createHolders,
  Grid,
  readHolders,
  type SeatHolder,
} from '../../../rule-making-poker/internal.js';
import { difference } from './card-set.js';
import { addGoal } from './goals.js';
import {
  AWAITED,
  FEATURE,
  FEATURES,
  HELD,
  ifWorthTaking,
  type Model,
  ruleWeights,
  stageOf,
  tablesOf,
  weigh,
} from './model.js';
import type { Outlook } from './outlook.js';
import { type Sheet, Sheets } from './sheets.js';
import { chanceToPay, growthOf } from './tallies.js';

/** How many ways for the fields to grow are tried. */
const FUTURES = 16;

/** A field with more cards, as many as fit. They go in any cells, since a sampled rule does not read the layout. */
function grow(field: Grid, cards: readonly number[]): Grid {
  const grid = new Grid();
  grid.copyFrom(field);
  for (const card of cards) {
    const cell = lowestBit(~grid.cells);
    if (cell < CELLS) grid.put(cell, card);
  }
  return grid;
}

/** Its methods speak of the position as it was at the last `update`. Only `points` and `score` are not in units. */
export class Appraiser {
  readonly at: Position;
  readonly outlook: Outlook;
  readonly holders: readonly SeatHolder[];
  /** How often a slow rule has been scored, since somebody last reset this. */
  slowCalls = 0;
  private readonly model: Model;
  private readonly random: Random;
  private readonly sheets: readonly Sheets[];
  /** Each seat's sheet in the present position. */
  private readonly current: Sheet[] = [];
  private readonly features = new Float64Array(FEATURES);
  /** By rule, each made when it is first needed. */
  private readonly weights: (number[] | undefined)[];
  private readonly growths: (number[] | undefined)[];
  /** By seat and rule, in the first position. */
  private readonly firstPoints: number[][];
  /** For each way in which the game could go on, the cards that each seat takes. */
  private futures: number[][][] | null = null;

  constructor(at: Position, outlook: Outlook, model: Model, random: Random) {
    const { length } = outlook.profile.rules;
    this.at = at;
    this.outlook = outlook;
    this.model = model;
    this.random = random;
    this.holders = createHolders(at);
    this.sheets = times(at.players, () => new Sheets(length));
    this.weights = new Array(length);
    this.growths = new Array(length);
    this.update();
    this.firstPoints = times(at.players, (seat) => {
      const points = new Array<number>(length);
      for (const rule of outlook.rules) points[rule] = this.points(seat, rule);
      return points;
    });
    // These are kept, so they must not come from whichever position is judged first.
    for (let seat = 0; seat < at.players; seat++) this.awaited(seat);
  }

  /** Call this after the position has changed. */
  update(): void {
    const { at } = this;
    readHolders(at, this.holders);
    for (let seat = 0; seat < at.players; seat++)
      this.current[seat] = this.sheets[seat].find(at.seats[seat].field);
  }

  /** The sheet that keeps the figures of a rule, or `null` if they depend on more than the field. */
  private sheetFor(seat: Seat, rule: number): Sheet | null {
    const { readsTable, readsLayout } = this.outlook.profile.rules[rule];
    return readsTable ? null : readsLayout ? this.current[seat] : this.current[seat].ofCards;
  }

  /** What a rule pays a seat now, or would if the seat held it. */
  points(seat: Seat, rule: number): number {
    const sheet = this.sheetFor(seat, rule);
    const points = sheet?.points[rule] ?? this.outlook.profile.scorer.rulePoints(this.holders, seat, rule);
    if (sheet) sheet.points[rule] = points;
    else if (this.outlook.profile.rules[rule].isSlow) this.slowCalls++;
    return points;
  }

  score(seat: Seat): number {
    const { rules, ruleCount } = this.holders[seat];
    const { profile } = this.outlook;
    let score = 0;
    for (let index = 0; index < ruleCount; index++) {
      if (profile.rules[rules[index]].multipliers.length > 0) return profile.scorer.total(this.holders, seat);
      score += this.points(seat, rules[index]);
    }
    return score;
  }

  /** The features of a rule in the role `HELD` or `AWAITED`. The next call overwrites them. */
  describe(seat: Seat, rule: number, role: number): Float64Array {
    const { features, outlook, holders } = this;
    const { unit, rules } = outlook.profile;
    const { tally, isSampled } = rules[rule];
    for (let feature = 0; feature < FEATURES; feature++) features[feature] = 0;
    const points = outlook.rounds === 0 || this.addGoals(seat, rule) ? this.points(seat, rule) : 0;
    features[FEATURE.one] = 1;
    features[FEATURE.points] = points / unit;
    if (outlook.rounds === 0) return features;
    if (tally) {
      this.growths[rule] ??= growthOf(tally, outlook);
      const chance = chanceToPay(tally, this.growths[rule], holders, seat);
      features[FEATURE.drift] = (tally.score.points * chance - points) / unit;
    }
    if (isSampled) features[FEATURE.drift] = (this.meanAtEnd(seat, rule) - points) / unit;
    if (role === AWAITED) features[FEATURE.rivalPoints] = this.rivalPoints(seat, rule) / unit;
    return features;
  }

  /** What a rule that the seat holds will add to its present points. */
  held(seat: Seat, rule: number): number {
    const sheet = this.sheetFor(seat, rule);
    const worth = sheet?.held[rule] ?? this.worth(seat, rule, HELD);
    if (sheet) sheet.held[rule] = worth;
    return worth;
  }

  /** What the rules that are still in the deck will add. */
  awaited(seat: Seat): number {
    const sheet = this.current[seat];
    sheet.awaitedByLayout ??= this.sumAwaited(seat, true);
    sheet.ofCards.awaitedByCards ??= this.sumAwaited(seat, false);
    return sheet.awaitedByLayout + sheet.ofCards.awaitedByCards;
  }

  /** A seat's score with all that its rules and the awaited ones will add. */
  promise(seat: Seat): number {
    const { rules, ruleCount } = this.holders[seat];
    let promise = this.score(seat) / this.outlook.profile.unit + this.awaited(seat);
    for (let index = 0; index < ruleCount; index++) promise += this.held(seat, rules[index]);
    return promise;
  }

  /** Adds the goals of a rule to `features`, and says whether it may have points. That saves asking the scorer. */
  private addGoals(seat: Seat, rule: number): boolean {
    const { outlook } = this;
    const { goals, needsGoal } = outlook.profile.rules[rule];
    const sheet = this.current[seat].ofCards;
    sheet.toCome ??= difference(outlook.cards, sheet.cards);
    let mayPay = !needsGoal;
    for (let index = 0; index < goals.length; index++) {
      if (addGoal(goals[index], this.holders[seat].grid, outlook, sheet.toCome, this.features)) mayPay = true;
    }
    return mayPay;
  }

  private sumAwaited(seat: Seat, byLayout: boolean): number {
    const { rules, ruleShare, profile } = this.outlook;
    let total = 0;
    for (const rule of rules) {
      if (profile.rules[rule].readsLayout !== byLayout) continue;
      const sign = profile.rules[rule].isRed ? -1 : 1;
      total += sign * ifWorthTaking(sign * this.worth(seat, rule, AWAITED));
    }
    return ruleShare * total;
  }

  private worth(seat: Seat, rule: number, role: number): number {
    if (this.weights[rule] === undefined) {
      const { family, twin } = this.outlook.profile.rules[rule];
      const tables = tablesOf(family, this.at.players, twin);
      this.weights[rule] = ruleWeights(this.model, tables, stageOf(this.outlook.rounds));
    }
    return weigh(this.weights[rule], role, this.describe(seat, rule, role));
  }

  private rivalPoints(seat: Seat, rule: number): number {
    const sign = this.outlook.profile.rules[rule].isRed ? -1 : 1;
    let most = 0;
    for (let other = 0; other < this.at.players; other++) {
      if (other !== seat) most = Math.max(most, sign * this.firstPoints[other][rule]);
    }
    return sign * most;
  }

  private imagineFutures(): number[][][] {
    const { cardList, cardsToTake } = this.outlook;
    return times(FUTURES, (index) => {
      const order = shuffled(cardList, (n) => this.random.int(n));
      return times(this.at.players, () => order.splice(0, Math.floor(cardsToTake + (index + 0.5) / FUTURES)));
    });
  }

  /** The mean of a rule's points over the futures. */
  private meanAtEnd(seat: Seat, rule: number): number {
    const { holders } = this;
    this.futures ??= this.imagineFutures();
    const { futures } = this;
    const fields = holders.map(({ grid }) => grid);
    const grown = this.current.map(({ ofCards }, one) => {
      ofCards.grown ??= futures.map((future) => grow(fields[one], future[one]));
      return ofCards.grown;
    });
    let total = 0;
    for (let future = 0; future < FUTURES; future++) {
      for (let one = 0; one < holders.length; one++) holders[one].grid = grown[one][future];
      total += this.outlook.profile.scorer.rulePoints(holders, seat, rule);
    }
    for (let one = 0; one < holders.length; one++) holders[one].grid = fields[one];
    return total / FUTURES;
  }
}

/** The scorer of a deck. Final scores, explanations, the simulator and the bots all come through here. */
import { range, sum } from '../../core/lists.js';
import type { CustomScores } from '../model/custom.js';
import type { Holding, PlayerResult } from '../model/results.js';
import { type RuleCard, type RuleId, scoresOf } from '../model/rule-card.js';
import { type CompiledRule, compileRule } from './compile.js';
import { bestCustomReading } from './custom-score.js';
import { Grid } from './grid.js';
import { RunningTotal } from './kinds/multiply.js';
import type { Holder, Reading, Scene } from './part.js';

/** Scores the seats of a table. It names a rule by its index in the list that it was made from. */
export interface Scorer {
  /** A seat's score. Unless a custom score or a large search is needed, it allocates nothing. */
  total(seats: readonly Holder[], seat: number): number;
  /** The points of one rule for a seat. If the seat does not hold it, they are what it would score if added last. */
  rulePoints(seats: readonly Holder[], seat: number, rule: number): number;
  /** A seat's score, with the groups and faces of each part. */
  explain(seats: readonly Holder[], seat: number): PlayerResult;
  /** Whether the seat holds a rule whose `winsWhen` score is above 0. */
  winsByRule(seats: readonly Holder[], seat: number): boolean;
  /** The index of the rule with this id, if there is one. */
  indexOf(id: RuleId): number | undefined;
}

/** What all scorings with one deck share. */
interface Rules {
  readonly cards: readonly RuleCard[];
  /** Each rule is compiled when it is first scored. */
  readonly compiled: (CompiledRule | null)[];
  readonly functions: CustomScores | undefined;
  readonly hasMultipliers: boolean;
}

/** The scoring of one seat. */
class Scoring implements Scene {
  seats: readonly Holder[] = [];
  seat = 0;
  grid: Grid = new Grid();
  ruleCount = 0;
  /** Where the rule that is being scored is among those held. */
  private position = 0;
  /** A rule that is scored as if it came after those held. */
  private added = 0;
  /** The points of each rule before any multiplier. */
  private readonly base: number[] = [];
  private readonly running: RunningTotal = new RunningTotal();
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  begin(seats: readonly Holder[], seat: number): this {
    this.seats = seats;
    this.seat = seat;
    this.grid = seats[seat].grid;
    this.ruleCount = seats[seat].ruleCount;
    return this;
  }

  private ruleAt(position: number): number {
    const holder = this.seats[this.seat];
    return position < holder.ruleCount ? holder.rules[position] : this.added;
  }

  private compiledAt(position: number): CompiledRule {
    const { cards, compiled } = this.rules;
    const rule = this.ruleAt(position);
    compiled[rule] ??= compileRule(cards[rule]);
    return compiled[rule];
  }

  /** Makes the rule at a position the one that is being scored. */
  private turnTo(position: number): CompiledRule {
    this.position = position;
    return this.compiledAt(position);
  }

  /** Sets `base`, and gives its sum. */
  private scoreBase(): number {
    let total = 0;
    for (let position = 0; position < this.ruleCount; position++) {
      const points = this.turnTo(position).points(this);
      this.base[position] = points;
      total += points;
    }
    return total;
  }

  /** Applies the multipliers to `base` in the order held, and gives the total. `note` gets the points of each. */
  private multiply(note?: (position: number, index: number, points: number) => void): number {
    const { running } = this;
    running.begin(this.base, this.ruleCount);
    for (let position = 0; position < this.ruleCount; position++) {
      for (const multiplier of this.compiledAt(position).multipliers) {
        const points = running.apply(multiplier, position);
        note?.(position, multiplier.index, points);
      }
    }
    return running.total;
  }

  total(): number {
    const total = this.scoreBase();
    return this.rules.hasMultipliers ? this.multiply() : total;
  }

  winsByRule(): boolean {
    for (let position = 0; position < this.ruleCount; position++) {
      const { winsWhen } = this.turnTo(position);
      if (winsWhen !== null && winsWhen(this) > 0) return true;
    }
    return false;
  }

  rulePoints(rule: number): number {
    let position = 0;
    while (position < this.ruleCount && this.ruleAt(position) !== rule) position++;
    if (position === this.ruleCount) {
      this.added = rule;
      this.ruleCount++;
    }
    const compiled = this.turnTo(position);
    return compiled.multipliers.length === 0 ? compiled.points(this) : this.multiplierPoints(position);
  }

  private multiplierPoints(own: number): number {
    this.scoreBase();
    let total = this.base[own];
    this.multiply((position, _, points) => {
      if (position === own) total += points;
    });
    return total;
  }

  explain(): PlayerResult {
    const results = range(this.ruleCount).map((position) => {
      const parts = this.turnTo(position).explain(this);
      this.base[position] = sum(parts.map(({ points }) => points));
      return parts;
    });
    const total = this.multiply((position, index, points) => {
      results[position][index] = { points, groups: [], faces: {} };
    });
    const rules = results.map((parts, position) => ({
      rule: this.rules.cards[this.ruleAt(position)].id,
      points: sum(parts.map(({ points }) => points)),
      groups: parts.length === 1 ? parts[0].groups : parts.flatMap(({ groups }) => groups),
      parts,
    }));
    return { total, rules };
  }

  countRedRules(): number {
    let count = 0;
    for (let position = 0; position < this.ruleCount; position++) {
      if (this.rules.cards[this.ruleAt(position)].giveAway) count++;
    }
    return count;
  }

  readCustom(name: string): Reading {
    const { seats, seat } = this;
    const { cards, functions } = this.rules;
    const rules = range(this.ruleCount).map((position) => cards[this.ruleAt(position)]);
    const holdingOf = (holder: Holder): Holding => ({
      field: holder.field(),
      rules: range(holder.ruleCount).map((position) => cards[holder.rules[position]]),
    });
    return bestCustomReading(functions, name, {
      holder: { field: seats[seat].field(), rules },
      rule: rules[this.position],
      opponents: [...seats.slice(seat + 1), ...seats.slice(0, seat)].map(holdingOf),
      builtInPoints: (position) => this.compiledAt(position).builtInPoints(this),
    });
  }
}

/** The rules must be sound, and `functions` must have every custom score that they name. */
export function createScorer(cards: readonly RuleCard[], functions: CustomScores | undefined): Scorer {
  const has = (wanted: string): boolean =>
    cards.some((rule) => scoresOf(rule).some(({ kind }) => kind === wanted));
  const rules: Rules = { cards, compiled: cards.map(() => null), functions, hasMultipliers: has('multiply') };
  const indexes = new Map(cards.map(({ id }, index) => [id, index]));
  // A custom function may score another table in the middle of this one, so then each scoring has its own state.
  const shared = has('custom') ? null : new Scoring(rules);
  const begin = (seats: readonly Holder[], seat: number): Scoring =>
    (shared ?? new Scoring(rules)).begin(seats, seat);
  return {
    total: (seats, seat) => begin(seats, seat).total(),
    rulePoints: (seats, seat, rule) => begin(seats, seat).rulePoints(rule),
    explain: (seats, seat) => begin(seats, seat).explain(),
    winsByRule: (seats, seat) => begin(seats, seat).winsByRule(),
    indexOf: (id) => indexes.get(id),
  };
}

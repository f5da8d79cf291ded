/** The scorer of a deck. Final scores, explanations, the simulator and the bots all come through here. */
import { listBits, lowestBit } from '../../core/bits.js';
import { range, sorted, sum } from '../../core/lists.js';
import { CARDS, FACES } from '../model/cards.js';
import type { CustomScores } from '../model/custom.js';
import type { Holding, PartResult, PlayerResult } from '../model/results.js';
import type { RuleCard, RuleId } from '../model/rule-card.js';
import { partsOf, scoresOf } from '../model/rule-card.js';
import { bestCustomReading } from './custom-score.js';
import { cardsIn, Grid } from './grid.js';
import { kindOf } from './kinds/index.js';
import type { Holder, Part, Reading, Scene } from './part.js';

/** Scores the seats of a table. It names a rule by its index in the list that it was made from. */
export interface Scorer {
  /** A seat's score. Unless a custom score or a large search is needed, it allocates nothing. */
  total(seats: readonly Holder[], seat: number): number;
  /** The points of one rule for a seat. If the seat does not hold it, they are what it would score if added. */
  rulePoints(seats: readonly Holder[], seat: number, rule: number): number;
  /** A seat's score, with the groups and faces of each part. */
  explain(seats: readonly Holder[], seat: number): PlayerResult;
  /** Whether the seat holds a rule whose `winsWhen` score is above 0. */
  winsByRule(seats: readonly Holder[], seat: number): boolean;
  /** The index of the rule with this id, if there is one. */
  indexOf(id: RuleId): number | undefined;
}

interface CompiledRule {
  /** In the order written. */
  readonly parts: readonly Part[];
  /** The parts that do not read other rules. */
  readonly base: readonly Part[];
  /** The parts that do. */
  readonly dependent: readonly Part[];
  /** The parts of `base` that are not custom. */
  readonly builtIn: readonly Part[];
  readonly winsWhen: readonly Part[];
}

function compileRule(rule: RuleCard): CompiledRule {
  const scores = partsOf(rule);
  const parts = scores.map((score) => kindOf(score).compile(score));
  const isBase = scores.map((score) => !kindOf(score).readsOtherRules);
  return {
    parts,
    base: parts.filter((_, index) => isBase[index]),
    dependent: parts.filter((_, index) => !isBase[index]),
    builtIn: parts.filter((_, index) => isBase[index] && scores[index].kind !== 'custom'),
    winsWhen: rule.winsWhen ? [kindOf(rule.winsWhen).compile(rule.winsWhen)] : [],
  };
}

/** What all scorings with one deck share. */
interface Rules {
  readonly cards: readonly RuleCard[];
  /** Each rule is compiled when it is first scored. */
  readonly compiled: (CompiledRule | null)[];
  readonly functions: CustomScores | undefined;
}

function partResult(grid: Grid, { points, groups, faces }: Reading): PartResult {
  const jokers = listBits(grid.wild).map((cell) => CARDS[grid.cards[cell]]);
  return {
    points,
    groups: sorted(groups, (a, b) => lowestBit(a) - lowestBit(b)).map((cells) => cardsIn(grid, cells)),
    faces: Object.fromEntries(faces.map((face, index) => [jokers[index], FACES[face]])),
  };
}

/** The scoring of one seat. */
class Scoring implements Scene {
  seats: readonly Holder[] = [];
  seat = 0;
  grid: Grid = new Grid();
  ruleCount = 0;
  position = 0;
  /** A rule that is scored as if it came after those held. */
  private added = 0;
  /** The base points of the first `known` rules. */
  private readonly base: number[] = [];
  private known = 0;
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  begin(seats: readonly Holder[], seat: number): this {
    this.seats = seats;
    this.seat = seat;
    this.grid = seats[seat].grid;
    this.ruleCount = seats[seat].ruleCount;
    this.known = 0;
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

  private addUp(parts: readonly Part[], position: number): number {
    const outer = this.position;
    this.position = position;
    let points = 0;
    for (let index = 0; index < parts.length; index++) points += parts[index].points(this);
    this.position = outer;
    return points;
  }

  basePoints(position: number): number {
    for (; this.known <= position; this.known++) {
      this.base[this.known] = this.addUp(this.compiledAt(this.known).base, this.known);
    }
    return this.base[position];
  }

  total(): number {
    let total = 0;
    for (let position = 0; position < this.ruleCount; position++) {
      const { dependent } = this.compiledAt(position);
      total += this.basePoints(position);
      if (dependent.length > 0) total += this.addUp(dependent, position);
    }
    return total;
  }

  winsByRule(): boolean {
    for (let position = 0; position < this.ruleCount; position++) {
      if (this.addUp(this.compiledAt(position).winsWhen, position) > 0) return true;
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
    return this.addUp(this.compiledAt(position).parts, position);
  }

  explain(): PlayerResult {
    const read = (part: Part, position: number): Reading => {
      this.position = position;
      return part.explain(this);
    };
    const positions = range(this.ruleCount);
    // The base parts come first, so that a part that reads them does not search, or call a function, again.
    const bases = positions.map((position) =>
      this.compiledAt(position).base.map((part) => read(part, position)),
    );
    for (const readings of bases) this.base[this.known++] = sum(readings.map(({ points }) => points));
    const rules = positions.map((position) => {
      const compiled = this.compiledAt(position);
      const parts = compiled.parts.map((part) =>
        partResult(this.grid, bases[position][compiled.base.indexOf(part)] ?? read(part, position)),
      );
      return {
        rule: this.rules.cards[this.ruleAt(position)].id,
        points: sum(parts.map(({ points }) => points)),
        groups: parts.length === 1 ? parts[0].groups : parts.flatMap(({ groups }) => groups),
        parts,
      };
    });
    return { total: sum(rules.map(({ points }) => points)), rules };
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
      builtInPoints: (position) => this.addUp(this.compiledAt(position).builtIn, position),
    });
  }
}

/** The rules must be sound, and `functions` must have every custom score that they name. */
export function createScorer(cards: readonly RuleCard[], functions: CustomScores | undefined): Scorer {
  const rules: Rules = { cards, compiled: cards.map(() => null), functions };
  const indexes = new Map(cards.map(({ id }, index) => [id, index]));
  const hasCustom = cards.some((rule) => scoresOf(rule).some(({ kind }) => kind === 'custom'));
  // A custom function may score another table in the middle of this one, so then each scoring has its own state.
  const shared = hasCustom ? null : new Scoring(rules);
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

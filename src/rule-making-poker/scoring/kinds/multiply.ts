import * as v from 'valibot';
import { keyOf, objectSchema } from '../../model/object-schema.js';
import type { MultiplyScore } from '../../model/scores.js';
import type { ScoreKind } from '../kind.js';
import { plainPart } from '../part.js';

const MAX_FACTOR = 10;
/** A seat holds at most 1,000 rules, so its score stays a safe integer. */
const MAX_SCALED = 1e12;

/** Whether a multiplier scales another rule, from that rule's points before any multiplier. */
const SCALES: Readonly<Record<MultiplyScore['of'], (points: number, isBest: boolean) => boolean>> = {
  total: () => true,
  'best-rule': (_, isBest) => isBest,
  penalties: (points) => points < 0,
};

export const multiply: ScoreKind<MultiplyScore> = {
  schema: objectSchema<MultiplyScore>({
    kind: v.literal('multiply'),
    of: keyOf(SCALES),
    factor: v.pipe(v.number(), v.minValue(-MAX_FACTOR), v.maxValue(MAX_FACTOR), v.multipleOf(0.5)),
  }),
  key: ({ kind, of, factor }) => ({ kind, of, factor }),
  whyNeverScores: () => null,
  // It earns nothing by itself. The scorer applies it to a `RunningTotal`, once every rule has its points.
  compile: () => plainPart(() => 0),
};

/** A seat's score while its multipliers are applied one by one. Each rule keeps its fractions until the end. */
export class RunningTotal {
  /** Rounded down. */
  total = 0;
  private base: readonly number[] = [];
  private ruleCount = 0;
  private readonly scaled: number[] = [];

  /** `base` has the points of each rule, in the order held. */
  begin(base: readonly number[], ruleCount: number): void {
    this.base = base;
    this.ruleCount = ruleCount;
    this.total = 0;
    for (let position = 0; position < ruleCount; position++) {
      this.scaled[position] = base[position];
      this.total += base[position];
    }
  }

  private bestRuleBut(own: number): number {
    let best = -1;
    for (let position = 0; position < this.ruleCount; position++) {
      if (position !== own && (best < 0 || this.base[position] > this.base[best])) best = position;
    }
    return best;
  }

  /** Applies a multiplier of the rule at `own`, and gives the change that it makes. */
  apply({ of, factor }: MultiplyScore, own: number): number {
    const { base, scaled, total: before } = this;
    const best = this.bestRuleBut(own);
    // Whole points and fractions are added apart, so that a large total loses no fraction.
    let whole = 0;
    let fractions = 0;
    for (let position = 0; position < this.ruleCount; position++) {
      if (position !== own && SCALES[of](base[position], position === best)) {
        scaled[position] = Math.min(Math.max(scaled[position] * factor, -MAX_SCALED), MAX_SCALED);
      }
      whole += Math.trunc(scaled[position]);
      fractions += scaled[position] % 1;
    }
    this.total = whole + Math.floor(fractions);
    return this.total - before;
  }
}

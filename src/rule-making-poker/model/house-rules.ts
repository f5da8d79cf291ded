import * as v from 'valibot';
import type { DataFaultCode } from '../../core/faults/data.js';
import { sameJson } from '../../core/json.js';
import { exact, notArray, parse, type Schema } from '../../core/schema.js';

/** The rules that a table may change, with every default filled in. */
export interface HouseRules {
  /** With `false` the pack has 52 cards, for the tie-break too. `true` by default. */
  readonly jokers: boolean;
  /**
   * With `'fixed'` every card lies in rows and columns 0 to 3, and the first goes in any of those cells. With
   * `'floating'`, the default, a field only has to fit some 4×4 square.
   */
  readonly frame: 'floating' | 'fixed';
  /**
   * With `'finish-round'` the round in which a deck runs out is played to its end. With `'at-once'`, the default, the
   * game ends as soon as a turn or a refill leaves a deck empty.
   */
  readonly ending: 'at-once' | 'finish-round';
  /**
   * With `'any-time'` a holder may seize the turn without being asked, and the player whose turn it is need not wait
   * for their answers: see `earlyActions` in a view. `'asked'` by default.
   */
  readonly seizing: 'asked' | 'any-time';
}

/** Any of the house rules. A key that is left out has its default. */
export type HouseRulesInput = { readonly [Key in keyof HouseRules]?: HouseRules[Key] | undefined };

/** The values of each house rule, with its default first. A missing rule does not compile. */
const VALUES: { readonly [Key in keyof HouseRules]: readonly HouseRules[Key][] } = {
  jokers: [true, false],
  frame: ['floating', 'fixed'],
  ending: ['at-once', 'finish-round'],
  seizing: ['asked', 'any-time'],
};

/** An object with something for each house rule, made from that rule's values. */
export function mapHouseRules<T>(make: (values: readonly (string | boolean)[]) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(VALUES).map(([key, values]) => [key, make(values)]));
}

const schema: Schema<{ houseRules: object }> = v.object({
  houseRules: notArray(
    exact(mapHouseRules((values) => v.optional(v.union(values.map((value) => v.literal(value))), values[0]))),
  ),
});

function readHouseRules(code: DataFaultCode, input: unknown): HouseRules {
  // The schema has a key for each house rule, and lets only its values through.
  return Object.freeze(parse(code, schema, { houseRules: input }, 1000).houseRules as HouseRules);
}

export const STANDARD_RULES: HouseRules = /* @__PURE__ */ readHouseRules('invalid-options', {});

/** Checks house rules and fills in the defaults. Rules that equal the standard ones give `STANDARD_RULES` itself. */
export function resolveHouseRules(code: DataFaultCode, input: unknown = {}): HouseRules {
  const houseRules = readHouseRules(code, input);
  return sameJson(STANDARD_RULES, houseRules) ? STANDARD_RULES : houseRules;
}

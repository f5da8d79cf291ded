import * as v from 'valibot';
import { sameJson } from '../core/json.js';
import { exact, notArray, parse, type Schema } from '../core/schema.js';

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

export const STANDARD_RULES: HouseRules = /* @__PURE__ */ Object.freeze({
  jokers: true,
  frame: 'floating',
  ending: 'at-once',
  seizing: 'asked',
});

/** A schema for each house rule, which fills in its default. A missing one does not compile. */
const KEYS: { readonly [Key in keyof HouseRules]: Schema<HouseRules[Key]> } = {
  jokers: v.optional(v.boolean(), STANDARD_RULES.jokers),
  frame: v.optional(v.picklist(['floating', 'fixed']), STANDARD_RULES.frame),
  ending: v.optional(v.picklist(['at-once', 'finish-round']), STANDARD_RULES.ending),
  seizing: v.optional(v.picklist(['asked', 'any-time']), STANDARD_RULES.seizing),
};

const schema: Schema<{ houseRules: HouseRules }> = v.object({ houseRules: notArray(exact(KEYS)) });

/** Checks house rules and fills in the defaults. Rules that equal the standard ones give `STANDARD_RULES` itself. */
export function resolveHouseRules(input: unknown = {}): HouseRules {
  const { houseRules } = parse('invalid-options', schema, { houseRules: input }, 1000);
  return sameJson(STANDARD_RULES, houseRules) ? STANDARD_RULES : Object.freeze(houseRules);
}

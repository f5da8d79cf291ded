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

export const STANDARD_RULES: HouseRules = /* @__PURE__ */ Object.freeze({
  jokers: true,
  frame: 'floating',
  ending: 'at-once',
  seizing: 'asked',
});

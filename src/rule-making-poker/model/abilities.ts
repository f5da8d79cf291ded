/** The keys that every ability but `seize-turn` may have. */
export type AbilityFlags = {
  /** Using it does not discard the rule. */
  readonly reusable?: boolean;
  /** Whoever takes it from the open row must use it at once, if it can be used. Not with `giveAway`. */
  readonly forced?: boolean;
};

/** What a rule lets its holder do. Using it discards the rule, unless it is `reusable`. Later releases may add kinds. */
export type Ability =
  | { readonly kind: 'seize-turn'; readonly reusable?: false; readonly forced?: false }
  | ({ readonly kind: 'draw-rule' } & AbilityFlags)
  | ({ readonly kind: 'steal-rule' } & AbilityFlags)
  | ({ readonly kind: 'trade-rule' } & AbilityFlags)
  | ({ readonly kind: 'discard-rule' } & AbilityFlags)
  | ({ readonly kind: 'take-discard' } & AbilityFlags)
  | ({ readonly kind: 'reveal-cards'; readonly count: number } & AbilityFlags)
  | ({ readonly kind: 'move-card' } & AbilityFlags)
  | ({ readonly kind: 'swap-cards' } & AbilityFlags)
  | ({ readonly kind: 'replace-card' } & AbilityFlags)
  | ({ readonly kind: 'trade-card' } & AbilityFlags)
  | ({ readonly kind: 'skip-turn' } & AbilityFlags)
  | ({ readonly kind: 'reverse' } & AbilityFlags)
  | ({ readonly kind: 'end-game' } & AbilityFlags)
  | ({ readonly kind: 'custom'; readonly name: string } & AbilityFlags);

/** What a rule lets its holder do. Using it discards the rule, unless it is `reusable`. */
export type Ability =
  | { readonly kind: 'seize-turn'; readonly reusable?: false }
  | { readonly kind: 'draw-rule'; readonly reusable?: boolean }
  | { readonly kind: 'steal-rule'; readonly reusable?: boolean }
  | { readonly kind: 'trade-rule'; readonly reusable?: boolean }
  | { readonly kind: 'discard-rule'; readonly reusable?: boolean }
  | { readonly kind: 'reveal-cards'; readonly count: number; readonly reusable?: boolean }
  | { readonly kind: 'move-card'; readonly reusable?: boolean }
  | { readonly kind: 'swap-cards'; readonly reusable?: boolean }
  | { readonly kind: 'replace-card'; readonly reusable?: boolean }
  | { readonly kind: 'custom'; readonly name: string; readonly reusable?: boolean };

/** The faults that only Voodoo Prince has. */
export type VoodooPrinceFault =
  | { readonly code: 'card-not-in-hand'; readonly card: string }
  | { readonly code: 'must-follow-color'; readonly color: 'red' | 'yellow' | 'green' | 'blue' | 'purple' };

/** The faults that only Voodoo Prince has. */
export type VoodooPrinceFault =
  | { readonly code: 'card-not-in-hand'; readonly card: string }
  | {
      readonly code: 'must-follow-color';
      readonly color: VoodooColor;
      /** The trump, if the house rule `mayTrumpAfterTrump` allows that too. */
      readonly orTrump?: VoodooColor;
    };

/** @inline */
type VoodooColor = 'red' | 'yellow' | 'green' | 'blue' | 'purple';

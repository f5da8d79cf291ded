/** Why a card cannot go in a cell. */
export type PlacementReason = 'first-card' | 'occupied' | 'detached' | 'too-large' | 'outside-frame';

/** Why the choice for an ability, or for a gift, is refused. */
export type ChoiceReason =
  | 'no-ability'
  | 'other-ability'
  | 'not-the-new-rule'
  | 'not-own-rule'
  | 'not-their-rule'
  | 'not-own-card'
  | 'same-card'
  | 'not-offered'
  | 'not-the-gift'
  | 'not-an-opponent'
  | 'protected'
  | 'empty-deck';

/** The faults that only Rule Making Poker has. */
export type RuleMakingPokerFault =
  | { readonly code: 'not-available'; readonly reason: 'card-not-open'; readonly card: string }
  | {
      readonly code: 'not-available';
      readonly reason: 'rule-not-open' | 'rule-not-held';
      readonly rule: string;
    }
  | {
      readonly code: 'illegal-placement';
      readonly reason: PlacementReason;
      readonly row: number;
      readonly col: number;
    }
  | { readonly code: 'illegal-choice'; readonly reason: ChoiceReason; readonly rule: string }
  | {
      readonly code: 'cannot-pass';
      /** Set if the cause is this rule, whose ability is `forced`. */
      readonly rule?: string;
    };

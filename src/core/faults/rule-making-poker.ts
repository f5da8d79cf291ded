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
  | 'not-their-card'
  | 'not-discarded'
  | 'stays-discarded'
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
  /** The `cause` of a wrong entry in a list that `follow` was given. */
  | {
      readonly code: 'cannot-turn-up';
      readonly reason: 'already-seen' | 'not-in-deck';
      readonly what: 'cards' | 'rules' | 'draws';
      readonly item: string;
    }
  /** The `cause` when the `from` that `follow` was given has a card or a rule in two places. */
  | { readonly code: 'listed-twice'; readonly what: 'cards' | 'rules'; readonly item: string }
  /** The `cause` when the actions that `follow` was given go on past the end of one of its lists. */
  | { readonly code: 'not-listed'; readonly what: 'cards' | 'rules' | 'draws'; readonly count: number }
  | {
      readonly code: 'cannot-pass';
      /** Set if the cause is this rule, whose ability is `forced`. */
      readonly rule?: string;
    };

import type { Json } from '../../core/json.js';
import type {
  BaseOptions,
  Outcome as BaseOutcome,
  BaseState,
  BaseView,
  DeckRef,
  GameTypes,
  Seat,
} from '../../core/types.js';
import type { Card } from './cards.js';
import type { Cell, Placement } from './field/placement.js';
import type { HouseRules } from './house-rules.js';
import type { RuleId } from './rule-card.js';

/** The options of Rule Making Poker, for 2 to 6 players. */
export interface Options extends BaseOptions {
  /** The top of the card deck, top first. The rest is shuffled beneath. */
  readonly cardOrder?: readonly Card[] | undefined;
  /** The top of the rule deck, top first. The rest is shuffled beneath. */
  readonly ruleOrder?: readonly RuleId[] | undefined;
}

/** How an ability is used. Its `kind` is the ability's. */
export type Choice =
  | { readonly kind: 'seize-turn' }
  | { readonly kind: 'draw-rule' }
  | { readonly kind: 'steal-rule'; readonly theirRule: RuleId }
  | { readonly kind: 'trade-rule'; readonly ownRule: RuleId; readonly theirRule: RuleId }
  | { readonly kind: 'discard-rule'; readonly ownRule: RuleId }
  | { readonly kind: 'take-discard'; readonly discardedRule: RuleId }
  | { readonly kind: 'reveal-cards' }
  | { readonly kind: 'move-card'; readonly ownCard: Card; readonly row: number; readonly col: number }
  | { readonly kind: 'swap-cards'; readonly ownCard: Card; readonly otherCard: Card }
  | { readonly kind: 'replace-card'; readonly ownCard: Card; readonly openCard: Card }
  | { readonly kind: 'trade-card'; readonly ownCard: Card; readonly theirCard: Card }
  | { readonly kind: 'skip-turn'; readonly seat: Seat }
  | { readonly kind: 'reverse' }
  | { readonly kind: 'end-game' }
  | { readonly kind: 'custom'; readonly value: Json };

/** A decision of one player. */
export type Action =
  | {
      readonly type: 'take-card';
      readonly player: Seat;
      readonly card: Card;
      readonly row: number;
      readonly col: number;
    }
  | { readonly type: 'take-rule'; readonly player: Seat; readonly rule: RuleId }
  | { readonly type: 'use-rule'; readonly player: Seat; readonly rule: RuleId; readonly choice: Choice }
  | { readonly type: 'give-rule'; readonly player: Seat; readonly rule: RuleId; readonly to: Seat }
  | { readonly type: 'pass'; readonly player: Seat };

/** A red rule that its holder must still give away. */
export interface Gift {
  /** Who must give it. */
  readonly player: Seat;
  /** What they must give. */
  readonly rule: RuleId;
}

/** What the game is waiting for. */
export type Pending =
  /** One of the three actions. */
  | { readonly phase: 'turn' }
  /** Use the rule just taken, or pass unless its ability is `forced`. */
  | { readonly phase: 'use-now'; readonly rule: RuleId }
  /** Give the first of these away. If `thenPlace`, the phase `place` follows the last of them. */
  | { readonly phase: 'give'; readonly gifts: readonly Gift[]; readonly thenPlace: boolean }
  /** After cards were turned up: take an open card, or pass. */
  | { readonly phase: 'place' }
  /** Seize the turn that is about to start, or pass. */
  | { readonly phase: 'interrupt'; readonly asked: Seat }
  | { readonly phase: 'over' };

/** The name of what the game is waiting for. */
export type Phase = Pending['phase'];

/** How a game of Rule Making Poker came out. There is always exactly one winner. */
export interface Outcome extends BaseOutcome {
  /** The step that left a single player; `'forfeit'` if all the others gave up. */
  readonly decidedBy:
    | 'winning-rule'
    | 'tie-rule'
    | 'score'
    | 'fewest-rules'
    | 'fewest-cards'
    | 'draw'
    | 'forfeit';
  /** The cards drawn to break a tie, a list for each time. Empty unless `decidedBy` is `'draw'`. */
  readonly draws: readonly (readonly { readonly player: Seat; readonly card: Card }[])[];
}

/** Everything that lies face up. */
export interface Table {
  /** How many play. */
  readonly players: number;
  /** The cards that can be taken, in the order turned up. */
  readonly openCards: readonly Card[];
  /** The rules that can be taken, in the order turned up. */
  readonly openRules: readonly RuleId[];
  /** The size of the card deck, `knownBottom` included. */
  readonly cardsLeft: number;
  /** The size of the rule deck. */
  readonly rulesLeft: number;
  /** The cards that were seen going under the deck and are still in it, next first. */
  readonly knownBottom: readonly Card[];
  /** Cards that have left the game, oldest first. */
  readonly discardedCards: readonly Card[];
  /** Rules that have been discarded, oldest first. */
  readonly discardedRules: readonly RuleId[];
  /** Each seat's cards, in the order taken. */
  readonly fields: readonly (readonly Placement[])[];
  /** Each seat's rules, in the order acquired. A red rule is its acquirer's until it is given. */
  readonly rules: readonly (readonly RuleId[])[];
}

/** What a custom ability sees. */
export interface AbilityTable extends Table {
  /** The seats that hold a rule with `protects`, ascending. */
  readonly protectedSeats: readonly Seat[];
  /** For each seat, where its next card can go under the game's `frame`, row by row. */
  readonly freeCells: readonly (readonly Cell[])[];
}

/** What one seat knows. Only the order of the decks is hidden, so all seats know the same. */
export interface View extends Required<BaseView<Action>>, Table {
  /** The `id` of the game. */
  readonly game: 'rule-making-poker';
  /** If forfeits ended the game: what it was waiting for. Otherwise `null`. */
  readonly stoppedAt: Pick<
    View,
    'phase' | 'pending' | 'currentPlayer' | 'earlyActions' | 'endsAfterTurn'
  > | null;
  /** The deck that is played with. */
  readonly deck: DeckRef;
  /** The current round, from 1. A game that ends on a refill ends in the new round, which nobody plays. */
  readonly round: number;
  /** Who started this round. It ends when the seat before this one in the order of play finishes a turn. */
  readonly startPlayer: Seat;
  /** Whose turn it is, or is about to be. Someone else may have to decide first: see `currentPlayer`. */
  readonly turn: Seat;
  /** The same as `pending.phase`. */
  readonly phase: Phase;
  /** What the game is waiting for. */
  readonly pending: Pending;
  /** The result; `null` until the game is over. */
  readonly outcome: Outcome | null;
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** What this seat may do although it is not the current player. Empty unless `seizing` is `'any-time'`. */
  readonly earlyActions: readonly Action[];
  /** The seats that will lose the next turn that comes to them in order, ascending. */
  readonly skipped: readonly Seat[];
  /** Whether an ability has made this turn the last of the game. */
  readonly endsAfterTurn: boolean;
  /** The order of play: `true` while turns go from each seat to the next higher one, as they do at the start. */
  readonly clockwise: boolean;
  /** Whether the order of play will turn round when this round ends. */
  readonly reversesAfterRound: boolean;
}

/** Where a rule can be: with a seat, in the open row, or in the discards. */
export type RulePlace = Seat | 'open' | 'discard';

/** Where a card can be: in a cell of a seat's field, in the open row, or in the discards. */
export type CardPlace = (Cell & { readonly player: Seat }) | 'open' | 'discard';

/** One change that an ability makes. A custom ability can move nothing out of the discards. */
export type Effect =
  /** A seat that gets a red rule this way must give it away. */
  | { readonly type: 'move-rule'; readonly rule: RuleId; readonly to: RulePlace }
  /** Fields are checked after the last effect, so two cards can change places. */
  | { readonly type: 'move-card'; readonly card: Card; readonly to: CardPlace }
  /** The top rule of the deck, if there is one, goes to a seat. */
  | { readonly type: 'draw-rule'; readonly to: Seat }
  /** Turns up more cards. With `thenPlace`, the user may then take an open card. */
  | { readonly type: 'reveal-cards'; readonly count: number; readonly thenPlace?: boolean | undefined }
  /** A seat loses the next turn that comes to it in order. Skips do not add up. */
  | { readonly type: 'skip-turn'; readonly seat: Seat }
  /** The order of play turns round when this round ends. Two in one round cancel. */
  | { readonly type: 'reverse' }
  /** The game ends when this turn is complete. */
  | { readonly type: 'end-game' };

/** Something that happened. Events hold nothing secret. */
export type Event =
  | { readonly type: 'turn-started'; readonly player: Seat }
  | { readonly type: 'turn-seized'; readonly player: Seat; readonly from: Seat }
  | {
      readonly type: 'card-taken';
      readonly player: Seat;
      readonly card: Card;
      readonly row: number;
      readonly col: number;
    }
  | { readonly type: 'rule-taken'; readonly player: Seat; readonly rule: RuleId }
  | {
      readonly type: 'rule-used';
      readonly player: Seat;
      readonly rule: RuleId;
      readonly choice: Choice;
      /** `false` for a reusable rule. */
      readonly discarded: boolean;
    }
  | { readonly type: 'rule-given'; readonly player: Seat; readonly rule: RuleId; readonly to: Seat }
  | { readonly type: 'rule-drawn'; readonly player: Seat; readonly rule: RuleId }
  | { readonly type: 'rule-moved'; readonly rule: RuleId; readonly from: RulePlace; readonly to: RulePlace }
  | { readonly type: 'card-moved'; readonly card: Card; readonly from: CardPlace; readonly to: CardPlace }
  /** This player will lose their next turn. */
  | { readonly type: 'seat-skipped'; readonly player: Seat }
  /** The turn came to a skipped player, and went by. */
  | { readonly type: 'turn-lost'; readonly player: Seat }
  /** The turn of this player is the last of the game. */
  | { readonly type: 'last-turn-called'; readonly player: Seat }
  /** The order of play will turn round when this round ends. If `cancelled`, it was about to, and now will not. */
  | { readonly type: 'reversal-called'; readonly player: Seat; readonly cancelled: boolean }
  /** The order of play has turned round, and `clockwise` is the new one. */
  | { readonly type: 'order-reversed'; readonly clockwise: boolean }
  | { readonly type: 'forfeited'; readonly player: Seat }
  | { readonly type: 'passed'; readonly player: Seat; readonly phase: Phase }
  | { readonly type: 'cards-revealed'; readonly cards: readonly Card[] }
  | { readonly type: 'rules-revealed'; readonly rules: readonly RuleId[] }
  /** Open cards went under the deck. */
  | { readonly type: 'cards-returned'; readonly cards: readonly Card[] }
  | { readonly type: 'cards-discarded'; readonly cards: readonly Card[] }
  | { readonly type: 'rules-discarded'; readonly rules: readonly RuleId[] }
  | { readonly type: 'round-ended'; readonly round: number; readonly nextStartPlayer: Seat }
  | { readonly type: 'round-started'; readonly round: number; readonly player: Seat }
  | { readonly type: 'game-ended'; readonly outcome: Outcome };

/** A whole game, secrets included, as plain JSON. Read it through `view`. */
export interface State extends BaseState {
  /** The `id` of the game. */
  readonly game: 'rule-making-poker';
  /** The version of the stored shape. */
  readonly format: 3;
  /** The rules that are played, with every default filled in. */
  readonly houseRules: HouseRules;
  /** The seats that have forfeited, ascending. */
  readonly forfeited: readonly Seat[];
  /** The deck that it is played with. */
  readonly deck: DeckRef;
  /** @internal */
  readonly seed: string;
  /** @internal */
  readonly players: number;
  /** @internal */
  readonly ply: number;
  /** @internal */
  readonly round: number;
  /** @internal */
  readonly startPlayer: Seat;
  /** @internal */
  readonly turn: Seat;
  /** @internal */
  readonly pending: Pending;
  /** @internal The part of the card deck that nobody has seen, top first. `knownBottom` lies under it. */
  readonly cardDeck: readonly Card[];
  /** @internal */
  readonly knownBottom: readonly Card[];
  /** @internal */
  readonly ruleDeck: readonly RuleId[];
  /** @internal */
  readonly openCards: readonly Card[];
  /** @internal */
  readonly openRules: readonly RuleId[];
  /** @internal */
  readonly discardedCards: readonly Card[];
  /** @internal */
  readonly discardedRules: readonly RuleId[];
  /** @internal */
  readonly fields: Table['fields'];
  /** @internal */
  readonly rules: Table['rules'];
  /** @internal */
  readonly outcome: Outcome | null;
  /** @internal */
  readonly skipped: readonly Seat[];
  /** @internal */
  readonly endsAfterTurn: boolean;
  /** @internal */
  readonly clockwise: boolean;
  /** @internal */
  readonly reversesAfterRound: boolean;
  /** @internal Only if forfeits ended the game: what it was waiting for. */
  readonly stoppedAt?: Pick<State, 'pending' | 'endsAfterTurn'>;
  /** @internal Only if the game ended under an earlier release, whose scores differ from today's. */
  readonly keepsScores?: true;
}

/** The types of Rule Making Poker, for `Game<T>`. */
export interface Types extends GameTypes {
  /** What `setup` takes. */
  readonly options: Options;
  /** The whole game, secrets included. */
  readonly state: State;
  /** A decision of one player. */
  readonly action: Action;
  /** What one seat knows. */
  readonly view: View;
  /** Something that happened. */
  readonly event: Event;
  /** How a finished game came out. */
  readonly outcome: Outcome;
}

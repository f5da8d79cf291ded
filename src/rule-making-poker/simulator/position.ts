/** A whole game as numbers. It holds all that a state does, so each can be made from the other. */
import { times } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { CARDS } from '../model/cards.js';
import { CELLS } from '../model/field/placement.js';
import type { RuleId } from '../model/rule-card.js';
import type { Choice, Phase } from '../model/types.js';
import { createMoveList, type MoveList } from './moves.js';
import type { Pile } from './pile.js';

/** The card deck is a ring of this many slots, since cards leave at its top and come back at its bottom. */
const RING = 64;

/** While two cards change places, a full field has one card more. */
const FIELD_ROOM = CELLS + 1;

export interface SeatSnapshot {
  /** The shape of the field, and the row and the column that it is counted from. */
  shape: number;
  top: number;
  left: number;
  ruleCount: number;
  /** The traits of all its rules together. */
  traits: number;
  losesTurn: boolean;
}

export interface SeatState extends SeatSnapshot {
  /** Its placements, in the order taken. */
  readonly field: Pile;
}

/** The part of a position that changes. A copy of it is all that `undo` and `reset` need. */
export interface Snapshot {
  phase: Phase;
  /** Who must decide. It means nothing once the game is over. */
  player: Seat;
  turn: Seat;
  startPlayer: Seat;
  round: number;
  ply: number;
  /** The rule that was just taken, in the phase `use-now`. */
  newRule: number;
  /** Whether a card may be placed after the gifts. */
  thenPlace: boolean;
  endsAfterTurn: boolean;
  clockwise: boolean;
  reversesAfterRound: boolean;
  /** How many cards have been turned up from the ring. */
  cardsDrawn: number;
  cardsLeft: number;
  /** How many cards at the top of the deck nobody has seen. The others are the known bottom. */
  unseenCards: number;
  rulesLeft: number;
  /** It decides the draws that break a tie: the state's seed, or a number that a redeal has put in its place. */
  seed: string | number;
  /** The traits of all held rules together. */
  heldTraits: number;
  readonly seats: readonly SeatSnapshot[];
  /** Every typed array of the position is a part of this one. */
  readonly memory: Uint16Array;
}

/** What the simulator needs to know of a deck and its house rules. */
export interface Setting {
  readonly book: Rulebook;
  /** The index of each rule in the deck. */
  readonly ruleNumbers: ReadonlyMap<RuleId, number>;
  /** For each rule, its flags from `traits.ts`. */
  readonly traits: Int32Array;
  /** For each rule, its ability, if it has one. */
  readonly abilities: readonly (PlayedAbility | undefined)[];
  /** The results of `mostMoves`, by how many rules can be held. */
  readonly moveBounds: Map<string, number>;
  /** Whether some ability is played by the reducer. */
  readonly usesReducer: boolean;
  readonly floats: boolean;
  readonly endsAtOnce: boolean;
}

/** The ability of a rule that the player who is to decide holds. A choice is the detail of a move. */
export interface PlayedAbility {
  /** Lists the moves that use `rule`. */
  list(at: Position, rule: number, into: MoveList): void;
  /** Whether that list would have any move. */
  canUse(at: Position, rule: number): boolean;
  /** Whether it would have this choice. */
  allows(at: Position, rule: number, choice: number): boolean;
  /** What a legal choice does, once the rule is spent. Without it, the reducer plays the move. */
  apply?(at: Position, choice: number): void;
  /** The choice as an action has it. */
  choiceOf(at: Position, choice: number): Choice | undefined;
}

export interface Position extends Snapshot {
  readonly setting: Setting;
  readonly players: number;
  /** The seats that cannot win. No move changes them. */
  readonly forfeited: readonly Seat[];
  readonly cardRing: Uint16Array;
  /** The top rule is the last of the first `rulesLeft`. */
  readonly ruleDeck: Uint16Array;
  readonly openCards: Pile;
  readonly openRules: Pile;
  readonly discardedCards: Pile;
  readonly discardedRules: Pile;
  /** The rules of all seats, in the order acquired. */
  readonly heldRules: Pile;
  /** For each rule that is held, its seat. */
  readonly holders: Uint16Array;
  /** The red rules that their holders must still give away. */
  readonly gifts: Pile;
  readonly seats: readonly SeatState[];
  /** Room for a list of moves that is needed only for a moment. */
  readonly scratch: MoveList;
  /** The choices that `custom-ability.ts` has numbered, as JSON. They outlast `undo` and `reset`. */
  readonly choiceTexts: string[];
  readonly choiceNumbers: Map<string, number>;
}

/** A position with nothing in it. */
export function createPosition(setting: Setting, players: number, forfeited: readonly Seat[]): Position {
  const rules = setting.traits.length;
  const memory = new Uint16Array(
    RING + 2 * (CARDS.length + 1) + 6 * (rules + 1) + players * (FIELD_ROOM + 1),
  );
  let used = 0;
  const array = (length: number): Uint16Array => {
    used += length;
    return memory.subarray(used - length, used);
  };
  const pile = (room: number): Pile => array(room + 1);
  return {
    phase: 'turn',
    player: 0,
    turn: 0,
    startPlayer: 0,
    round: 0,
    ply: 0,
    newRule: 0,
    thenPlace: false,
    endsAfterTurn: false,
    clockwise: true,
    reversesAfterRound: false,
    cardsDrawn: 0,
    cardsLeft: 0,
    unseenCards: 0,
    rulesLeft: 0,
    seed: '',
    heldTraits: 0,
    memory,
    setting,
    players,
    forfeited,
    cardRing: array(RING),
    ruleDeck: array(rules),
    openCards: pile(CARDS.length),
    openRules: pile(rules),
    discardedCards: pile(CARDS.length),
    discardedRules: pile(rules),
    heldRules: pile(rules),
    holders: array(rules),
    gifts: pile(rules),
    seats: times(players, () => ({
      shape: 0,
      top: 0,
      left: 0,
      ruleCount: 0,
      traits: 0,
      losesTurn: false,
      field: pile(FIELD_ROOM),
    })),
    scratch: createMoveList(),
    choiceTexts: [],
    choiceNumbers: new Map(),
  };
}

/** It is made as a position is, so that `copyPosition` meets objects of one shape, which keeps it fast. */
export function snapshotOf(at: Position): Snapshot {
  const copy = createPosition(at.setting, at.players, at.forfeited);
  copyPosition(at, copy);
  return copy;
}

function copySeat(from: SeatSnapshot, to: SeatSnapshot): void {
  to.shape = from.shape;
  to.top = from.top;
  to.left = from.left;
  to.ruleCount = from.ruleCount;
  to.traits = from.traits;
  to.losesTurn = from.losesTurn;
}

export function copyPosition(from: Snapshot, to: Snapshot): void {
  to.phase = from.phase;
  to.player = from.player;
  to.turn = from.turn;
  to.startPlayer = from.startPlayer;
  to.round = from.round;
  to.ply = from.ply;
  to.newRule = from.newRule;
  to.thenPlace = from.thenPlace;
  to.endsAfterTurn = from.endsAfterTurn;
  to.clockwise = from.clockwise;
  to.reversesAfterRound = from.reversesAfterRound;
  to.cardsDrawn = from.cardsDrawn;
  to.cardsLeft = from.cardsLeft;
  to.unseenCards = from.unseenCards;
  to.rulesLeft = from.rulesLeft;
  to.seed = from.seed;
  to.heldTraits = from.heldTraits;
  for (let seat = 0; seat < from.seats.length; seat++) copySeat(from.seats[seat], to.seats[seat]);
  to.memory.set(from.memory);
}

/** The slot in `cardRing` of the card that lies `depth` cards below the top of the deck. */
export function cardSlot(at: Position, depth: number): number {
  return (at.cardsDrawn + depth) & (RING - 1);
}

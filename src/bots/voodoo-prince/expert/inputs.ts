/**
 * The network's inputs. A decision switches on a few dozen of them, so it lists those and adds up their rows of
 * weights. No input names a colour, a rank or a seat, which lets one network play under all rules.
 */
import { layOut, sizeOfLayout } from '../../../learning/layout.js';
import { MAX_HAND_SIZE } from '../../../voodoo-prince/internal.js';

/** Where each group of inputs starts, and in `size` how many there are in all. */
export function groups<Name extends string>(
  shapes: Record<Name, number[]>,
): Readonly<Record<Name | 'size', number>> {
  const { layout, at } = layOut(shapes);
  return { ...at, size: sizeOfLayout(layout) };
}

/** How a card stands among the unseen cards of its colour: see `levelOf`. */
export const LEVELS = 11;

/** Plain, split, or one half of a doll whose other half may still come. */
export const KINDS = 3;

/** Whether a card is a trump, its kind, and its level. */
export const CLASSES = 66;

/** How many sizes of a lead in points are told apart. */
export const LEADS = 15;

/** What is the same for all the moves of a decision. Each comment lists the axes of a group, the slowest first. */
export const SITUATION = /* @__PURE__ */ groups({
  // Players; how the one left in scores.
  scoring: [4, 3],
  // A plain trump, one that may follow a trump, none, or one still to be chosen.
  trumpRule: [4],
  // Rivals still in; those who play later in this trick.
  order: [4, 5],
  // Rivals still in; own tricks needed to go out.
  need: [3, 7],
  // The points for going out now.
  points: [14],
  handSize: [8],
  unseenTrumps: [12],
  // For each rival still in: tricks needed; part in this trick.
  rivalNeed: [7, 5],
  // Threat; tricks needed; whether winning this trick.
  rivalThreat: [4, 3, 2],
  // Tricks needed; colours lacked, or 0 without trumps.
  rivalVoids: [3, 4],
  // Trump; split; unseen cards that beat it; tricks that its player needs.
  winningCard: [2, 2, 4, 3],
  // Rounds after this one; own chance to win as the round began.
  standing: [3, 8],
  // Whether this is the last round; the lead that going out now gives over the best rival who is out, and who is in.
  leadOverOut: [2, LEADS],
  leadOverIn: [2, LEADS],
  // For each rival still in: whether this is the last round; own lead; whether one trick takes the rival out.
  rivalLead: [2, LEADS, 2],
  // How far going out now would leave this seat from a target score, and then each rival still in.
  target: [6],
  rivalTarget: [3, 2],
  // For each card in the hand: its class.
  heldCard: [CLASSES],
  // For each colour: trump; length; how well its lowest card ducks.
  heldColor: [2, 5, 3],
});

/** What tells one move from another. */
export const MOVE = /* @__PURE__ */ groups({
  // Whether the card leads, wins so far, follows and loses, or is thrown away; its class.
  card: [4, CLASSES],
  // For a card that wins so far: tricks needed after it; split; how sure it is; tricks that the loser needs.
  result: [3, 2, 3, 3],
  // Unseen cards that beat it; seats behind; whether it trumps in.
  beaters: [6, 3, 2],
  // Unseen cards that can duck it; seats behind; whether it trumps in.
  duckers: [5, 3, 2],
  // The risk that it is trumped; seats behind.
  trumpRisk: [7, 3],
  // Trump; cards left in its colour; its place among them; whether it leads.
  color: [2, 5, 3, 2],
  // Trump; the level of the lowest card left in its colour.
  lowestLeft: [2, LEVELS],
  // For a top card that lifts another seat's 0: own tricks needed.
  makesDoll: [3],
  // For a choice of trump: the class of each card in that colour, and their number.
  trumpCard: [KINDS, LEVELS],
  trumpLength: [8],
});

export const MAX_MOVES: number = MAX_HAND_SIZE;

/** Room for the inputs of one situation, and of one move. */
export const MAX_SITUATION_INPUTS = 64;
export const MAX_MOVE_INPUTS = 17;

/** The inputs that are on: those of the situation, and then those of each move. */
export interface Decision {
  moves: number;
  readonly inputs: Uint16Array;
  /** The situation's inputs end at `ends[0]`, and those of move `i` at `ends[i + 1]`. */
  readonly ends: Uint16Array;
}

export function createDecision(): Decision {
  return {
    moves: 0,
    inputs: new Uint16Array(MAX_SITUATION_INPUTS + MAX_MOVES * MAX_MOVE_INPUTS),
    ends: new Uint16Array(MAX_MOVES + 1),
  };
}

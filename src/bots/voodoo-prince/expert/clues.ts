/**
 * What the plays of a round say about the hidden cards. One who ducks with a 3 under a 9 is unlikely to hold the 8.
 * Each play gives one clue about each hidden card, and training finds how much each kind of clue counts.
 */
import type { Seat } from '../../../core/types.js';
import type { Rules, State, StoredPlay } from '../../../voodoo-prince/internal.js';
import * as p from '../../../voodoo-prince/internal.js';
import { type CardId, colorOf, NO_COLOR, nextPlayerIn, rankOf } from '../../../voodoo-prince/internal.js';
import { groups } from './inputs.js';
import { isSplit, tricksNeeded, trumpIn, winningWith } from './knowledge.js';
import { type Scene, sceneOf } from './scene.js';

/** The kinds of play: its role; what its player was after; whether it ended the trick. */
const PLAYS = 40;

/** Each comment lists the axes of a group, the slowest first. */
export const CLUE = /* @__PURE__ */ groups({
  // The play; whether it splits; trump. The hidden card: whether it is higher; is close; would have won; splits.
  sameColor: [PLAYS, 2, 2, 2, 2, 2, 2],
  // The play; its height. The hidden card: its height; trump; whether it splits.
  otherColor: [PLAYS, 3, 3, 2, 2],
  // For a hidden card of the colour that its seat chose as trump: its height; whether it splits.
  chosenTrump: [3, 2],
});

/** Takes a clue about whether a seat holds a card. */
export type ClueReader = (seat: Seat, card: CardId, clue: number) => void;

/** Low, middling or high among the ranks in play. */
function heightOf({ lowRank, topRank }: Rules, card: CardId): number {
  return Math.floor((3 * (rankOf(card) - lowRank)) / (topRank - lowRank + 1));
}

function wouldWin(scene: Scene, card: CardId): boolean {
  return scene.at[p.LED] === NO_COLOR || winningWith(scene, colorOf(card), 1 << rankOf(card)) === card;
}

/** It leads, follows and loses, follows and wins so far, is thrown away, or trumps in. */
function roleOf(scene: Scene, card: CardId): number {
  if (scene.at[p.LED] === NO_COLOR) return 0;
  return (colorOf(card) === scene.at[p.LED] ? 1 : 3) + Number(wouldWin(scene, card));
}

/** One trick from going out while nobody is out, the same once somebody is, two tricks from it, or more. */
function aimOf(scene: Scene, seat: Seat): number {
  const needs = tricksNeeded(scene, seat);
  return needs > 1 ? Math.min(needs, 3) : Number(scene.at[p.PLAYERS_IN] < scene.rules.players);
}

function clueOf(scene: Scene, play: number, played: CardId, hidden: CardId): number {
  const { rules } = scene;
  const isTrump = Number(colorOf(hidden) === trumpIn(scene));
  if (colorOf(hidden) !== colorOf(played)) {
    const heights = (play * 3 + heightOf(rules, played)) * 3 + heightOf(rules, hidden);
    return CLUE.otherColor + (heights * 2 + isTrump) * 2 + isSplit(scene, hidden);
  }
  const kind = (play * 2 + isSplit(scene, played)) * 2 + isTrump;
  const place = Number(hidden > played) * 2 + Number(Math.abs(hidden - played) <= 2);
  return (
    CLUE.sameColor + ((kind * 4 + place) * 2 + Number(wouldWin(scene, hidden))) * 2 + isSplit(scene, hidden)
  );
}

/** A state as it was before the first card of its round, in the same deal. */
function rewound(state: State, plays: readonly StoredPlay[]): State {
  const { hands, round, sheet } = state;
  const cardsOf = (seat: Seat): CardId[] =>
    plays.filter(({ player }) => player === seat).map(({ card }) => card);
  return {
    ...state,
    player: round.startPlayer,
    hands: hands.map((hand, seat) => [...hand, ...cardsOf(seat)]),
    trick: [],
    round: { ...round, finishedTricks: [], tricksWon: hands.map(() => 0) },
    sheet: sheet.slice(0, -1).concat([hands.map(() => null)]),
  };
}

/** Plays the round of a state again, and gives `read` each clue that the seat to move has about the `hidden` cards. */
export function listClues(rules: Rules, state: State, hidden: readonly CardId[], read: ClueReader): void {
  const { round, player: viewer } = state;
  const plays = [...round.finishedTricks.flat(), ...state.trick];
  const scene = sceneOf(rules, rewound(state, plays));
  const { at } = scene;
  if (round.number > 1 && round.startPlayer !== viewer) {
    for (const card of hidden.filter((each) => colorOf(each) === round.trump)) {
      read(round.startPlayer, card, CLUE.chosenTrump + heightOf(rules, card) * 2 + isSplit(scene, card));
    }
  }
  for (const { player, card } of plays) {
    const isLast = at[p.LED] !== NO_COLOR && nextPlayerIn(rules, player, at) === at[p.LEADER];
    const play = (roleOf(scene, card) * 4 + aimOf(scene, player)) * 2 + Number(isLast);
    if (player !== viewer) for (const each of hidden) read(player, each, clueOf(scene, play, card, each));
    p.makeMove(rules, at, card);
  }
}

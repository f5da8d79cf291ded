/**
 * What the plays of a round say about the hidden cards. One who ducks with a 3 under a 9 is unlikely to hold the 8.
 * Each play gives one clue about each hidden card, and training finds how much each kind of clue counts.
 */
import type { Seat } from '../../../core/types.js';
import {
  type CardId,
  colorIdOf,
  colorOf,
  idOf,
  NO_COLOR,
  rankOf,
} from '../../../voodoo-prince/model/cards.js';
import type { Rules } from '../../../voodoo-prince/model/rulebook.js';
import type { Play, View } from '../../../voodoo-prince/model/types.js';
import { groups } from './inputs.js';
import { isSplit, tricksNeeded, winningWith } from './knowledge.js';
import { clearTrick, createTable, putOnTable, type Table } from './table.js';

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

function wouldWin(table: Table, card: CardId): boolean {
  return table.led === NO_COLOR || winningWith(table, colorOf(card), 1 << rankOf(card)) === card;
}

/** It leads, follows and loses, follows and wins so far, is thrown away, or trumps in. */
function roleOf(table: Table, card: CardId): number {
  if (table.led === NO_COLOR) return 0;
  return (colorOf(card) === table.led ? 1 : 3) + Number(wouldWin(table, card));
}

/** One trick from going out while nobody is out, the same once somebody is, two tricks from it, or more. */
function aimOf(table: Table, seat: Seat, playersIn: number): number {
  const needs = tricksNeeded(table, seat);
  return needs > 1 ? Math.min(needs, 3) : Number(playersIn < table.players);
}

function clueOf(table: Table, play: number, played: CardId, hidden: CardId): number {
  const { rules, trump } = table;
  const isTrump = Number(colorOf(hidden) === trump);
  if (colorOf(hidden) !== colorOf(played)) {
    const heights = (play * 3 + heightOf(rules, played)) * 3 + heightOf(rules, hidden);
    return CLUE.otherColor + (heights * 2 + isTrump) * 2 + isSplit(table, hidden);
  }
  const kind = (play * 2 + isSplit(table, played)) * 2 + isTrump;
  const place = Number(hidden > played) * 2 + Number(Math.abs(hidden - played) <= 2);
  return (
    CLUE.sameColor + ((kind * 4 + place) * 2 + Number(wouldWin(table, hidden))) * 2 + isSplit(table, hidden)
  );
}

/** Plays the round of a view again, and gives each clue about the `hidden` cards to `read`. */
export function listClues(rules: Rules, view: View, hidden: readonly CardId[], read: ClueReader): void {
  const table = createTable(rules);
  table.trump = colorIdOf(view.trump);

  function readTrick(plays: readonly Play[]): void {
    const playersIn = view.tricksWon.filter((_, seat) => tricksNeeded(table, seat) > 0).length;
    clearTrick(table);
    plays.forEach(({ player, card }, turn) => {
      const played = idOf(card);
      const isLast = Number(turn === playersIn - 1);
      const play = (roleOf(table, played) * 4 + aimOf(table, player, playersIn)) * 2 + isLast;
      if (player !== view.seat)
        for (const each of hidden) read(player, each, clueOf(table, play, played, each));
      putOnTable(table, player, played);
    });
  }

  if (view.round > 1 && view.startPlayer !== view.seat) {
    for (const card of hidden.filter((each) => colorOf(each) === table.trump)) {
      read(view.startPlayer, card, CLUE.chosenTrump + heightOf(rules, card) * 2 + isSplit(table, card));
    }
  }
  for (const { plays, winner, tricks } of view.finishedTricks) {
    readTrick(plays);
    table.tricksWon[winner] += tricks;
  }
  readTrick(view.trick);
}

/** A round as the network reads it. Sets of ranks and of colours are bit masks. */

import type { Seat } from '../../../core/types.js';
import type { ObservationPiece } from '../../../learning/types.js';
import {
  CARDS,
  type CardId,
  COLORS,
  type ColorId,
  colorOf,
  NO_COLOR,
  rankOf,
} from '../../../voodoo-prince/model/cards.js';
import { MAX_PLAYERS } from '../../../voodoo-prince/model/house-rules.js';
import type { Rules } from '../../../voodoo-prince/model/rulebook.js';
import { trumpInstead, voidShown } from '../../../voodoo-prince/model/rules.js';

export const NO_CARD = -1;

export interface Table {
  readonly rules: Rules;
  readonly players: number;
  /** Whether the player left in scores the tricks that they lack. */
  shortfall: boolean;
  /** `NO_COLOR` before it is chosen, and in a round without one. */
  trump: ColorId;
  /** `NO_COLOR` before anyone has led. */
  led: ColorId;
  /** The ranks held, by seat and then by colour. A decision reads only the hand of its own seat. */
  readonly hands: Int32Array;
  /** The ranks played in this round, by colour. */
  readonly played: Int32Array;
  /** The ranks in the trick on the table, by colour. */
  readonly trickRanks: Int32Array;
  /** Each seat's card in that trick, or `NO_CARD`. */
  readonly trick: Int32Array;
  readonly voids: Int32Array;
  readonly tricksWon: Int32Array;
  /** The totals, with the points of those who have gone out. */
  readonly scores: Int32Array;
  /** A bit for each seat that has forfeited. */
  forfeited: number;
  /** About how many rounds come after this one. */
  laterRounds: number;
  /** In proportion to each seat's chance to win the game, as the round began. */
  readonly prospects: Float64Array;
}

export function createTable(rules: Rules): Table {
  return {
    rules,
    players: rules.players,
    shortfall: false,
    trump: NO_COLOR,
    led: NO_COLOR,
    hands: new Int32Array(MAX_PLAYERS * COLORS.length),
    played: new Int32Array(COLORS.length),
    trickRanks: new Int32Array(COLORS.length),
    trick: new Int32Array(MAX_PLAYERS),
    voids: new Int32Array(MAX_PLAYERS),
    tricksWon: new Int32Array(MAX_PLAYERS),
    scores: new Int32Array(MAX_PLAYERS),
    forfeited: 0,
    laterRounds: 0,
    prospects: new Float64Array(MAX_PLAYERS),
  };
}

export function copyTable(from: Table, to: Table): void {
  to.shortfall = from.shortfall;
  to.trump = from.trump;
  to.led = from.led;
  to.hands.set(from.hands);
  to.played.set(from.played);
  to.trickRanks.set(from.trickRanks);
  to.trick.set(from.trick);
  to.voids.set(from.voids);
  to.tricksWon.set(from.tricksWon);
  to.scores.set(from.scores);
  to.forfeited = from.forfeited;
  to.laterRounds = from.laterRounds;
  to.prospects.set(from.prospects);
}

export function clearTrick(table: Table): void {
  table.led = NO_COLOR;
  for (let color = 0; color < COLORS.length; color++) table.trickRanks[color] = 0;
  for (let seat = 0; seat < MAX_PLAYERS; seat++) table.trick[seat] = NO_CARD;
}

export function putOnTable(table: Table, seat: Seat, card: CardId): void {
  const color = colorOf(card);
  const bit = 1 << rankOf(card);
  if (table.led === NO_COLOR) table.led = color;
  const { rules, led, trump } = table;
  const trumpLies = trump !== NO_COLOR && table.trickRanks[trump] !== 0;
  table.voids[seat] |= voidShown(color, led, trumpInstead(rules, led, trump, trumpLies));
  table.hands[seat * COLORS.length + color] &= ~bit;
  table.played[color] |= bit;
  table.trickRanks[color] |= bit;
  table.trick[seat] = card;
}

/** How much a rival matters to a seat. The shares of all its rivals add up to 1. */
export function threatShare({ players, prospects }: Table, seat: Seat, rival: Seat): number {
  let all = 0;
  for (let other = 0; other < players; other++) if (other !== seat) all += prospects[other];
  return prospects[rival] / all;
}

/** How many rounds are likely to come after this one, up to 4. `highest` is the highest total so far. */
function roundsAhead(
  { targetScore, players, tricksToGoOut }: Rules,
  roundsLeft: number,
  highest: number,
): number {
  const goodRound = (players - 1) * tricksToGoOut;
  const toTarget = targetScore === null ? Infinity : Math.floor((1.5 * (targetScore - highest)) / goodRound);
  return Math.min(roundsLeft, toTarget, 4);
}

/** A lead of this many points, with one round to go, about triples a seat's odds. */
const TELLING_LEAD = 2.2;

/** The prospects of a seat that is far behind or has forfeited. It is not 0, so that shares can be taken. */
const HOPELESS = 1e-9;

/** Fills a table from an observation of the seat `viewer`. */
export type TableReader = (observation: Float32Array, viewer: Seat, table: Table) => void;

function ranksAt(observation: Float32Array, offset: number): number {
  let ranks = 0;
  for (let rank = 0; rank < 16; rank++) ranks |= observation[offset + rank] << rank;
  return ranks;
}

function indexOfOne(observation: Float32Array, offset: number, length: number): number {
  for (let i = 0; i < length; i++) if (observation[offset + i] === 1) return i;
  return -1;
}

/** Training and play both read the table from an observation, so the network meets the same thing in both. */
export function tableReader(layout: readonly ObservationPiece[], players: number): TableReader {
  const at = Object.fromEntries(layout.map(({ name, offset }) => [name, offset]));

  function readScores(observation: Float32Array, viewer: Seat, table: Table): void {
    const { scores, prospects } = table;
    let best = 0;
    table.forfeited = 0;
    for (let place = 0; place < players; place++) {
      const seat = (viewer + place) % players;
      scores[seat] = observation[at.scores + place];
      table.forfeited |= observation[at.forfeited + place] << seat;
      // For the moment this holds the total before the round.
      prospects[seat] = scores[seat] - observation[at.roundPoints + place];
      best = Math.max(best, prospects[seat]);
    }
    table.laterRounds = roundsAhead(table.rules, observation[at.rounds] - observation[at.round], best);
    const scale = TELLING_LEAD * Math.sqrt(table.laterRounds + 1);
    for (let seat = 0; seat < players; seat++) {
      const weight = (table.forfeited >> seat) & 1 ? 0 : Math.exp((prospects[seat] - best) / scale);
      prospects[seat] = Math.max(weight, HOPELESS);
    }
  }

  return (observation, viewer, table) => {
    table.shortfall = observation[at.shortfall] === 1;
    table.trump = indexOfOne(observation, at.trump, COLORS.length);
    clearTrick(table);
    for (let color = 0; color < COLORS.length; color++) {
      table.hands[viewer * COLORS.length + color] = ranksAt(observation, at.hand + 16 * color);
      table.played[color] = 0;
    }
    for (let card = 0; card < CARDS.length; card++) {
      table.played[colorOf(card)] |= Number(observation[at.trickNumber + card] > 0) << rankOf(card);
    }
    for (let place = 0; place < players; place++) {
      const seat = (viewer + place) % players;
      table.tricksWon[seat] = observation[at.tricksWon + place];
      table.voids[seat] = 0;
      for (let color = 0; color < COLORS.length; color++) {
        table.voids[seat] |= observation[at.voids + place * COLORS.length + color] << color;
      }
    }
    const leader = indexOfOne(observation, at.leader, players);
    for (let turn = 0; leader >= 0 && turn < players; turn++) {
      const place = (leader + turn) % players;
      const card = indexOfOne(observation, at.trick + place * CARDS.length, CARDS.length);
      if (card >= 0) putOnTable(table, (viewer + place) % players, card);
    }
    readScores(observation, viewer, table);
  };
}
